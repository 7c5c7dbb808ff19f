"""From lists of cues to sparse matrices, and from fitted parameters back to a table."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from impar.profiles.ranker.weights import GRADE_SIGN, ROLE_CLASSES, RoleClasses, Table

Vector = NDArray[np.float64]

_PARTS = len(ROLE_CLASSES)
_GRADE_PENALTY = 3  # a graded cue has many parameters, so each is held closer to zero
_SMALLEST = 0.025  # a cue whose parts are all smaller is left out of the profile


class Penalty(NamedTuple):
    """The L2 penalty on the part that all roles share, and on the part of one class."""

    shared: float
    own: float


class Design:
    """A row for each list of cues. Its score is `offsets + rows @ expansion @ parameters`.

    Parameters are scaled so that all have a penalty of 1. The weight of "FACT = 2" is the sum of
    the parameters for the grades 0, 1 and 2.
    """

    def __init__(
        self, rows: Iterable[tuple[Iterable[str], RoleClasses]], base: Table, penalty: Penalty
    ) -> None:
        columns: dict[tuple[str, RoleClasses], int] = {}
        self.rows = _incidence(
            [columns.setdefault((cue, classes), len(columns)) for cue in cues]
            for cues, classes in rows
        )
        self._cues = sorted(
            {lower for cue, _ in columns for lower in _grades_up_to(cue)} | set(base)
        )
        number = {cue: place for place, cue in enumerate(self._cues)}
        size = len(self._cues) * _PARTS
        parts = _incidence(
            ([number[cue] * _PARTS + c for c in classes] for cue, classes in columns), size
        )
        self._base = np.array([base.get(cue, (0.0,) * _PARTS) for cue in self._cues]).ravel()
        self._to_weights = _incidence(
            (
                [number[lower] * _PARTS + part for lower in _grades_up_to(cue) if lower in number]
                for cue in self._cues
                for part in range(_PARTS)
            ),
            size,
        ).multiply(1 / np.sqrt(_penalties(self._cues, penalty)))
        self.expansion = (parts @ self._to_weights).tocsr()
        self.offsets: Vector = self.rows @ (parts @ self._base)

    def table(self, parameters: Vector) -> Table:
        weights = (self._base + self._to_weights @ parameters).reshape(-1, _PARTS).round(2)
        return Table(
            (cue, tuple(parts))
            for cue, parts in zip(self._cues, weights.tolist(), strict=True)
            if max(map(abs, parts)) > _SMALLEST and cue.isprintable()
        )


def _grades_up_to(cue: str) -> list[str]:
    fact, sign, grade = cue.rpartition(GRADE_SIGN)
    if not (sign and grade in tuple("0123456789")):
        return [cue]
    return [f"{fact}{sign}{lower}" for lower in range(int(grade) + 1)]


def _penalties(cues: list[str], penalty: Penalty) -> Vector:
    by_part = [penalty.shared, *[penalty.own] * (_PARTS - 1)]
    by_cue = [_GRADE_PENALTY if GRADE_SIGN in cue else 1 for cue in cues]
    return np.outer(by_cue, by_part).astype(np.float64).ravel()


def _incidence(rows: Iterable[list[int]], width: int | None = None) -> csr_matrix:
    """A matrix of ones at the listed columns of each row."""
    columns: list[int] = []
    ends = [0]
    for row in rows:
        columns += row
        ends.append(len(columns))
    shape = (len(ends) - 1, max(columns) + 1 if width is None else width)
    return csr_matrix((np.ones(len(columns)), columns, ends), shape)
