"""Greedy assignment: a candidate fills at most one role of a predicate, the surest role first."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Protocol, TypeVar

from impar.lexicon import Role

_Candidate = TypeVar("_Candidate")


class Assignable(Protocol[_Candidate]):
    """An open role with its best candidate so far."""

    @property
    def role(self) -> Role: ...

    @property
    def confidence(self) -> float: ...

    @property
    def winner(self) -> _Candidate | None: ...

    def exclude(self, candidate: _Candidate, role: Role) -> None:
        """Give up a candidate that a surer role has taken, and choose again if need be."""


def assign(
    decisions: Iterable[Assignable[_Candidate]],
    key: Callable[[Any], Any] = attrgetter("confidence"),
) -> None:
    """The decision with the greatest `key` is the surest."""
    undecided = list(decisions)
    while len(undecided) > 1:
        surest = max(undecided, key=key)
        undecided = [decision for decision in undecided if decision is not surest]
        if (winner := surest.winner) is not None:
            for decision in undecided:
                decision.exclude(winner, surest.role)
