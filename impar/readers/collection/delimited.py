"""A table with a header: CSV and TSV, as spreadsheets, databases and scripts write them."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from impar.errors import ImparError, RecordError
from impar.files.decoding import split_lines
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.collection.fields import DEFAULT_ID, Row, find
from impar.readers.conll.table import quote
from impar.readers.options import ReadOptions
from impar.readers.reading import Reading

SUFFIXES = (".csv", ".tsv")

_DELIMITERS = "\t,;|"
_NO_DELIMITER = "\0"  # for a single column; no text has it
_TITLE_LINES = 10  # at most, above the header
# Some name CoNLL files *.tsv. A row starts with its number, and a header does not.
_CONLL_START = re.compile(r'"?(\S*_)?\d+"?(\s+\S+){5}|"?\d+"?([,;][^,; ]*){6}')
_QUOTING = 'put a text in double quotes, and write each quote within it as ""'


class _Header(NamedTuple):
    line: int
    names: list[str]
    delimiter: str

    @property
    def is_padded(self) -> bool:
        """Whether a space follows each delimiter, as when a table is typed."""
        return len(self.names) > 1 and all(name.startswith(" ") for name in self.names[1:])


def recognises(reading: Reading) -> bool:
    """Under another name than *.csv or *.tsv, it takes a header that prose would not have."""
    number, start = reading.first_line
    if _CONLL_START.match(start):
        return False
    if reading.source.suffix in SUFFIXES:
        return start != ""
    options = reading.options
    header = _header([(number, start)], options.text_field)
    if header is None or find(header.names, options.text_field) is None:
        return False
    is_asked_for = options.text_field != ReadOptions.text_field or options.id_field is not None
    is_plain = len(header.names) > 1 and all(name.split() == [name] for name in header.names)
    return is_asked_for or is_plain or find(header.names, DEFAULT_ID) is not None


def rows(reading: Reading) -> Iterator[Row]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TEXT_LINE))
    lines = enumerate(split_lines(reading.chunks()), 1)
    seen: list[tuple[int, str]] = []
    header = _header(islice(_noted(lines, seen), _TITLE_LINES), reading.options.text_field)
    if header is None:
        if any(line.strip() for _, line in chain(seen, lines)):
            raise ImparError(
                "this table has no header", "name its columns in line 1", reading.place
            )
        return
    _check_names(header, reading)
    for number, cells in _records(chain(seen[header.line :], lines), header):
        if isinstance(cells, RecordError):
            yield Row(number, cells)
        elif any(map(str.strip, cells[len(header.names) :])):
            cause = f"this row has {len(cells)} cells, and the header has {len(header.names)}"
            yield Row(number, RecordError(cause, _QUOTING))
        elif any(map(str.strip, cells)):
            yield Row(number, dict(zip(map(str.strip, header.names), cells, strict=False)))


def _header(lines: Iterable[tuple[int, str]], text_field: str) -> _Header | None:
    """The first line that names the text or has several cells. A title may precede it."""
    lone = None
    for number, line in lines:
        readings = [_Header(number, _cells(line, each), each) for each in _DELIMITERS]
        best = max(readings, key=lambda each: (bool(find(each.names, text_field)), len(each.names)))
        filled = sum(1 for name in best.names if name.strip())
        if len(best.names) == 1:
            best = best._replace(delimiter=_NO_DELIMITER)
        if find(best.names, text_field):
            return best
        if filled > 1 and not line.startswith("#"):
            return lone if lone and lone.line == number - 1 and " " not in lone.names[0] else best
        if filled and not lone and not line.startswith(("sep=", "#")):
            lone = best
    return lone


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line.rstrip("\r\n")], delimiter=delimiter))


def _noted(
    lines: Iterator[tuple[int, str]], seen: list[tuple[int, str]]
) -> Iterator[tuple[int, str]]:
    for line in lines:
        seen.append(line)
        yield line


def _check_names(header: _Header, reading: Reading) -> None:
    names = [name.strip() for name in header.names]
    for wanted in (reading.options.text_field, reading.options.id_field or DEFAULT_ID):
        if (name := find(names, wanted)) is not None and names.count(name) > 1:
            cause = f"several columns are called {quote(name)}"
            raise ImparError(cause, "rename all but one", reading.place, header.line)


def _records(
    lines: Iterator[tuple[int, str]], header: _Header
) -> Iterator[tuple[int, list[str] | RecordError]]:
    """Each record's cells. A stray quote costs one line, not all those that it would swallow."""
    again: deque[tuple[int, str]] = deque()
    taken: list[tuple[int, str]] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, None):
            taken.append(line)
            yield line[1]

    while True:
        taken.clear()
        reader = csv.reader(
            feed(), delimiter=header.delimiter, skipinitialspace=header.is_padded, strict=True
        )
        try:
            cells = next(reader, None)
        except csv.Error:
            (number, line), *swallowed = taken
            again.extendleft(reversed(swallowed))
            if header.delimiter == "\t":  # Many write TSV without any quoting.
                yield number, line.rstrip("\r\n").split("\t")
            else:
                yield number, RecordError("a quote in this row does not end its cell", _QUOTING)
            continue
        if cells is None:
            return
        yield taken[0][0], cells
