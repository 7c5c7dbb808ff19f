"""From rows of features to sparse matrices, and from fitted parameters back to a table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, identity, kron

from impar.features import BIN_SIGN
from impar.features.roles import ROLE_CLASSES, RoleClasses
from impar.resolvers.linear.weights import WeightTable
from impar.training.linear.examples import Rows

Vector = NDArray[np.float64]
Numbers = NDArray[np.int64]

_PARTS = len(ROLE_CLASSES)
_BIN_PENALTY = 3  # a binned feature has many parameters, so each is held closer to zero
_COMMON = 1000  # a feature with fewer rows has one weight for all classes of role
_GROUPS_PER_STEP = 300  # with so many more documents, a new feature must be in one more of them
_SMALLEST = 0.045  # a new feature whose parts are all smaller is left out of the profile


class Penalty(NamedTuple):
    """The L2 penalty on the part that all roles share, and on the part of one class."""

    shared: float
    own: float


class Design:
    """A linear map from parameters, each with a penalty of 1, to a score for each row.

    It goes by way of the feature groups, which are far fewer than the rows. The weight of
    "FACT = 2" is the sum of the parameters for the bins 0, 1 and 2.
    """

    def __init__(
        self,
        rows: Rows,
        classes: Sequence[RoleClasses],
        kinds: Numbers,
        groups: Numbers,
        base: WeightTable,
        penalty: Penalty,
    ) -> None:
        """Row i has `classes[kinds[i]]`. A new feature counts only if several `groups` have it."""
        numbers, ends = np.asarray(rows.numbers), np.asarray(rows.ends)
        features, members = _features_of_groups(rows)
        lengths = np.diff(ends)
        by_group = csr_matrix((np.ones(len(numbers)), (np.repeat(groups, lengths), numbers)))
        by_group = by_group @ members
        uses = dict(zip(features, np.asarray(by_group.sum(axis=0)).ravel(), strict=True))
        spread = zip(features, by_group.getnnz(axis=0), strict=True)
        least = 2 + int(groups.max()) // _GROUPS_PER_STEP
        kept = {feature for feature, count in spread if count >= least or feature in base}
        self._features = sorted(
            {lower for feature in kept for lower in _bins_up_to(feature)} | set(base)
        )
        self._known = base.keys()
        place = {feature: number for number, feature in enumerate(self._features)}
        members = members @ _incidence(
            [[place[feature]] if feature in kept else [] for feature in features], len(place)
        )

        # A column is a feature group as one kind of role sees it, and a cell is a feature likewise.
        keys = numbers.astype(np.int64) * len(classes) + np.repeat(kinds, lengths)
        is_used = np.bincount(keys) > 0
        feature_group, kind = np.divmod(np.flatnonzero(is_used), len(classes))
        columns = (np.cumsum(is_used) - 1)[keys]
        self.rows = csr_matrix(
            (np.ones(len(keys)), columns, ends), (len(lengths), len(feature_group))
        )
        picked = members[feature_group]
        cells = picked.indices * len(classes) + np.repeat(kind, np.diff(picked.indptr))
        self._columns = csr_matrix(
            (picked.data, cells, picked.indptr), (len(feature_group), len(place) * len(classes))
        )
        sums = _incidence([list(each) for each in classes], _PARTS)
        parts = kron(identity(len(place)), sums, "csr")

        lower = _incidence(
            [[place[c] for c in _bins_up_to(feature) if c in place] for feature in place],
            len(place),
        )
        scales = _scales(self._features, uses, penalty)
        free = np.flatnonzero(scales)
        self._to_weights = kron(lower, identity(_PARTS), "csr").multiply(scales).tocsc()[:, free]
        self._cells = (parts @ self._to_weights).tocsr()
        self._base = np.array(
            [base.get(feature, (0.0,) * _PARTS) for feature in self._features]
        ).ravel()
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

    def table(self, parameters: Vector) -> WeightTable:
        weights = (self._base + self._to_weights @ parameters).reshape(-1, _PARTS).round(2)
        return WeightTable(
            (feature, tuple(parts))
            for feature, parts in zip(self._features, weights.tolist(), strict=True)
            if feature in self._known
            or (max(map(abs, parts)) > _SMALLEST and feature.isprintable())
        )


def _features_of_groups(rows: Rows) -> tuple[list[str], csr_matrix]:
    numbers: dict[str, int] = {}
    members = [
        [numbers.setdefault(feature, len(numbers)) for feature in features]
        for features in rows.feature_groups
    ]
    return list(numbers), _incidence(members, len(numbers))


def _bins_up_to(feature: str) -> list[str]:
    fact, sign, bin_number = feature.rpartition(BIN_SIGN)
    if not (sign and bin_number in tuple("0123456789")):
        return [feature]
    return [f"{fact}{sign}{lower}" for lower in range(int(bin_number) + 1)]


def _scales(features: list[str], uses: dict[str, float], penalty: Penalty) -> Vector:
    """What a unit of each parameter adds to its part of a weight: nothing, if that stays fixed."""
    is_binned = np.array([BIN_SIGN in feature for feature in features])
    counts = np.array([uses.get(feature, 0) for feature in features])
    scales = (
        np.outer(
            np.where(is_binned, _BIN_PENALTY, 1), [penalty.shared, *[penalty.own] * (_PARTS - 1)]
        )
        ** -0.5
    )
    scales[(counts < _COMMON) & ~is_binned, 1:] = 0
    scales[(counts == 0) & ~is_binned] = 0
    return np.ravel(scales)


def _incidence(rows: list[list[int]], width: int) -> csr_matrix:
    """A matrix of ones at the listed columns of each row."""
    columns = [column for row in rows for column in row]
    ends = np.cumsum([0, *map(len, rows)])
    return csr_matrix((np.ones(len(columns)), columns, ends), (len(rows), width))
