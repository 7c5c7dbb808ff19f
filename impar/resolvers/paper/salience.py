"""Candidates and their Lappin-Leass salience (Laparra & Rigau 2013, section 4.2)."""

from dataclasses import dataclass
from functools import cache
from operator import attrgetter

from impar.documents import ROOT
from impar.lexicon import Role
from impar.lexicon.categories import CATEGORY_OF_KIND, category_of
from impar.lexicon.tagger import semantic_tag
from impar.records import Phrase
from impar.resolvers.protocol import Factors
from impar.syntax import Relation, Tree
from impar.syntax.spans import content_phrase

_salience = attrgetter("salience")
_NOMINAL = ("noun", "name", "number")
_FACTOR_OF: dict[Relation, str] = {
    "subject": "subject",
    "object": "direct object",
    "indirect": "indirect object",
}


@dataclass(frozen=True)
class SalienceWeights:
    """The paper's Table 2."""

    recency: float = 100
    subject: float = 80
    direct_object: float = 50
    indirect_object: float = 40
    head: float = 80
    non_adverbial: float = 50


@cache
def _scores(weights: SalienceWeights) -> dict[tuple[str, bool], tuple[float, Factors]]:
    """The salience and its factors for each syntactic role, as its head or as another word."""
    table = {}
    for role in (*_FACTOR_OF.values(), "non-adverbial", ""):
        own = [(role, getattr(weights, role.replace(" ", "_").replace("-", "_")))] if role else []
        for is_head in (False, True):
            factors = (*own, ("head", weights.head)) if is_head else tuple(own)
            table[role, is_head] = (sum(weight for _, weight in factors), factors)
    return table


def highest_salience(weights: SalienceWeights) -> float:
    """What no candidate can exceed, recency aside."""
    return max(salience for salience, _ in _scores(weights).values())


@dataclass(slots=True)
class Antecedent:
    """A word that may head a filler. Its salience leaves out recency."""

    tree: Tree
    head: int
    salience: float = 0
    factors: Factors = ()
    _phrase: Phrase | None = None

    @property
    def phrase(self) -> Phrase:
        """All of the head's descendants, as in the paper's section 6.2."""
        if self._phrase is None:
            self._phrase = content_phrase(self.tree, self.head)
        return self._phrase


def find_candidates(tree: Tree, weights: SalienceWeights) -> dict[str, list[Antecedent]]:
    """The sentence's nouns, names and numbers by semantic category, the most salient first."""
    scores = _scores(weights)
    found: dict[str, list[Antecedent]] = {}
    for token, word_class in enumerate(tree.classes):
        if word_class in _NOMINAL and tree.relations[token] != "name":
            candidate = Antecedent(tree, token, *scores[syntactic_role(tree, token)])
            found.setdefault(category_of(semantic_tag(tree, token)), []).append(candidate)
    for candidates in found.values():
        candidates.sort(key=_salience, reverse=True)
    return found


def syntactic_role(tree: Tree, token: int) -> tuple[str, bool]:
    """The role of the phrase that holds `token` ("" if adverbial), and whether it heads it."""
    governors, classes = tree.governors, tree.classes
    top = token
    while governors[top] != ROOT and classes[governors[top]] != "verb":
        top = governors[top]
    relation = tree.relations[top]
    if relation in ("oblique", "adverbial"):
        return "", top == token
    return _FACTOR_OF.get(relation, "non-adverbial"), top == token


@cache
def admitted_categories(role: Role, share: float) -> tuple[str, ...]:
    """The role's commonest category, and any other that has `share` of its arguments."""
    shares: dict[str, float] = {}
    for kind, kind_share in role.kinds.items():
        if kind != "clause":
            category = CATEGORY_OF_KIND[kind]
            shares[category] = shares.get(category, 0) + kind_share
    commonest, *others = sorted(shares, key=shares.__getitem__, reverse=True)
    return (commonest, *(category for category in others if shares[category] >= share))
