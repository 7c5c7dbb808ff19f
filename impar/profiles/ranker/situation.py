"""Gathers the cues of one predicate's open roles and their candidates."""

from impar.analysis.entities import Entity
from impar.analysis.entities.passes import PARTIES
from impar.analysis.instances import Instance
from impar.lexicon import Role
from impar.lexicon.categories import AGENT_KINDS
from impar.profiles.ranker import defaults
from impar.profiles.ranker.candidates import Candidate
from impar.profiles.ranker.contest import Contest
from impar.profiles.ranker.context import context_cues, predicate_form, usage_cues
from impar.profiles.ranker.discourse import Discourse
from impar.profiles.ranker.history import history_cues
from impar.profiles.ranker.paths import Path, Surroundings
from impar.profiles.ranker.phrases import reported_phrase
from impar.profiles.ranker.role_cues import Preferences, preferences
from impar.profiles.ranker.shown import shown_heads
from impar.profiles.ranker.weights import Cues
from impar.records import Phrase

_PARTIES = ("context: a writer or reader is mentioned",)
_DEFAULT = ("default: there is one",)
_LAST_AGENT = ("path: the last agent before the predicate",)
_LAST_SUBJECT = ("path: the last subject before the predicate",)


class Situation:
    """A predicate in its discourse. Its roleset must be known."""

    def __init__(self, discourse: Discourse, instance: Instance) -> None:
        self._discourse, self._instance = discourse, instance
        tree, token = discourse.tree, instance.predicate.token
        mention = discourse.pool.mentions.get(token)
        self.occurrence = discourse.occurrences[token]
        self._form = predicate_form(tree, instance, mention)
        self._stated = tuple(instance.explicit)
        self._cues = context_cues(tree, instance, mention, self._form)
        if discourse.pool.has_parties:
            self._cues += (_PARTIES,)
        self._surroundings: Surroundings | None = None  # most predicates never need them

    def cues(self, role: Role) -> list[str]:
        """What, beside the lexicon, bears on whether the discourse fills this role at all."""
        return [cue for cues in self.bundles(role) for cue in cues]

    def bundles(self, role: Role) -> tuple[Cues, ...]:
        """The same, in the tuples that many predicates share."""
        own = usage_cues(self.occurrence.event, role, self._form, self._stated)
        if self._discourse.store.has_default(self.occurrence, role):
            return *self._cues, own, _DEFAULT
        return *self._cues, own

    @property
    def has_our_roles(self) -> bool:
        return self._instance.predicate.is_ours

    def shown_head(self, candidate: Candidate) -> int | None:
        """Where the syntax gives the predicate this candidate, if it does."""
        mention, pool, tree = candidate.mention, self._discourse.pool, self._discourse.tree
        heads = shown_heads(tree, self.occurrence.token)
        shown = {pool.mention_at(head).entity: head for head in heads}
        # The wide pool also offers a mention apart from its entity.
        if mention.tree is tree and mention.head in shown.values():
            return mention.head
        return shown.get(mention.entity)

    def taken(self) -> set[Entity]:
        """The predicate's own entity and its explicit arguments: none may fill a second role."""
        heads = (self._instance.predicate.token, *self._instance.explicit.values())
        return {self._discourse.pool.mention_at(head).entity for head in heads}

    def contest(self, role: Role) -> Contest:
        discourse, preferred = self._discourse, preferences(self.occurrence.event, role)
        pool = discourse.pool
        if self._surroundings is None:
            self._taken = self.taken()
            self._surroundings = Surroundings(discourse.tree, self._instance, self._form)
            self._local_cues = self._find_local_cues(self._surroundings)
        stored = discourse.store.cues(self.occurrence, role)
        extras = pool.extras(self._instance, role)
        others = {mention.entity: pool.candidate(mention) for mention, _ in extras}
        candidates = pool.entities() | others
        for mention, cues in stored:
            if (entity := mention.entity) not in candidates and cues is not defaults.OTHER_ROLE:
                candidates[entity] = others[entity] = pool.candidate(mention)
        for entity in self._taken:
            candidates.pop(entity, None)
        special = [
            *self._local_cues,
            *self._dialogue_cues(role),
            *self._route_cues(role),
            *((mention.entity, cues) for mention, cues in extras if cues),
            *dict.fromkeys([(mention.entity, cues) for mention, cues in stored]),
            *history_cues(candidates, role, self.occurrence),
            *self._word_cues(candidates, role, preferred),
        ]
        for entity, candidate in others.items():
            if candidate.mention.tree is discourse.tree and entity in candidates:
                head = candidate.mention.head
                if head not in pool.mentions or pool.mentions[head].entity is not entity:
                    special += ((entity, cues) for cues in self._surroundings.path(head)[1])
        return Contest(candidates, preferred.kinds, special)

    def phrase(self, candidate: Candidate) -> Phrase:
        return reported_phrase(candidate.mention, self._discourse.tree, self.occurrence.token)

    def _dialogue_cues(self, role: Role) -> list[tuple[Entity, Cues]]:
        dialogue, tree = self._discourse.pool.memory.dialogue, self._discourse.tree
        if dialogue.speaker is None and dialogue.hearer is None:
            return []
        token, reporter = self.occurrence.token, dialogue.reporter
        if tree.sentence.speaker or dialogue.is_quoted(token):
            where = "in speech"
        elif reporter is not None and tree.governors[reporter.head] == token:
            where = "that reports the speech"
        else:
            where = "outside speech"
        found: list[tuple[Entity, Cues]] = []
        for party, entity in (("speaker", dialogue.speaker), ("hearer", dialogue.hearer)):
            if entity is not None:
                cue = f"dialogue: the {party}, for a predicate {where}"
                found.append((entity, (cue, f"{cue}, {self._form}", f"{cue}, as {role.function}")))
        return found

    def _find_local_cues(self, surroundings: Surroundings) -> list[tuple[Entity, Cues]]:
        """For each entity of this sentence, the shortest path to it, and its links."""
        pool = self._discourse.pool
        paths: dict[Entity, Path] = {}
        token, before, subject = self.occurrence.token, None, None
        for head, mention in pool.mentions.items():
            if (entity := mention.entity) not in self._taken:
                path = surroundings.path(head)
                if entity not in paths or path[0] < paths[entity][0]:
                    paths[entity] = path
                if head < token:
                    before = entity if entity.semantic_kind in AGENT_KINDS else before
                    subject = entity if mention.relation == "subject" else subject
        self._routes = [(entity, path[2]) for entity, path in paths.items() if path[2]]
        links = surroundings.links(self._discourse.instances)
        return [
            *((entity, cues) for entity, path in paths.items() for cues in path[1]),
            *dict.fromkeys([(pool.mention_at(head).entity, cues) for head, cues in links]),
            *([(before, _LAST_AGENT)] if before else ()),
            *([(subject, _LAST_SUBJECT)] if subject else ()),
            *self._discourse.store.neighbours(self.occurrence),
        ]

    def _route_cues(self, role: Role) -> list[tuple[Entity, Cues]]:
        """Which role a short path leads to depends on the role's number and on its event."""
        name = f"{self.occurrence.event} {role.event_role}"
        return [
            (
                entity,
                (f"route: {route} for {role.name} {role.function}", f"route: {route} for {name}"),
            )
            for entity, route in self._routes
        ]

    def _word_cues(
        self, candidates: dict[Entity, Candidate], role: Role, preferred: Preferences
    ) -> list[tuple[Entity, Cues]]:
        found: list[tuple[Entity, Cues]] = []
        lemma, words = self._instance.lemma, preferred.words
        for entity, candidate in candidates.items():
            if entity.party:
                by_form = f"speaker: {entity.party} for a predicate that is {self._form}"
                by_role = f"speaker: {entity.party} for {self.occurrence.event} {role.event_role}"
                found.append((entity, (by_form, by_role)))
            elif (pronoun := candidate.mention.word) in PARTIES:
                by_form = f"dialogue: {pronoun} for a predicate that is {self._form}"
                by_role = f"dialogue: {pronoun} for {self.occurrence.event} {role.event_role}"
                found.append((entity, (by_form, by_role)))
            elif entity.word == lemma:
                found.append((entity, ("preference: the predicate's own word",)))
            elif entity.word in words:
                found.append((entity, words[entity.word]))
        return found
