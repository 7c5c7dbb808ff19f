"""From rows of cues to sparse matrices, and from fitted parameters back to a table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, identity, kron

from impar.profiles.ranker.fitting.examples import Rows
from impar.profiles.ranker.weights import GRADE_SIGN, ROLE_CLASSES, RoleClasses, Table

Vector = NDArray[np.float64]
Numbers = NDArray[np.int64]

_PARTS = len(ROLE_CLASSES)
_GRADE_PENALTY = 3  # a graded cue has many parameters, so each is held closer to zero
_COMMON = 1000  # a cue with fewer rows has one weight for all classes of role
_GROUPS_PER_STEP = 300  # with so many more documents, a new cue must be in one more of them
_SMALLEST = 0.045  # a new cue whose parts are all smaller is left out of the profile


class Penalty(NamedTuple):
    """The L2 penalty on the part that all roles share, and on the part of one class."""

    shared: float
    own: float


class Design:
    """A linear map from parameters, each with a penalty of 1, to a score for each row.

    It goes by way of the bundles, which are far fewer than the rows. The weight of "FACT = 2" is
    the sum of the parameters for the grades 0, 1 and 2.
    """

    def __init__(
        self,
        rows: Rows,
        classes: Sequence[RoleClasses],
        kinds: Numbers,
        groups: Numbers,
        base: Table,
        penalty: Penalty,
    ) -> None:
        """Row i has `classes[kinds[i]]`. A new cue counts only if several `groups` have it."""
        numbers, ends = np.asarray(rows.numbers), np.asarray(rows.ends)
        cues, members = _cues_of_bundles(rows)
        lengths = np.diff(ends)
        by_group = csr_matrix((np.ones(len(numbers)), (np.repeat(groups, lengths), numbers)))
        by_group = by_group @ members
        uses = dict(zip(cues, np.asarray(by_group.sum(axis=0)).ravel(), strict=True))
        spread = zip(cues, by_group.getnnz(axis=0), strict=True)
        least = 2 + int(groups.max()) // _GROUPS_PER_STEP
        kept = {cue for cue, count in spread if count >= least or cue in base}
        self._cues = sorted({lower for cue in kept for lower in _grades_up_to(cue)} | set(base))
        self._known = base.keys()
        place = {cue: number for number, cue in enumerate(self._cues)}
        members = members @ _incidence(
            [[place[cue]] if cue in kept else [] for cue in cues], len(place)
        )

        # A column is a bundle as one kind of role sees it, and a cell is a cue likewise.
        keys = numbers.astype(np.int64) * len(classes) + np.repeat(kinds, lengths)
        is_used = np.bincount(keys) > 0
        bundle, kind = np.divmod(np.flatnonzero(is_used), len(classes))
        columns = (np.cumsum(is_used) - 1)[keys]
        self.rows = csr_matrix((np.ones(len(keys)), columns, ends), (len(lengths), len(bundle)))
        picked = members[bundle]
        cells = picked.indices * len(classes) + np.repeat(kind, np.diff(picked.indptr))
        self._columns = csr_matrix(
            (picked.data, cells, picked.indptr), (len(bundle), len(place) * len(classes))
        )
        sums = _incidence([list(each) for each in classes], _PARTS)
        parts = kron(identity(len(place)), sums, "csr")

        lower = _incidence(
            [[place[c] for c in _grades_up_to(cue) if c in place] for cue in place], len(place)
        )
        scales = _scales(self._cues, uses, penalty)
        free = np.flatnonzero(scales)
        self._to_weights = kron(lower, identity(_PARTS), "csr").multiply(scales).tocsc()[:, free]
        self._cells = (parts @ self._to_weights).tocsr()
        self._base = np.array([base.get(cue, (0.0,) * _PARTS) for cue in self._cues]).ravel()
        self._base_cells = parts @ self._base
        self.size = len(free)

    def scores(self, rows: csr_matrix, parameters: Vector) -> Vector:
        """`rows` are some of `self.rows`."""
        scores: Vector = rows @ (self._columns @ (self._base_cells + self._cells @ parameters))
        return scores

    def gradient(self, rows: csr_matrix, slopes: Vector) -> Vector:
        """Of the parameters, from that of the scores."""
        gradient: Vector = self._cells.T @ (self._columns.T @ (rows.T @ slopes))
        return gradient

    def curvature(self, rows: csr_matrix, variances: Vector) -> Vector:
        """Roughly the diagonal of the Hessian, from that of the scores."""
        curvature: Vector = self._cells.power(2).T @ (self._columns.T @ (rows.T @ variances))
        return curvature

    def table(self, parameters: Vector) -> Table:
        weights = (self._base + self._to_weights @ parameters).reshape(-1, _PARTS).round(2)
        return Table(
            (cue, tuple(parts))
            for cue, parts in zip(self._cues, weights.tolist(), strict=True)
            if cue in self._known or (max(map(abs, parts)) > _SMALLEST and cue.isprintable())
        )


def _cues_of_bundles(rows: Rows) -> tuple[list[str], csr_matrix]:
    numbers: dict[str, int] = {}
    members = [[numbers.setdefault(cue, len(numbers)) for cue in cues] for cues in rows.bundles]
    return list(numbers), _incidence(members, len(numbers))


def _grades_up_to(cue: str) -> list[str]:
    fact, sign, grade = cue.rpartition(GRADE_SIGN)
    if not (sign and grade in tuple("0123456789")):
        return [cue]
    return [f"{fact}{sign}{lower}" for lower in range(int(grade) + 1)]


def _scales(cues: list[str], uses: dict[str, float], penalty: Penalty) -> Vector:
    """What a unit of each parameter adds to its part of a weight: nothing, if that stays fixed."""
    is_graded = np.array([GRADE_SIGN in cue for cue in cues])
    counts = np.array([uses.get(cue, 0) for cue in cues])
    scales = (
        np.outer(
            np.where(is_graded, _GRADE_PENALTY, 1), [penalty.shared, *[penalty.own] * (_PARTS - 1)]
        )
        ** -0.5
    )
    scales[(counts < _COMMON) & ~is_graded, 1:] = 0
    scales[(counts == 0) & ~is_graded] = 0
    return np.ravel(scales)


def _incidence(rows: list[list[int]], width: int) -> csr_matrix:
    """A matrix of ones at the listed columns of each row."""
    columns = [column for row in rows for column in row]
    ends = np.cumsum([0, *map(len, rows)])
    return csr_matrix((np.ones(len(columns)), columns, ends), (len(rows), width))
