"""The confidence threshold at which a profile's F1 is highest."""

from collections.abc import Iterable, Sequence
from math import fsum

from impar.annotations.gold import Gold, Prediction
from impar.evaluation.counts import Counts
from impar.evaluation.matching import Match
from impar.evaluation.outcomes import Protocol, choose_attempts, implicit_attempts, judge

_GRID = [step / 100 for step in range(101)]  # so that --min-confidence can repeat one exactly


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
        return Counts(fsum(kept), len(kept), len(gold.slots)).f1

    return max(reversed(_GRID), key=f1)
