"""The candidates and features of a predicate's open roles, as a network's input."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from impar.documents import ROOT, InputChains, Sentence
from impar.features import FeatureGroup
from impar.features.candidates import Candidate
from impar.features.context import CandidateSet, PredicateContext
from impar.features.phrases import reported_place, trimmed_phrase
from impar.features.predicates import usage_features
from impar.features.roles import role_knowledge
from impar.features.state import DocumentState
from impar.lexicon import Role
from impar.neural.batches import Anchor, EncodedCandidate, Query
from impar.neural.encoded import Encoded, SentenceVectors
from impar.neural.encoder import Encoder
from impar.records import Phrase
from impar.resources import word_list
from impar.stages.coreference.entities import Entity, EntityMention
from impar.stages.roles.frames import Frames, Instance
from impar.stages.status import Statuses
from impar.syntax import Tree

# The groups of features that are the same for all roles of a predicate, and so are looked up once.
_CANDIDATE_GROUPS = (
    *("entity:", "distance:", "syntax:", "form:", "path:", "link:"),
    *("kind:", "word:", "source:"),
)
_COREFERENTS = 5  # an entity's latest mentions


class OpenRoles(NamedTuple):
    """Those of one predicate that have candidates. Later sentences do not change it."""

    tree: Tree
    instance: Instance
    roles: list[Role]  # one for each of the anchor's queries
    anchor: Anchor
    places: list[tuple[Tree, int]]  # of the words to report for each candidate
    realised: list[int | None]  # where the syntax gives the predicate each candidate, if it does

    def phrase(self, candidate: int) -> Phrase:
        home, head = self.places[candidate]
        return trimmed_phrase(home, head, self.anchor.token if home is self.tree else None)


# A candidate as the network takes it, its features for each pair, and the place to report.
_Described = tuple[EncodedCandidate, FeatureGroup, tuple[Tree, int]]


class QueryBuilder:
    """Follows a document. A sentence's vectors are kept while the state keeps its tree."""

    def __init__(self, encoder: Encoder, reads_events: bool = True) -> None:
        self._encoder = encoder
        self._state = DocumentState("wide", reads_events)
        self._vectors: WeakKeyDictionary[Tree, SentenceVectors] = WeakKeyDictionary()

    def begin_sentence(self, sentence: Sentence) -> None:
        self._encoded = sentence[Encoded]
        self._vectors[sentence[Tree]] = self._encoded.vectors
        instances = [each for each in sentence[Frames].instances if not _is_our_copula(each)]
        self._state.begin_sentence(sentence.add(Frames(instances)))
        self._described: dict[Candidate, _Described] = {}
        self._mentions: dict[Entity, list[EntityMention]] = {}
        for mentions in self._state.pool.tracker.window:
            for mention in mentions.values():
                self._mentions.setdefault(mention.entity, []).append(mention)

    def open_roles(self, instance: Instance, roles: Sequence[Role]) -> OpenRoles | None:
        """Those of `roles` that have candidates."""
        tree = self._state.tree
        if instance.roleset is None or not roles:
            return None
        context = PredicateContext(self._state, instance)
        setting = f"input: {tree.inventory} {InputChains in tree.sentence}"
        numbers: dict[Entity, int] = {}
        queries, candidates = list[Query](), list[EncodedCandidate]()
        anchor = Anchor(self._encoded, instance.predicate.token, queries, candidates)
        asked = OpenRoles(tree, instance, [], anchor, [], [])
        for role in roles:
            candidate_set, pairs = context.candidate_set(role), []
            shared, own = _special_features(candidate_set)
            for entity, candidate in candidate_set.candidates.items():
                encoded, of_pair, place = self._described.get(candidate) or self._describe(
                    candidate
                )
                of_pair += candidate_set.kind_features[entity.semantic_kind]
                number = numbers.setdefault(entity, len(numbers))
                pairs.append((number, of_pair + own.get(entity, ())))
                if number == len(candidates):
                    if entity in shared:
                        encoded = encoded._replace(features=(*encoded.features, *shared[entity]))
                    candidates.append(encoded)
                    asked.places.append(place)
                    asked.realised.append(context.realised_head(candidate))
            if pairs:
                known = role_knowledge(instance.roleset, role, instance.is_verb).features
                features = [*known, *context.features(role), setting]
                asked.roles.append(role)
                queries.append(Query(self._encoder.gloss(role.meaning), features, pairs))
        return asked if queries else None

    def _describe(self, candidate: Candidate) -> _Described:
        """What holds of a candidate for all the predicates of this sentence."""
        mention = candidate.mention
        groups = candidate.entity_features, candidate.mention_features, candidate.standing_features
        shared, own = zip(*map(_parted, (*groups, (candidate.word_feature,))), strict=True)
        others = self._mentions.get(mention.entity, ())[:_COREFERENTS]
        encoded = EncodedCandidate(
            *(self._vectors[mention.tree], mention.head, _governor(mention), sum(shared, ())),
            [self._places(other) for other in others if other is not mention],
        )
        found = self._described[candidate] = encoded, sum(own, ()), reported_place(mention)
        return found

    def _places(self, mention: EntityMention) -> tuple[int, int]:
        start, governor = self._vectors[mention.tree].start, _governor(mention)
        return start + mention.head, start + (mention.head if governor == ROOT else governor)


def askable_roles(instance: Instance) -> list[Role]:
    return [] if _is_our_copula(instance) else instance.open_roles()


def pruner_anchor(sentence: Sentence, instance: Instance, role: Role, encoder: Encoder) -> Anchor:
    """Is this role filled at all? It asks without a look at the discourse, which is the cost."""
    assert instance.roleset is not None
    tree, token = sentence[Tree], instance.predicate.token
    tag, relation = tree.tags[token], tree.relations[tree.first_conjunct(token)]
    features = [
        *role_knowledge(instance.roleset, role, instance.is_verb).features,
        *usage_features(instance.roleset.event, role, tag, tuple(instance.explicit)),
        f"context: {tag} as {relation}",
        f"input: {tree.inventory}",
        f"status: {sentence[Statuses].by_token[token].status}, for {role.name}",
    ]
    return Anchor(sentence[Encoded], token, [Query(encoder.gloss(role.meaning), features)])


def _special_features(
    candidate_set: CandidateSet,
) -> tuple[dict[Entity, FeatureGroup], dict[Entity, FeatureGroup]]:
    """Of those that depend on the predicate: the ones for all its roles, and for this role."""
    shared: dict[Entity, FeatureGroup] = {}
    own: dict[Entity, FeatureGroup] = {}
    for entity, group in candidate_set.special_features:
        for_all, for_one = _parted(group)
        if for_all:
            shared[entity] = shared.get(entity, ()) + for_all
        if for_one:
            own[entity] = own.get(entity, ()) + for_one
    return shared, own


@lru_cache(maxsize=1 << 14)
def _parted(group: FeatureGroup) -> tuple[FeatureGroup, FeatureGroup]:
    shared = tuple(feature for feature in group if feature.startswith(_CANDIDATE_GROUPS))
    return shared, tuple(feature for feature in group if feature not in shared)


def _is_our_copula(instance: Instance) -> bool:
    """What a copula lacks is not implicit, and the labelled sets have none to learn from."""
    return instance.predicate.is_ours and instance.lemma in word_list("copulas")


def _governor(mention: EntityMention) -> int:
    return mention.tree.governors[mention.tree.first_conjunct(mention.head)]
