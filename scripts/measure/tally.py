"""Counts behind precision and recall."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Any

Record = Mapping[str, Any]  # a line of `--format events`, or one of its arguments


@dataclass
class Counts:
    """Rates are in percent."""

    right: int = 0
    given: int = 0
    wanted: int = 0

    def add(self, right: int = 0, given: int = 0, wanted: int = 0) -> None:
        self.right += right
        self.given += given
        self.wanted += wanted

    def compare(self, wanted: AbstractSet[object], given: AbstractSet[object]) -> None:
        self.add(len(wanted & given), len(given), len(wanted))

    @property
    def precision(self) -> float:
        return 100 * self.right / (self.given or 1)

    @property
    def recall(self) -> float:
        return 100 * self.right / (self.wanted or 1)

    @property
    def f1(self) -> float:
        return 200 * self.right / (self.given + self.wanted or 1)


Tally = defaultdict[str, Counts]  # by measure


def by_predicate(records: Iterable[Record]) -> dict[str, dict[tuple[int, int], Record]]:
    """Each document's records, under the characters of their predicates."""
    found: dict[str, dict[tuple[int, int], Record]] = defaultdict(dict)
    for record in records:
        start, end = record["predicate"]["characters"]
        found[record["document"]][start, end] = record
    return found
