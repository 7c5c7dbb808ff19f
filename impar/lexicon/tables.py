"""The generated tables of `resources/lexicon/`."""

from bisect import bisect_left
from functools import cache

from impar.resources import RESOURCES

FOLDER = RESOURCES / "lexicon"


def rows(table: str, key: str) -> list[list[str]]:
    """The rows of a table that start with `key`, less that first cell."""
    return [line.split("\t")[1:] for line in _lines_from(table, f"{key}\t")]


def has_rows(table: str, key: str) -> bool:
    return bool(_lines_from(table, f"{key}\t"))


def keys(table: str, prefix: str) -> list[str]:
    """The first cell of each row that starts with `prefix`."""
    return [line.partition("\t")[0] for line in _lines_from(table, prefix)]


def _lines_from(table: str, prefix: str) -> list[str]:
    lines = _sorted_lines(table)
    start = end = bisect_left(lines, prefix)
    while end < len(lines) and lines[end].startswith(prefix):
        end += 1
    return lines[start:end]


@cache
def _sorted_lines(table: str) -> list[str]:
    """Only the rows that a text needs are ever cut into cells, so a table loads at once."""
    _header, *lines = (FOLDER / f"{table}.tsv").read_text(encoding="utf-8").splitlines()
    return lines
