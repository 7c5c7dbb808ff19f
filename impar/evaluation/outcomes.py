"""Judges predictions against the gold, slot by slot, and finds the threshold with the best F1."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum
from typing import Literal, TypeVar

from impar.annotations.gold import Gold, Markable, Prediction, Slot
from impar.evaluation.counts import SlotCounts
from impar.evaluation.matching import Match, best_match

Protocol = Literal["given", "open"]
_Key = TypeVar("_Key", str, int)

_GRID = [step / 100 for step in range(101)]  # so that --min-confidence can repeat one exactly


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of a slot that the gold fills or that a counted prediction attempts."""

    slot: Slot
    prediction: Prediction | None
    counts: SlotCounts


def choose_attempts(
    predictions: Iterable[Prediction], gold: Gold
) -> tuple[dict[Slot, Prediction], int]:
    """The first prediction for each slot of a target, and the number of further ones."""
    lemmas = gold.targets
    on_target = [p for p in predictions if p.slot[:3] in lemmas]
    # Both halves of "cost-cutting" may be predicates. They share a position, but not a lemma.
    named = {p.slot[:3] for p in on_target if p.lemma == lemmas[p.slot[:3]]}
    meant = [p for p in on_target if p.slot[:3] not in named or p.lemma == lemmas[p.slot[:3]]]
    first = {prediction.slot: prediction for prediction in reversed(meant)}
    # A sentence may well state a role in several phrases.
    return first, sum(p is not first[p.slot] and not p.is_explicit for p in meant)


def implicit_attempts(
    attempts: dict[Slot, Prediction], gold: Gold, match: Match
) -> dict[Slot, Prediction]:
    """Those on the gold's implicit slots, and the implicit ones that find no explicit role.

    Labellers differ on which roles a sentence states, so a right filler is never held against one.
    """
    return {
        slot: attempt
        for slot, attempt in attempts.items()
        if slot in gold.slots
        or not (
            attempt.is_explicit or best_match(attempt.mention, gold.explicit.get(slot, ()), match)
        )
    }


def judge(
    attempts: dict[Slot, Prediction],
    slots: Mapping[Slot, Sequence[Markable]],
    protocol: Protocol,
    match: Match,
) -> list[Outcome]:
    """The outcome of each slot that counts under the protocol."""
    outcomes = []
    for slot in sorted(slots.keys() | attempts.keys() if protocol == "open" else slots):
        attempt, mentions = attempts.get(slot), slots.get(slot, ())
        earned = best_match(attempt.mention, mentions, match) if attempt else 0.0
        counts = SlotCounts(earned, 1 if attempt else 0, 1 if mentions else 0)
        outcomes.append(Outcome(slot, attempt, counts))
    return outcomes


def totals_by(
    outcomes: Iterable[Outcome], key: Callable[[Outcome], _Key | None]
) -> dict[_Key, SlotCounts]:
    """The counts of each group, in the order of the keys. The key None leaves an outcome out."""
    groups: dict[_Key, list[SlotCounts]] = defaultdict(list)
    for outcome in outcomes:
        if (name := key(outcome)) is not None:
            groups[name].append(outcome.counts)
    return {name: SlotCounts.total(groups[name]) for name in sorted(groups)}


def at_threshold(predictions: Iterable[Prediction], threshold: float) -> list[Prediction]:
    """What a run with this threshold gives. A prediction without a confidence always stays."""
    return [each for each in predictions if each.confidence is None or each.confidence >= threshold]


def best_threshold(
    predictions: Sequence[Prediction], gold: Gold, protocol: Protocol, match: Match
) -> float:
    """The threshold with the highest implicit F1. Of equals, it is the highest."""
    attempts = implicit_attempts(choose_attempts(predictions, gold)[0], gold, match)
    earned = [
        (outcome.prediction.confidence, outcome.counts.credit)
        for outcome in judge(attempts, gold.slots, protocol, match)
        if outcome.prediction
    ]

    def f1(threshold: float) -> float:
        kept = [credit for p, credit in earned if p is None or p >= threshold]
        return SlotCounts(fsum(kept), len(kept), len(gold.slots)).f1

    return max(reversed(_GRID), key=f1)
