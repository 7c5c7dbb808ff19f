"""Gathers the cues of each open role and its candidates as a document goes by."""

from dataclasses import dataclass
from functools import cached_property

from impar.document import Origin, Phrase
from impar.entities import Entity
from impar.entities.memory import REACH
from impar.lexicon import Role, Roleset
from impar.ranker import defaults
from impar.ranker.candidates import Candidate, Pool
from impar.ranker.context import context_cues, predicate_form
from impar.ranker.defaults import DefaultStore, Occurrence
from impar.ranker.history import history_cues, record_roles
from impar.ranker.paths import Surroundings
from impar.ranker.roles import Preferences, preferences
from impar.ranker.weights import Weights
from impar.resolver import Instance
from impar.syntax import Tree
from impar.syntax.spans import mention_phrase


class Discourse:
    """What a document has said so far."""

    def __init__(self) -> None:
        self.pool = Pool()
        self.store = DefaultStore()
        self._next_purge = REACH

    def begin_sentence(self, tree: Tree, instances: list[Instance]) -> None:
        """Take in a sentence. All its explicit arguments are known before any role is filled."""
        self.tree, self.instances = tree, instances
        self.pool.begin_sentence(tree)
        self.occurrences = {
            instance.predicate.token: self._record(instance, instance.roleset)
            for instance in instances
            if instance.roleset is not None
        }
        if tree.sentence.index >= self._next_purge:
            self.store.forget(tree.sentence.index - REACH)
            self._next_purge = tree.sentence.index + REACH

    def _record(self, instance: Instance, roleset: Roleset) -> Occurrence:
        token, roles, explicit = instance.predicate.token, [], {}
        for name, head in instance.explicit.items():
            if head != token and (role := roleset.roles.get(name)):
                roles.append(role)
                explicit[role.event_role] = self.pool.mention_at(head)
        index = self.tree.sentence.index
        occurrence = Occurrence(roleset.event, instance.lemma, index, token, explicit, {})
        self.store.add(occurrence, roles)
        record_roles([(role, explicit[role.event_role].entity) for role in roles])
        return occurrence


@dataclass(slots=True)
class Contest:
    """The candidates for one open role, with their cues."""

    candidates: dict[Entity, Candidate]
    preferences: Preferences
    special_cues: dict[Entity, list[str]]  # those that depend on the predicate

    def cues(self, entity: Entity) -> list[str]:
        candidate = self.candidates[entity]
        return [
            *candidate.lasting_cues,
            *candidate.passing_cues,
            *self.preferences.kinds[entity.semantic_kind],
            *self.special_cues.get(entity, ()),
        ]

    def scores(self, weights: Weights) -> dict[Entity, float]:
        """The total weight of each candidate's `cues`, by a quicker way."""
        kinds = {kind: weights.total(cues) for kind, cues in self.preferences.kinds.items()}
        scores = {
            entity: candidate.salience(weights) + kinds[entity.semantic_kind]
            for entity, candidate in self.candidates.items()
        }
        for entity, cues in self.special_cues.items():
            if entity in scores:
                scores[entity] += weights.total(cues)
        return scores

    def origin(self, entity: Entity) -> Origin:
        cues = self.special_cues.get(entity, ())
        if defaults.EXPLICIT in cues:
            return "explicit default"
        return "carried default" if defaults.CARRIED in cues else "salience"


class Situation:
    """One predicate in its discourse. Its roleset must be known."""

    def __init__(self, discourse: Discourse, instance: Instance) -> None:
        self._discourse, self._instance = discourse, instance
        tree, token = discourse.tree, instance.predicate.token
        mention = discourse.pool.mentions.get(token)
        self.occurrence = discourse.occurrences[token]
        self._form = predicate_form(tree, instance, mention)
        self._cues = context_cues(tree, instance, mention, self._form)
        if discourse.pool.memory.parties:
            self._cues.append("context: a writer or reader is mentioned")

    def cues(self, role: Role) -> list[str]:
        """What, beside the lexicon, bears on whether the discourse fills this role at all."""
        if self._discourse.store.explicit_default(self.occurrence, role) is None:
            return self._cues
        return [*self._cues, "default: there is one"]

    @cached_property
    def taken(self) -> set[Entity]:
        """The predicate's own entity and its explicit arguments: none may fill a second role."""
        heads = (self._instance.predicate.token, *self._instance.explicit.values())
        return {self._discourse.pool.mention_at(head).entity for head in heads}

    def contest(self, role: Role) -> Contest:
        pool, preferred = self._discourse.pool, preferences(self.occurrence.event, role)
        candidates = dict(pool.entities())
        special = dict(self._local_cues)
        if preferred.takes_clauses:
            candidates |= pool.clauses(self._instance.predicate.token)
        for mention, cue in self._discourse.store.cues(self.occurrence, role):
            entity = mention.entity
            if entity not in candidates and cue != defaults.OTHER_ROLE:
                candidates[entity] = pool.candidate(mention)
            if cue not in (known := special.get(entity, ())):
                special[entity] = [*known, cue]
        for entity in self.taken:
            candidates.pop(entity, None)
        partners = [mention.entity.word for mention in self.occurrence.explicit.values()]
        for entity, candidate in candidates.items():
            if entity.history:
                cues = history_cues(entity.history, role, partners)
                special[entity] = [*special.get(entity, ()), *cues]
            if entity not in pool.entities() and candidate.mention.tree is self._discourse.tree:
                path = self._surroundings.path(candidate.mention.head)[1]
                special[entity] = [*special.get(entity, ()), *path]
            if (
                entity.party
                or entity.word in preferred.words
                or entity.word == self._instance.lemma
            ):
                special[entity] = [*special.get(entity, ()), *self._word_cues(entity, role)]
        return Contest(candidates, preferred, special)

    def phrase(self, candidate: Candidate) -> Phrase:
        """The words to report. A pronoun gives way to its entity's most informative mention."""
        mention = candidate.mention
        tree, head = mention.tree, mention.head
        if mention.kind == "pronoun" and mention.entity.label is not None:
            tree, head = mention.entity.label
        is_here = tree is self._discourse.tree
        return mention_phrase(tree, head, self._instance.predicate.token if is_here else None)

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self._discourse.tree, self._instance)

    @cached_property
    def _local_cues(self) -> dict[Entity, list[str]]:
        """For each entity of this sentence, the shortest path to it, and its links."""
        mentions, taken = self._discourse.pool.mentions, self.taken
        lengths: dict[Entity, int] = {}
        local: dict[Entity, list[str]] = {}
        for head, mention in mentions.items():
            if (entity := mention.entity) not in taken:
                length, cues = self._surroundings.path(head)
                if length < lengths.get(entity, length + 1):
                    lengths[entity], local[entity] = length, cues
        for head, cue in self._surroundings.links(self._discourse.instances):
            cues = local.setdefault(self._discourse.pool.mention_at(head).entity, [])
            if cue not in cues:
                cues.append(cue)
        return local

    def _word_cues(self, entity: Entity, role: Role) -> tuple[str, ...]:
        if entity.party:
            return (
                f"speaker: {entity.party} for a predicate that is {self._form}",
                f"speaker: {entity.party} for {self.occurrence.event} {role.event_role}",
            )
        if entity.word == self._instance.lemma:
            return ("preference: the predicate's own word",)
        return preferences(self.occurrence.event, role).words[entity.word]
