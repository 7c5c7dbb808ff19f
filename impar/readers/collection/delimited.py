"""A table with a header: CSV and TSV, as spreadsheets, databases and scripts write them."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile, islice, tee
from typing import NamedTuple

from impar.errors import ImparError, RecordError
from impar.files.decoding import split_lines
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.collection.fields import DEFAULT_ID, RawRecord, find, lacks
from impar.readers.conll.table import quote
from impar.readers.options import ReadOptions
from impar.readers.reading import Reading

SUFFIXES = (".csv", ".tsv")

_DELIMITERS = "\t,;|"
_NO_DELIMITER = "\0"  # for a single column; no text has it
_TOP = 10  # lines, within which the header starts
# Some name CoNLL files *.tsv. A row starts with its number, and a header does not.
_CONLL_START = re.compile(r'"?(\S*_)?\d+(-\d+)?"?(\s+\S+){5}|"?\d+"?([,;][^,; ]*){6}')
_QUOTING = 'put a text in double quotes, and write each quote within it as ""'

_Lines = Iterator[tuple[int, str]]


class _Header(NamedTuple):
    line: int
    names: list[str]
    delimiter: str

    @property
    def width(self) -> int:
        """Without the empty cells that a spreadsheet adds at the end."""
        return max((n for n, name in enumerate(self.names, 1) if name.strip()), default=0)

    @property
    def is_spaced(self) -> bool:
        """Whether a space follows each delimiter, as in prose, or in a table that was typed."""
        return all(name.startswith(" ") for name in self.names[1 : self.width])


def recognises(reading: Reading) -> bool:
    """Under another name than *.csv or *.tsv, it takes a header that prose would not have."""
    (number, start), options = reading.first_line, reading.options
    is_named, may_be_conll = reading.source.suffix in SUFFIXES, _CONLL_START.match(start)
    if not start or (may_be_conll and not is_named):
        return False
    if is_named and not may_be_conll:
        return True
    header = _header(dropwhile(lambda line: line[0] < number, reading.opening()), options)
    if header is None or find(header.names, options.text_field) is None:
        return False
    if is_named:  # Its first line is a row of CoNLL, or a title that starts with a number.
        return not _CONLL_START.match(header.delimiter.join(header.names))
    if options.text_field != ReadOptions.text_field or options.id_field is not None:
        return True
    if header.is_spaced and find(header.names, DEFAULT_ID) is None:
        return False
    if header.line > number:
        cause = "this may be the header of a table with a title, or a line of a text"
        raise ImparError(cause, "give --input-format csv or text", reading.place, header.line)
    return True


def rows(reading: Reading) -> Iterator[RawRecord]:
    lines, top = tee(enumerate(split_lines(reading.chunks()), 1))
    header = _header(top, reading.options)
    del top  # It would keep every line in memory.
    if header is None:
        if any(line.strip() for _, line in lines):
            remedy = f"name its columns within the first {_TOP} lines"
            raise ImparError("this table has no header", remedy, reading.place)
        return
    names = [name.strip() for name in header.names]
    _check_names(names, header.line, reading)
    records = _records(islice(lines, header.line - 1, None), header)
    del lines
    for number, cells in islice(records, 1, None):
        if isinstance(cells, RecordError):
            yield RawRecord(number, cells)
        elif any(map(str.strip, cells[len(names) :])):
            cause = f"this row has {len(cells)} cells, and the header has {len(names)}"
            yield RawRecord(number, RecordError(cause, _QUOTING))
        elif any(map(str.strip, cells)):
            yield RawRecord(number, dict(zip(names, cells, strict=False)))


def _header(lines: _Lines, options: ReadOptions) -> _Header | None:
    """The first row that names the text, or else the likeliest header, for a message to list."""
    title = other = None
    for row in _possible_headers(lines, options.text_field):
        if find(row.names, options.text_field):
            # Under a row of as many cells, the word "text" is more likely a value than a name.
            has_ids = find(row.names, options.id_field or DEFAULT_ID)
            if has_ids or other is None or other.width < row.width:
                return row
        if not row.is_spaced and sum(1 for name in row.names if name.strip()) > 1:
            other = other or row
        elif row.width:
            title = title or row
    return other or title


def _possible_headers(lines: _Lines, text_field: str) -> Iterator[_Header]:
    """The row that starts at each of the first lines, under the delimiter that suits it best."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_TEXT_LINE))
    for _ in range(_TOP):
        lines, *copies = tee(lines, 1 + len(_DELIMITERS))
        if (first := next(lines, None)) is None:
            return
        readings = [_Header(first[0], [], _NO_DELIMITER)]
        for copy, delimiter in zip(copies, _DELIMITERS, strict=True):
            reader = csv.reader((line for _, line in islice(copy, _TOP)), delimiter=delimiter)
            with suppress(csv.Error):
                names = next(reader, [])
                readings.append(_Header(first[0], names, delimiter if names[1:] else _NO_DELIMITER))
        yield max(readings, key=lambda row: (bool(find(row.names, text_field)), len(row.names)))


def _check_names(names: list[str], line: int, reading: Reading) -> None:
    text_field = reading.options.text_field
    if find(names, text_field) is None:
        raise lacks(dict.fromkeys(names), text_field, "--text-field", reading.place, line)
    for wanted in (text_field, reading.options.id_field or DEFAULT_ID):
        if (name := find(names, wanted)) is not None and names.count(name) > 1:
            cause = f"several columns are called {quote(name)}"
            raise ImparError(cause, "rename all but one", reading.place, line)


def _records(lines: _Lines, header: _Header) -> Iterator[tuple[int, list[str] | RecordError]]:
    """Each record's cells. A stray quote costs one line, not all those that it would swallow."""
    has_tabs, is_typed = header.delimiter == "\t", header.width > 1 and header.is_spaced
    while True:
        lines, ahead = tee(lines)
        if (first := next(lines, None)) is None:
            return
        number, line = first
        texts = (text for _, text in ahead)
        reader = csv.reader(
            texts, delimiter=header.delimiter, skipinitialspace=is_typed, strict=True
        )
        try:
            cells = next(reader)
        except csv.Error:
            if has_tabs:  # TSV needs no quoting, so these quotes are the text's own.
                yield number, line.rstrip("\r\n").split("\t")
            else:
                yield number, RecordError("a quote in this row does not end its cell", _QUOTING)
            continue
        further = [text for _, text in islice(lines, reader.line_num - 1)]
        if has_tabs and _are_rows(further, len(header.names)):
            cause = (
                f"a quote in this row may be part of its text, or open a cell that takes in the "
                f"rows down to line {number + len(further)}"
            )
            yield number, RecordError(cause, f"save the table as CSV, or {_QUOTING}")
        else:
            yield number, cells


def _are_rows(lines: list[str], width: int) -> bool:
    """Whether the further lines of a quoted cell would each be a whole row of TSV."""
    rows = [line.split("\t") for line in lines if line.strip()]
    return bool(rows) and all(len(cells) == width and cells[0] for cells in rows)
