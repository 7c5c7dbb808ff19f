"""Relative frequencies that lean on more general counts where the specific ones are few."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

Outcome = TypeVar("Outcome")


class BackOff(Generic[Outcome]):
    """Counts outcomes under a chain of keys, from the most general to the most specific."""

    def __init__(self, outcomes: Sequence[Outcome], strength: float) -> None:
        self._outcomes = outcomes
        self._strength = strength  # how many observations the more general estimate is worth
        self._counts: dict[tuple[int, Hashable], Counter[Outcome]] = defaultdict(Counter)

    def add(self, keys: Sequence[Hashable], outcome: Outcome) -> None:
        for level in enumerate(keys):
            self._counts[level][outcome] += 1

    def shares(self, keys: Sequence[Hashable]) -> dict[Outcome, float]:
        shares = dict.fromkeys(self._outcomes, 1 / len(self._outcomes))
        for level in enumerate(keys):
            if counts := self._counts.get(level):
                total = counts.total() + self._strength
                shares = {o: (counts[o] + self._strength * p) / total for o, p in shares.items()}
        return shares
