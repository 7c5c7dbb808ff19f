"""Fits the weights of `impar.stages.classifier` to choices with known targets.

The resolver's L-BFGS does not serve here. Its L2 penalty would keep a weight for every feature and
label, where the L1 penalty leaves a table that is small enough to ship and quick to load.
"""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from impar.resources import RESOURCES
from impar.stages.classifier import ANY_LABEL, Choice, LabelFeatures, features_of

_BATCH = 2000  # choices
FeatureTable = dict[str, dict[str, int]]
_Floats = NDArray[np.float64]
_Integers = NDArray[np.intp]


class _Rows:
    """A growing matrix of ones, with a column for each feature."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = defaultdict(count().__next__)
        self._columns = array("i")
        self._ends = array("i", [0])

    def columns(self, features: Iterable[str]) -> list[int]:
        return list(map(self.numbers.__getitem__, features))

    def add(self, columns: list[int]) -> None:
        self._columns.fromlist(columns)
        self._ends.append(len(self._columns))

    def matrix(self) -> csr_array:
        ones = np.ones(len(self._columns), np.int8)
        shape = (len(self._ends) - 1, len(self.numbers))
        return csr_array((ones, np.asarray(self._columns), np.asarray(self._ends)), shape)


class _Part(NamedTuple):
    """Some rows of a matrix, less the columns that they do not use."""

    used: _Integers
    rows: csr_array

    @classmethod
    def of(cls, rows: csr_array) -> "_Part":
        used, columns = np.unique(rows.indices, return_inverse=True)
        shape = (rows.shape[0], len(used))
        return cls(used, csr_array((rows.data.astype(np.float64), columns, rows.indptr), shape))


class _Batch(NamedTuple):
    choices: _Part
    pairs: _Part  # a row for each label of each choice
    sizes: _Integers  # each choice's number of labels
    labels: _Integers  # each label's column among the weights of a shared feature
    is_right: _Integers
    importance: _Floats  # of each label's choice


class _Weights:
    """Weights under AdaGrad, with an L1 penalty that is paid once an epoch."""

    def __init__(self, shape: tuple[int, ...], rate: float) -> None:
        self.values, self._squares, self._rate = np.zeros(shape), np.ones(shape), rate

    def step(self, part: _Part, errors: _Floats) -> None:
        gradient = part.rows.T @ errors
        squares = self._squares[part.used] + gradient**2
        self._squares[part.used] = squares
        self.values[part.used] -= self._rate * gradient / np.sqrt(squares)

    def shrink(self, penalty: float) -> None:
        size = np.abs(self.values) - penalty * self._rate / np.sqrt(self._squares)
        self.values = np.sign(self.values) * np.maximum(size, 0)


class ChoiceTrainer:
    """Logistic regression over each choice's labels, of which several may be acceptable."""

    def __init__(self) -> None:
        self._shared = _Rows()  # a row for each choice
        self._own = _Rows()  # a row for each label
        self._cached = lru_cache(maxsize=1 << 18)(
            lambda template: self._columns(features_of(template))
        )
        self._labels: dict[str, int] = defaultdict(count().__next__)
        self._label_columns = array("i")
        self._is_right = array("b")
        self._sizes = array("i")
        self._importance = array("d")

    def add(self, choice: Choice, targets: Collection[str], importance: float = 1) -> None:
        """Learn that one of `targets` is right. Nothing follows if none or all of them may be."""
        is_right = [label in targets for label in choice.labels]
        if all(is_right) or not any(is_right):
            return
        shared: list[int] = []
        own: dict[str, list[int]] = {label: [] for label in choice.labels}
        for for_all, for_each in (
            self._columns(choice.features),
            *map(self._cached, choice.templates),
        ):
            shared += for_all
            for label, columns in for_each.items():
                own[label] += columns
        self._shared.add(shared)
        for label, columns in own.items():
            self._own.add(columns)
            self._label_columns.append(self._labels[label if shared else ANY_LABEL])
        self._is_right.extend(is_right)
        self._sizes.append(len(own))
        self._importance.append(importance)

    def fit(self, *, epochs: int, rate: float, penalty: float) -> Iterator[tuple[str, str, float]]:
        """Each (feature, label, weight) that the penalty leaves."""
        shared = _Weights((len(self._shared.numbers), len(self._labels)), rate)
        own = _Weights((len(self._own.numbers),), rate)
        batches = list(self._batches())
        for _ in range(epochs):
            for choices, pairs, sizes, labels, is_right, importance in batches:
                cells = np.repeat(np.arange(len(sizes)), sizes), labels
                by_label = choices.rows @ shared.values[choices.used]
                scores = by_label[cells] + pairs.rows @ own.values[pairs.used]
                wanted = _softmax(np.where(is_right, scores, -np.inf), sizes)
                errors = importance * (_softmax(scores, sizes) - wanted)
                by_label[:] = 0
                by_label[cells] = errors
                shared.step(choices, by_label)
                own.step(pairs, errors)
            shared.shrink(penalty)
            own.shrink(penalty)
        features, names = list(self._shared.numbers), list(self._labels)
        for row, column in np.argwhere(shared.values):
            yield features[row], names[column], float(shared.values[row, column])
        for feature, weight in zip(self._own.numbers, own.values.tolist(), strict=True):
            if weight:
                yield feature, ANY_LABEL, weight

    def _columns(self, features: LabelFeatures) -> tuple[list[int], dict[str, list[int]]]:
        own = {label: self._own.columns(names) for label, names in features.own.items()}
        return self._shared.columns(features.shared), own

    def _batches(self) -> Iterator[_Batch]:
        """Every n-th choice, so that each batch draws on all the corpora."""
        shared, own = self._shared.matrix(), self._own.matrix()
        sizes, labels, is_right = map(
            np.asarray, (self._sizes, self._label_columns, self._is_right)
        )
        importance = np.repeat(self._importance, sizes)
        total = len(sizes) // _BATCH + 1
        batch_of_pair = np.repeat(np.arange(len(sizes)) % total, sizes)
        for batch in range(total):
            choices = np.arange(batch, len(sizes), total)
            pairs = np.flatnonzero(batch_of_pair == batch)
            parts = _Part.of(shared[choices]), _Part.of(own[pairs])
            targets = labels[pairs], is_right[pairs], importance[pairs]
            yield _Batch(*parts, sizes[choices], *targets)


def write_table(name: str, header: str, table: FeatureTable) -> None:
    lines = [
        f"{key}\t{' '.join(f'{label}={number}' for label, number in sorted(numbers.items()))}"
        for key, numbers in sorted(table.items())
    ]
    (RESOURCES / name).write_bytes("".join(f"{line}\n" for line in (header, *lines)).encode())


def _softmax(scores: _Floats, sizes: _Integers) -> _Floats:
    starts = np.cumsum(sizes) - sizes
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    shares: _Floats = odds / np.repeat(np.add.reduceat(odds, starts), sizes)
    return shares
