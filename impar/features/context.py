"""Gathers the features of one predicate's open roles and their candidates."""

from dataclasses import dataclass

from impar.features import FeatureGroup, defaults
from impar.features.candidates import Candidate
from impar.features.defaults import history_features
from impar.features.paths import Path, Surroundings
from impar.features.phrases import reported_place, trimmed_phrase
from impar.features.predicates import (
    context_features,
    event_features,
    predicate_form,
    realised_heads,
    usage_features,
)
from impar.features.roles import Preferences, preferences
from impar.features.state import DocumentState
from impar.lexicon import Role
from impar.lexicon.categories import AGENT_KINDS
from impar.records import Phrase
from impar.stages.coreference.entities import Entity
from impar.stages.coreference.mentions import PARTIES
from impar.stages.roles.frames import Instance
from impar.stages.status.modality import is_imperative

_PARTIES = ("context: a writer or reader is mentioned",)
_DEFAULT = ("default: there is one",)
_LAST_AGENT = ("path: the last agent before the predicate",)
_LAST_SUBJECT = ("path: the last subject before the predicate",)


@dataclass(slots=True)
class CandidateSet:
    candidates: dict[Entity, Candidate]
    kind_features: dict[str, FeatureGroup]  # for a candidate of each semantic kind
    special_features: list[tuple[Entity, FeatureGroup]]  # those that depend on the predicate

    def features(self, entity: Entity) -> list[str]:
        special = [group for owner, group in self.special_features if owner is entity]
        return [feature for group in self.usual(entity) + special for feature in group]

    def feature_groups(self) -> list[list[FeatureGroup]]:
        """The `features` of all candidates, in the tuples that many candidates share."""
        found = {entity: self.usual(entity) for entity in self.candidates}
        for entity, group in self.special_features:
            if entity in found:
                found[entity].append(group)
        return list(found.values())

    def usual(self, entity: Entity) -> list[FeatureGroup]:
        candidate = self.candidates[entity]
        return [
            candidate.entity_features,
            (candidate.word_feature,),
            candidate.mention_features,
            candidate.standing_features,
            self.kind_features[entity.semantic_kind],
        ]


class PredicateContext:
    """A predicate in its discourse. Its roleset must be known."""

    def __init__(self, state: DocumentState, instance: Instance) -> None:
        self._state, self._instance = state, instance
        tree, token = state.tree, instance.predicate.token
        mention = state.pool.mentions.get(token)
        self.occurrence = state.occurrences[token]
        self._form = predicate_form(tree, instance, mention)
        self._explicit_roles = tuple(instance.explicit)
        self._features = context_features(tree, instance, mention, self._form)
        if state.pool.has_parties:
            self._features += (_PARTIES,)
        self._status = self.occurrence.status
        if self._status:
            self._features += (
                event_features(self._status, state.store.is_retold(self.occurrence)),
            )
        self._realised: dict[Entity, int] | None = None
        self._surroundings: Surroundings | None = None  # most predicates never need them

    def features(self, role: Role) -> list[str]:
        """What, beside the lexicon, bears on whether the discourse fills this role at all."""
        return [feature for features in self.feature_groups(role) for feature in features]

    def feature_groups(self, role: Role) -> tuple[FeatureGroup, ...]:
        """The same, in the tuples that many predicates share."""
        own = usage_features(self.occurrence.event, role, self._form, self._explicit_roles)
        if self._status:
            own += (f"status: {self._status}, {self._form}, for {role.name}",)
        if self._state.store.has_default(self.occurrence, role):
            return *self._features, own, _DEFAULT
        return *self._features, own

    @property
    def has_our_roles(self) -> bool:
        return self._instance.predicate.is_ours

    @property
    def may_lack_explicit_role(self) -> bool:
        """Whether the syntax gives the predicate a phrase to which our labeller gave no role."""
        if not self.has_our_roles:
            return False
        heads = realised_heads(self._state.tree, self.occurrence.token)
        # The wide pool lists even a labelled phrase again.
        labelled = () if self._state.is_wide else self._instance.explicit.values()
        return any(head not in labelled for head in heads)

    def realised_head(self, candidate: Candidate) -> int | None:
        """Where the syntax gives the predicate this candidate, if it does."""
        mention, pool, tree = candidate.mention, self._state.pool, self._state.tree
        if self._realised is None:
            heads = realised_heads(tree, self.occurrence.token)
            self._realised = {pool.mention_at(head).entity: head for head in heads}
        realised = self._realised
        # The wide pool also lists a mention apart from its entity.
        if mention.tree is tree and mention.head in realised.values():
            return mention.head
        return realised.get(mention.entity)

    def taken(self) -> set[Entity]:
        """The predicate's own entity and its explicit arguments: none may fill a second role."""
        heads = (self._instance.predicate.token, *self._instance.explicit.values())
        return {self._state.pool.mention_at(head).entity for head in heads}

    def candidate_set(self, role: Role) -> CandidateSet:
        state, preferred = self._state, preferences(self.occurrence.event, role)
        pool = state.pool
        if self._surroundings is None:
            self._taken, self._entities = self.taken(), pool.entities_near(self.occurrence.token)
            self._surroundings = Surroundings(state.tree, self._instance, self._form)
            self._local_features = self._find_local_features(self._surroundings)
        stored = state.store.features(self.occurrence, role)
        extras = pool.extras(self._instance, role)
        others = {mention.entity: pool.candidate(mention) for mention, _ in extras}
        candidates = self._entities | others
        for mention, features in stored:
            if (entity := mention.entity) not in candidates and features is not defaults.OTHER_ROLE:
                candidates[entity] = others[entity] = pool.candidate(mention)
        for entity in self._taken:
            candidates.pop(entity, None)
        if role.name == "A0" and is_imperative(state.tree, self.occurrence.token):
            # An order is for someone else to carry out.
            candidates = {
                entity: candidate
                for entity, candidate in candidates.items()
                if entity is not pool.speaker and candidate.mention.word != "I"
            }
        special = [
            *self._local_features,
            *self._dialogue_features(role),
            *self._route_features(role),
            *((mention.entity, features) for mention, features in extras if features),
            *dict.fromkeys([(mention.entity, features) for mention, features in stored]),
            *history_features(candidates, role, self.occurrence),
            *self._word_features(candidates, role, preferred),
        ]
        for entity, candidate in others.items():
            if candidate.mention.tree is state.tree and entity in candidates:
                head = candidate.mention.head
                if head not in pool.mentions or pool.mentions[head].entity is not entity:
                    special += ((entity, features) for features in self._surroundings.path(head)[1])
        return CandidateSet(candidates, preferred.kinds, special)

    def phrase(self, candidate: Candidate) -> Phrase:
        home, head = reported_place(candidate.mention)
        return trimmed_phrase(
            home, head, self.occurrence.token if home is self._state.tree else None
        )

    def _dialogue_features(self, role: Role) -> list[tuple[Entity, FeatureGroup]]:
        pool, tree = self._state.pool, self._state.tree
        parties = {
            "speaker": pool.speaker,
            "hearer": pool.hearer,
            "organisation": pool.organisation,
        }
        if not any(parties.values()):
            return []
        token, reporter = self.occurrence.token, pool.speech.reporter
        if self._state.has_speaker or pool.speech.is_quoted(token):
            where = "in speech"
        elif reporter is not None and tree.governors[reporter] == token:
            where = "that reports the speech"
        else:
            where = "outside speech"
        found: list[tuple[Entity, FeatureGroup]] = []
        for party, entity in parties.items():
            if entity is not None:
                feature = f"dialogue: the {party}, for a predicate {where}"
                details = [self._form, f"as {role.function}", *filter(None, [self._status])]
                found.append((entity, (feature, *(f"{feature}, {each}" for each in details))))
        return found

    def _find_local_features(self, surroundings: Surroundings) -> list[tuple[Entity, FeatureGroup]]:
        """For each entity of this sentence, the shortest path to it, and its links."""
        pool = self._state.pool
        paths: dict[Entity, Path] = {}
        token, before, subject = self.occurrence.token, None, None
        for head, mention in pool.mentions_near(token).items():
            if (entity := mention.entity) not in self._taken:
                path = surroundings.path(head)
                if entity not in paths or path[0] < paths[entity][0]:
                    paths[entity] = path
                if head < token:
                    before = entity if entity.semantic_kind in AGENT_KINDS else before
                    subject = entity if mention.relation == "subject" else subject
        self._routes = [(entity, path[2]) for entity, path in paths.items() if path[2]]
        links = surroundings.links(self._state.instances)
        return [
            *((entity, features) for entity, path in paths.items() for features in path[1]),
            *dict.fromkeys([(pool.mention_at(head).entity, features) for head, features in links]),
            *([(before, _LAST_AGENT)] if before else ()),
            *([(subject, _LAST_SUBJECT)] if subject else ()),
            *self._state.store.neighbours(self.occurrence),
        ]

    def _route_features(self, role: Role) -> list[tuple[Entity, FeatureGroup]]:
        """Which role a short path leads to depends on the role's number and on its event."""
        name = f"{self.occurrence.event} {role.event_role}"
        return [
            (
                entity,
                (f"route: {route} for {role.name} {role.function}", f"route: {route} for {name}"),
            )
            for entity, route in self._routes
        ]

    def _word_features(
        self, candidates: dict[Entity, Candidate], role: Role, preferred: Preferences
    ) -> list[tuple[Entity, FeatureGroup]]:
        found: list[tuple[Entity, FeatureGroup]] = []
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
