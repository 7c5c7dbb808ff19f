"""Whether to fill each open role, and with what (section 6.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, fsum, inf, log
from operator import attrgetter
from typing import Annotated, NamedTuple

from impar.lexicon import Role
from impar.probability import logistic
from impar.resolvers.assignment import assign
from impar.resolvers.eventcomp.discourse import Referent
from impar.resolvers.protocol import Factors
from impar.resources import word_list
from impar.settings import Between
from impar.stages.roles.frames import Instance
from impar.syntax import Tree

_Weight = Annotated[float, Between(-1e6, 1e6)]
_INDEFINITE = word_list("indefinite articles")


@dataclass(frozen=True)
class FillWeights:
    """The fill / no-fill classifier: a weight for each feature, in log odds."""

    bias: _Weight = 0
    verb: _Weight = 0
    passive: _Weight = 0
    plural: _Weight = 0
    definite: _Weight = 0
    compound: _Weight = 0
    explicit_roles: _Weight = 0
    agent: _Weight = 0
    patient: _Weight = 0
    explicit_rate: _Weight = 0
    verb_rate: _Weight = 0
    incorporated_rate: _Weight = 0
    implicit_rate: _Weight = 0
    news_rate: _Weight = 0
    in_news: _Weight = 0
    lead: _Weight = 0
    role_lead: _Weight = 0


class ScoredRole(NamedTuple):
    """An open role with the model's score for each candidate."""

    role: Role
    features: dict[str, float]
    candidates: Sequence[Referent]  # the same for all roles of a predicate
    scores: Sequence[float]


class FillDecision:
    """An open role with the best candidate that no surer role has taken."""

    choice: int | None  # None if all are taken
    factors: Factors  # of the confidence, in log odds
    probability: float | None  # None without a classifier

    def __init__(
        self,
        scored: ScoredRole,
        rivals: Sequence[ScoredRole],  # all open roles of the predicate
        weights: FillWeights | None,
        threshold: float,
    ) -> None:
        self.scored, self.role = scored, scored.role
        self._rivals, self._weights, self._threshold = rivals, weights, threshold
        self._free = list(range(len(scored.candidates)))
        self._choose()

    @property
    def confidence(self) -> float:
        return self.probability or 0

    @property
    def coherence(self) -> float:
        return -inf if self.choice is None else self.scored.scores[self.choice]

    @property
    def winner(self) -> int | None:
        """The choice, unless the classifier leaves the role empty."""
        is_filled = self.probability is None or self.probability >= self._threshold
        return self.choice if is_filled else None

    def exclude(self, candidate: int, role: Role) -> None:
        self._free.remove(candidate)
        if candidate == self.choice:
            self._choose()

    def _choose(self) -> None:
        self.choice = max(self._free, key=self.scored.scores.__getitem__, default=None)
        self.factors, self.probability = (), None
        if self._weights is not None and self.choice is not None:
            features = all_features(self.scored, self.choice, self._rivals).items()
            self.factors = tuple((n, getattr(self._weights, n) * x) for n, x in features if x)
            self.probability = logistic(fsum(term for _, term in self.factors))


def shallow_features(tree: Tree, instance: Instance, role: Role) -> dict[str, float]:
    """The predicate's syntax, and what the lexicon knows of the role."""
    token = instance.predicate.token
    determiner = tree.child(token, "determiner")
    return {
        "bias": 1,
        "verb": instance.is_verb,
        "passive": tree.is_passive(token),
        "plural": tree.tags[token] == "NNS",
        "definite": determiner is not None and tree.lemmas[determiner] not in _INDEFINITE,
        "compound": tree.relations[token] == "compound",
        "explicit_roles": sum(head != token for head in instance.explicit.values()),
        "agent": role.event_role == "A0",
        "patient": role.event_role == "A1",
        "explicit_rate": role.verb_rate if instance.is_verb else role.noun_rate,
        "verb_rate": role.verb_rate,
        "incorporated_rate": role.incorporated_rate,
        "implicit_rate": role.implicit_rate,
        "news_rate": role.news_rate or 0,
        "in_news": role.news_rate is not None,
    }


def all_features(scored: ScoredRole, choice: int, rivals: Sequence[ScoredRole]) -> dict[str, float]:
    """Adds how far a candidate stands out from the others, and this role from its other roles."""
    score = scored.scores[choice]
    return scored.features | {
        "lead": _log_softmax(score, scored.scores),
        "role_lead": _log_softmax(score, [other.scores[choice] for other in rivals]),
    }


def decide(
    roles: Sequence[ScoredRole], weights: FillWeights | None, threshold: float
) -> list[FillDecision]:
    """Decide the open roles of one predicate together. An entity fills only one."""
    decisions = [FillDecision(role, roles, weights, threshold) for role in roles]
    assign(decisions, key=attrgetter("confidence", "coherence"))
    return decisions


def _log_softmax(score: float, scores: Sequence[float]) -> float:
    top = max(scores)
    return score - top - log(fsum(exp(other - top) for other in scores))
