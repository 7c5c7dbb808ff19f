"""A linear classifier over string features, for the light roles, status and event coreference."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from impar.resources import load_pairs

NONE = "none"  # the label "not a predicate" or "not an argument"
ANY_LABEL = "*"
# Weights are whole numbers of this unit, so that their sums are the same on every machine.
LOG_ODDS_UNIT = 0.05

_BITS = 24  # for each label's score
_MASK, _ZERO = (1 << _BITS) - 1, 1 << _BITS - 1


class LabelFeatures(NamedTuple):
    """A shared feature has a weight for each label, and a label's own feature has one weight.

    Own features are how a roleset that training never met profits from those that it did.
    """

    shared: Sequence[str] = ()
    own: Mapping[str, Sequence[str]] = {}


# A feature template (a function that gives `LabelFeatures`) and its arguments. The same ones recur,
# so their scores are cached.
Template = tuple[Any, ...]


def features_of(template: Template) -> LabelFeatures:
    features: LabelFeatures = template[0](*template[1:])
    return features


class LinearClassifier:
    """Scores a fixed list of labels with the weights of a table in `resources/`.

    The labels' scores lie side by side in one integer, so that one addition serves them all.
    """

    def __init__(self, labels: Iterable[str], table: str) -> None:
        self._table = table
        self._shifts = {label: _BITS * place for place, label in enumerate(labels)}
        self._zeros = sum(_ZERO << shift for shift in self._shifts.values())
        self._pack = cache(self._pack_cell)
        self._cached = lru_cache(maxsize=1 << 16)(
            lambda template: self._weigh(features_of(template))
        )

    def scores(self, choice: "Choice") -> dict[str, int]:
        total = sum(map(self._cached, choice.templates), self._zeros + self._weigh(choice.features))
        shifts = self._shifts
        return {label: (total >> shifts[label] & _MASK) - _ZERO for label in choice.labels}

    def _weigh(self, features: LabelFeatures) -> int:
        find = load_pairs(self._table).get
        total = sum(map(self._pack, filter(None, map(find, features.shared))))
        for label, own in features.own.items():
            total += sum(map(_own_weight, filter(None, map(find, own)))) << self._shifts[label]
        return total

    def _pack_cell(self, cell: str) -> int:
        shifts, total = self._shifts, 0
        for pair in cell.split():
            label, _, weight = pair.rpartition("=")
            if label in shifts:
                total += int(weight) << shifts[label]
        return total


class Choice(NamedTuple):
    """One thing to classify: the labels that it may get, and its features."""

    classifier: LinearClassifier
    labels: Sequence[str]  # some or all of the classifier's
    templates: Sequence[Template]
    features: LabelFeatures  # those that recur too seldom to be worth a template


def scores(choice: Choice) -> dict[str, int]:
    """Each label's score, in units of `LOG_ODDS_UNIT`."""
    return choice.classifier.scores(choice)


def look_up(table: str, key: str) -> dict[str, int]:
    """The named numbers that a table holds under `key`. Callers must not change them."""
    return _numbers(load_pairs(table).get(key, ""))


@cache
def _numbers(cell: str) -> dict[str, int]:
    parts = cell.replace("=", " ").split()
    return dict(zip(parts[::2], map(int, parts[1::2]), strict=True))


@cache
def _own_weight(cell: str) -> int:
    return _numbers(cell)[ANY_LABEL]
