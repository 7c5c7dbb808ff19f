"""Tells an earlier output of `impar resolve`, which a run may replace, from the files of people."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from pathlib import Path

from impar.errors import ImparError
from impar.files.decoding import read_lines
from impar.files.output import start_of
from impar.files.sources import PathSource
from impar.readers.own_output import starts_as_output

_JUDGED = re.compile(rb'"(reviewed|rejected)"\s*:\s*true')
_FILLER_COMMENT = re.compile(rb"\A# implicit_argument_\d+ = ")
_ADDED_COMMENTS = ("# newdoc id", "# sent_index")
_LINES_FORMAT = re.compile(r"\S+:\d+:\d+:0 ")


def is_earlier_output(path: Path, inputs: Iterable[PathSource] = ()) -> bool:
    """Whether the file is in a format of ours, and is neither a review nor gold."""
    start = start_of(path)
    if not starts_as_output(start):
        return _has_line(path, _FILLER_COMMENT) or _only_repeats(path, inputs)
    if start.startswith("{"):
        return not _has_line(path, _JUDGED)
    if _LINES_FORMAT.match(start):
        # Gold differs only in that it names the head before all the words.
        pointers = start.partition("\n")[0].split()[3:]
        return len(set(pointers)) == len(pointers)
    return True


def _has_line(path: Path, pattern: re.Pattern[bytes]) -> bool:
    with path.open("rb") as stream:
        return any(map(pattern.search, stream))


def _only_repeats(path: Path, inputs: Iterable[PathSource]) -> bool:
    """CoNLL output without a filler has no mark of ours, but it holds nothing but the input."""
    given = chain.from_iterable(_rows(source) for source in inputs if not source.is_pipe)
    try:
        return all(a == b for a, b in zip_longest(_rows(PathSource(path)), given))
    except ImparError:
        return False


def _rows(source: PathSource) -> Iterator[str]:
    lines = (line for _, line in read_lines(source))
    return (line for line in lines if line.strip() and not line.startswith(_ADDED_COMMENTS))
