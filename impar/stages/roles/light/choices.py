"""A linear model that chooses among options, and the tables of `resources/labeller/`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from impar.resources import RESOURCES

FOLDER = RESOURCES / "labeller"
NONE = "none"  # the option "not a predicate" or "not an argument"
ANY_OPTION = "*"
# Weights are whole numbers of this unit, so that their sums are the same on every machine.
LOG_ODDS_UNIT = 0.05

_BITS = 24  # for each option's score
_MASK, _ZERO = (1 << _BITS) - 1, 1 << _BITS - 1


class Features(NamedTuple):
    """A shared feature has a weight for each option, and an option's own feature has one weight.

    Own features are how a roleset that training never met profits from those that it did.
    """

    shared: Sequence[str] = ()
    own: Mapping[str, Sequence[str]] = {}


# A function that gives `Features`, and then its arguments. Clues recur, and each is weighed once.
Clue = tuple[Any, ...]


def features_of(clue: Clue) -> Features:
    template, *arguments = clue
    features: Features = template(*arguments)
    return features


class Scale:
    """Weighs features for a fixed list of options.

    The options' scores lie side by side in one integer, so that one addition serves them all.
    """

    def __init__(
        self, options: Iterable[str], table: str = "weights", folder: Path = FOLDER
    ) -> None:
        self._source = table, folder
        self._shifts = {option: _BITS * place for place, option in enumerate(options)}
        self._zeros = sum(_ZERO << shift for shift in self._shifts.values())
        self._pack = cache(self._pack_cell)
        self._recall = lru_cache(maxsize=1 << 16)(lambda clue: self._weigh(features_of(clue)))

    def scores(self, choice: "Choice") -> dict[str, int]:
        total = sum(map(self._recall, choice.clues), self._zeros + self._weigh(choice.features))
        shifts = self._shifts
        return {option: (total >> shifts[option] & _MASK) - _ZERO for option in choice.options}

    def _weigh(self, features: Features) -> int:
        find = _table(*self._source).get
        total = sum(map(self._pack, filter(None, map(find, features.shared))))
        for option, own in features.own.items():
            total += sum(map(_own_weight, filter(None, map(find, own)))) << self._shifts[option]
        return total

    def _pack_cell(self, cell: str) -> int:
        shifts, weights = self._shifts, _numbers(cell)
        return sum([weights[option] << shifts[option] for option in weights if option in shifts])


class Choice(NamedTuple):
    """A question to the model."""

    scale: Scale
    options: Sequence[str]  # some or all of the scale's
    clues: Sequence[Clue]
    features: Features  # those that recur too seldom to be worth a clue


def scores(choice: Choice) -> dict[str, int]:
    """Each option's score, in units of `LOG_ODDS_UNIT`."""
    return choice.scale.scores(choice)


def look_up(table: str, key: str) -> dict[str, int]:
    """The named numbers that a table holds under `key`. Callers must not change them."""
    return _counts(_table(table, FOLDER).get(key, ""))


@cache
def _table(name: str, folder: Path) -> dict[str, str]:
    text = (folder / f"{name}.tsv").read_text(encoding="utf-8")
    cells = text.replace("\t", "\n").split("\n")[2:-1]  # less the header
    return dict(zip(cells[::2], cells[1::2], strict=True))


def _numbers(cell: str) -> dict[str, int]:
    parts = cell.replace("=", " ").split()
    return dict(zip(parts[::2], map(int, parts[1::2]), strict=True))


_counts = cache(_numbers)


@cache
def _own_weight(cell: str) -> int:
    return _numbers(cell)[ANY_OPTION]
