"""From scores to probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log

_NEAREST_TO_CERTAIN = 1e-9


@dataclass(frozen=True)
class Calibration:
    """Platt scaling: a straight line from a model's log odds to those seen on held-out data."""

    slope: float = 1.0
    intercept: float = 0.0

    def of_log_odds(self, log_odds: float) -> float:
        return logistic(self.slope * log_odds + self.intercept)

    def of_probability(self, probability: float) -> float:
        return self.of_log_odds(logit(probability))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 700)))


def logit(probability: float) -> float:
    return log(max(probability, _NEAREST_TO_CERTAIN) / max(1 - probability, _NEAREST_TO_CERTAIN))


def softmax(scores: Sequence[float]) -> list[float]:
    """The probability of each choice. The rest is that of "none", which has the score 0."""
    top = max(0, *scores) if scores else 0
    odds = [exp(score - top) for score in scores]
    total = sum(odds) + exp(-top)
    return [each / total for each in odds]
