"""The generated tables of `resources/lexicon/`."""

from bisect import bisect_left
from functools import cache

from impar.resources import RESOURCES

FOLDER = RESOURCES / "lexicon"


def rows(table: str, key: str) -> list[list[str]]:
    """The rows of a table that start with `key`, less that first cell."""
    lines = _sorted_lines(table)
    # A line feed sorts just after a tab, so the two bounds enclose every line of this key.
    found = lines[bisect_left(lines, f"{key}\t") : bisect_left(lines, f"{key}\n")]
    return [line.split("\t")[1:] for line in found]


def keys(table: str, prefix: str) -> list[str]:
    """The first cell of each row that starts with `prefix`."""
    lines = _sorted_lines(table)
    found = lines[bisect_left(lines, prefix) : bisect_left(lines, f"{prefix}\U0010ffff")]
    return [line.partition("\t")[0] for line in found]


@cache
def _sorted_lines(table: str) -> list[str]:
    """Only the rows that a text needs are ever cut into cells, so a table loads at once."""
    _header, *lines = (FOLDER / f"{table}.tsv").read_text(encoding="utf-8").splitlines()
    return lines
