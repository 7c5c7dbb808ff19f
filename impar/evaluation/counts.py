"""Precision, recall and F1 from sums that can be added across documents, and their uncertainty.

Whole documents are resampled, since the slots of one document are not independent.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum
from random import Random
from statistics import quantiles

RESAMPLES = 2000


@dataclass(frozen=True, slots=True)
class SlotCounts:
    """The credit that some attempts earned on some filled slots. Rates are in percent."""

    credit: float = 0.0
    attempts: int = 0
    slots: int = 0

    @classmethod
    def total(cls, parts: Iterable["SlotCounts"]) -> "SlotCounts":
        members = list(parts)
        return cls(
            fsum(part.credit for part in members),
            sum(part.attempts for part in members),
            sum(part.slots for part in members),
        )

    @property
    def precision(self) -> float:
        return percent(self.credit, self.attempts)

    @property
    def recall(self) -> float:
        return percent(self.credit, self.slots)

    @property
    def f1(self) -> float:
        return percent(2 * self.credit, self.attempts + self.slots)


def percent(part: float, whole: float) -> float:
    return 100 * part / whole if whole else 0.0


def bootstrap_interval(documents: Sequence[SlotCounts], seed: int) -> tuple[float, float]:
    """The 95% percentile interval of F1."""
    random = Random(seed)
    scores = [
        SlotCounts.total(random.choices(documents, k=len(documents))).f1 for _ in range(RESAMPLES)
    ]
    cuts = quantiles(scores, n=40, method="inclusive")
    return cuts[0], cuts[-1]


def randomisation_test(pairs: Sequence[tuple[SlotCounts, SlotCounts]], seed: int) -> float:
    """The two-sided p-value of a difference in F1, by swapping two systems within documents."""
    random = Random(seed)
    observed = _gap(pairs)
    as_large = sum(
        _gap([pair if random.random() < 0.5 else (pair[1], pair[0]) for pair in pairs]) >= observed
        for _ in range(RESAMPLES)
    )
    return (as_large + 1) / (RESAMPLES + 1)


def _gap(pairs: Sequence[tuple[SlotCounts, SlotCounts]]) -> float:
    first, second = (SlotCounts.total(system) for system in zip(*pairs, strict=True))
    # Rounded, so that a tie is not lost to floating point.
    return round(abs(first.f1 - second.f1), 9)
