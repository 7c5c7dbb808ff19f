"""The candidates and features of a predicate's open roles, as a network's input."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from impar.documents import ROOT, InputChains, Sentence
from impar.features.candidates import Candidate
from impar.features.context import PredicateContext
from impar.features.phrases import reported_place, trimmed_phrase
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


class QueryBuilder:
    """Follows a document. A sentence's vectors are kept while the state keeps its tree."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._state = DocumentState("wide")
        self._vectors: WeakKeyDictionary[Tree, SentenceVectors] = WeakKeyDictionary()

    def begin_sentence(self, sentence: Sentence) -> None:
        self._encoded = sentence[Encoded]
        self._vectors[sentence[Tree]] = self._encoded.vectors
        instances = [each for each in sentence[Frames].instances if not _is_our_copula(each)]
        self._state.begin_sentence(sentence.add(Frames(instances)))
        self._mentions: dict[Entity, list[EntityMention]] = {}
        for mentions in self._state.pool.tracker.window:
            for mention in mentions.values():
                self._mentions.setdefault(mention.entity, []).append(mention)

    def open_roles(self, instance: Instance) -> OpenRoles | None:
        roles, tree = instance.open_roles(), self._state.tree
        if instance.roleset is None or not roles or _is_our_copula(instance):
            return None
        context = PredicateContext(self._state, instance)
        setting = f"input: {tree.inventory} {InputChains in tree.sentence}"
        numbers: dict[Entity, int] = {}
        kept, queries, candidates, encoded = [], [], list[Candidate](), []
        for role in roles:
            candidate_set, pairs = context.candidate_set(role), []
            for entity, candidate in candidate_set.candidates.items():
                features = candidate_set.features(entity)
                if entity not in numbers:
                    numbers[entity] = len(numbers)
                    shared = [each for each in features if each.startswith(_CANDIDATE_GROUPS)]
                    candidates.append(candidate)
                    encoded.append(self._encode(candidate.mention, shared))
                own = [each for each in features if not each.startswith(_CANDIDATE_GROUPS)]
                pairs.append((numbers[entity], own))
            if pairs:
                known = role_knowledge(instance.roleset, role, instance.is_verb).features
                features = [*known, *context.features(role), setting]
                kept.append(role)
                queries.append(Query(self._encoder.gloss(role.meaning), features, pairs))
        if not kept:
            return None
        anchor = Anchor(self._encoded, instance.predicate.token, queries, encoded)
        places = [reported_place(candidate.mention) for candidate in candidates]
        realised = list(map(context.realised_head, candidates))
        return OpenRoles(tree, instance, kept, anchor, places, realised)

    def _encode(self, mention: EntityMention, features: list[str]) -> EncodedCandidate:
        others = self._mentions.get(mention.entity, ())[:_COREFERENTS]
        coreferents = [self._places(other) for other in others if other is not mention]
        vectors = self._vectors[mention.tree]
        return EncodedCandidate(vectors, mention.head, _governor(mention), features, coreferents)

    def _places(self, mention: EntityMention) -> tuple[int, int]:
        start, governor = self._vectors[mention.tree].start, _governor(mention)
        return start + mention.head, start + (mention.head if governor == ROOT else governor)


def _is_our_copula(instance: Instance) -> bool:
    """What a copula lacks is not implicit, and the labelled sets have none to learn from."""
    return instance.predicate.is_ours and instance.lemma in word_list("copulas")


def _governor(mention: EntityMention) -> int:
    return mention.tree.governors[mention.tree.first_conjunct(mention.head)]
