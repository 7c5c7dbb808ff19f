"""Tells an earlier output of `impar resolve`, which a run may replace, from the files of people."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from pathlib import Path

from impar.errors import ImparError
from impar.files.decoding import read_lines
from impar.files.output import start_of
from impar.files.sources import PathSource
from impar.readers import ReadOptions, document_names
from impar.readers.own_output import starts_as_output

_JUDGED = re.compile(rb'"(reviewed|rejected)"\s*:\s*true')
_FILLER_COMMENT = re.compile(rb"\A# implicit_argument_\d+ = (\{.*)")
_ADDED_COMMENTS = ("# newdoc id", "# sent_index")
_LINES_FORMAT = re.compile(r"\S+:\d+:\d+:0 ")


def is_earlier_output(path: Path) -> bool:
    """Whether the file is in a format of ours other than CoNLL, and is no review or gold."""
    start = start_of(path)
    if not starts_as_output(start):
        return False
    if start.startswith("{"):
        return _search(path, _JUDGED) is None
    if _LINES_FORMAT.match(start):
        # Gold differs only in that it names the head before all the words.
        pointers = start.partition("\n")[0].split()[3:]
        return len(set(pointers)) == len(pointers)
    return True


def is_earlier_conll(path: Path, inputs: Sequence[PathSource], options: ReadOptions) -> bool:
    """CoNLL output is good input too, so it counts only if it was made from these inputs."""
    files = [source for source in inputs if not source.is_pipe]
    try:
        if comment := _search(path, _FILLER_COMMENT):
            name = json.loads(comment[1])["document"]
            return len(files) < len(inputs) or any(
                name in document_names(f, options) for f in files
            )
        # Without a filler it has no mark of ours, but it holds nothing that the inputs lack.
        given = chain.from_iterable(_rows(source, options.encoding) for source in files)
        return all(a == b for a, b in zip_longest(_rows(PathSource(path), "utf-8"), given))
    except (ImparError, ValueError, KeyError):
        return False


def _search(path: Path, pattern: re.Pattern[bytes]) -> re.Match[bytes] | None:
    with path.open("rb") as stream:
        return next(filter(None, map(pattern.search, stream)), None)


def _rows(source: PathSource, encoding: str) -> Iterator[str]:
    lines = (line for _, line in read_lines(source, encoding))
    return (line for line in lines if line.strip() and not line.startswith(_ADDED_COMMENTS))
