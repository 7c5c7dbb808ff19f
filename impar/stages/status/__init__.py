"""Status: whether a predicate is an event, and whether that happened."""

from collections.abc import Mapping
from typing import NamedTuple

from impar.choices import Status


class PredictedStatus(NamedTuple):
    status: Status | None  # None for a predicate that is no event
    confidence: float


class Statuses(NamedTuple):
    """The layer: the status of each of a sentence's predicates."""

    by_token: Mapping[int, PredictedStatus]
