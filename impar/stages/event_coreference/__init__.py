"""Event coreference: which predicates of a document tell of the same real event."""

from collections.abc import Mapping
from typing import NamedTuple


class EventInstances(NamedTuple):
    """The layer: a number for each predicate that is an event, shared by its other mentions."""

    by_token: Mapping[int, int]
