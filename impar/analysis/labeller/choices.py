"""A linear model that chooses among options, and the tables of `resources/labeller/`."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from impar.resources import RESOURCES

FOLDER = RESOURCES / "labeller"
NONE = "none"  # the option "not a predicate" or "not an argument"
ANY_OPTION = "*"
# Weights are whole numbers of this unit, so that their sums are the same on every machine.
LOG_ODDS_UNIT = 0.05


class Choice(NamedTuple):
    """A question to the model.

    A shared feature has a weight for each option. An option's own feature has one weight, which is
    how a roleset that training never met profits from those that it did.
    """

    shared: Sequence[str]
    options: Mapping[str, Sequence[str]]


def scores(choice: Choice) -> dict[str, int]:
    """Each option's score, in units of `LOG_ODDS_UNIT`."""
    weights = _table("weights")
    totals = {
        option: sum([_numbers(cell)[ANY_OPTION] for cell in map(weights.get, own) if cell])
        for option, own in choice.options.items()
    }
    for cell in filter(None, map(weights.get, choice.shared)):
        for option, weight in _numbers(cell).items():
            if option in totals:
                totals[option] += weight
    return totals


def look_up(table: str, key: str) -> dict[str, int]:
    """The named numbers that a table holds under `key`. Callers must not change them."""
    return _numbers(_table(table).get(key, ""))


@cache
def _table(name: str) -> dict[str, str]:
    text = (FOLDER / f"{name}.tsv").read_text(encoding="utf-8")
    cells = text.replace("\t", "\n").split("\n")[2:-1]  # less the header
    return dict(zip(cells[::2], cells[1::2], strict=True))


@lru_cache(maxsize=1 << 15)
def _numbers(cell: str) -> dict[str, int]:
    pairs = (pair.split("=") for pair in cell.split())
    return {name: int(number) for name, number in pairs}
