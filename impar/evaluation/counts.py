"""Precision, recall and F1 from sums that can be added across documents."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum


@dataclass(frozen=True, slots=True)
class Counts:
    """The credit that some attempts earned on some filled slots. Rates are in percent."""

    credit: float = 0.0
    attempts: int = 0
    slots: int = 0

    @classmethod
    def total(cls, parts: Iterable["Counts"]) -> "Counts":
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
