"""Whether to fill each open role, and with what (section 6.3)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import exp, fsum, log
from typing import Annotated, NamedTuple

from impar.lexicon import Role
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


class Slot(NamedTuple):
    """An open role with the model's score for each candidate."""

    role: Role
    features: dict[str, float]
    candidates: Sequence[Referent]  # the same for all slots of a predicate
    scores: Sequence[float]


class Decision(NamedTuple):
    """The best candidate that was still free when a slot's turn came."""

    slot: Slot
    choice: int
    confidence: float | None  # None without a classifier
    factors: Factors  # of the confidence, in log odds
    is_filled: bool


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


def all_features(slot: Slot, choice: int, slots: Sequence[Slot]) -> dict[str, float]:
    """Adds how far a candidate stands out from the others, and this role from its other roles."""
    score = slot.scores[choice]
    return slot.features | {
        "lead": _log_share(score, slot.scores),
        "role_lead": _log_share(score, [other.scores[choice] for other in slots]),
    }


def assign(
    slots: Sequence[Slot], weights: FillWeights | None, threshold: float
) -> Iterator[Decision]:
    """Decide the open roles of one predicate together, surest first. An entity fills only one."""
    waiting = list(slots)
    free = list(range(len(slots[0].candidates))) if slots else []
    while waiting and free:
        offers = [_offer(slot, free, slots, weights, threshold) for slot in waiting]
        decision = max(offers, key=lambda d: (d.confidence or 0, d.slot.scores[d.choice]))
        waiting.remove(decision.slot)
        if decision.is_filled:
            free.remove(decision.choice)
        yield decision


def _offer(
    slot: Slot,
    free: Sequence[int],
    slots: Sequence[Slot],
    weights: FillWeights | None,
    threshold: float,
) -> Decision:
    choice = max(free, key=slot.scores.__getitem__)
    if weights is None:
        return Decision(slot, choice, None, (), True)
    features = all_features(slot, choice, slots)
    factors = tuple((name, getattr(weights, name) * x) for name, x in features.items() if x)
    log_odds = fsum(share for _, share in factors)
    confidence = exp(_log_share(log_odds, [log_odds, 0]))
    return Decision(slot, choice, confidence, factors, confidence >= threshold)


def _log_share(score: float, scores: Sequence[float]) -> float:
    """The logarithm of a softmax."""
    top = max(scores)
    return score - top - log(fsum(exp(other - top) for other in scores))
