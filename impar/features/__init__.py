"""The candidates for an open role, and the features that both learned resolvers read.

A feature is a fact about a role or a candidate, written "group: fact". Users' profiles hold these
names, so none may be renamed or given another meaning.
"""

from bisect import bisect_right

FeatureGroup = tuple[str, ...]  # features that occur together, and so are built and weighed once

BIN_SIGN = " = "
_BOUNDS = (1, 2, 3, 5, 9, 17)
TOP_BIN = len(_BOUNDS)


def bins(fact: str, top: int = TOP_BIN) -> list[str]:
    """The features "FACT = 0" to "FACT = TOP". Fitting keeps the weights of neighbours alike."""
    return [f"{fact}{BIN_SIGN}{bin_number}" for bin_number in range(top + 1)]


def bin_of(count: int) -> int:
    """The bin of a count or a distance: 0, 1, 2, 3-4, 5-8, 9-16, more."""
    return bisect_right(_BOUNDS, count)
