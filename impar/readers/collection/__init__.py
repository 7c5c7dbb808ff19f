"""Collections: JSON lines, CSV or TSV with one document a record. See docs/batch.md."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from impar.files.limits import MAX_TEXT_LINE
from impar.readers.collection import delimited, json_lines
from impar.readers.collection.fields import Row, texts_of
from impar.readers.reading import Format, Reading
from impar.readers.text import TEXT
from impar.records import Document

_Rows = Callable[[Reading], Iterator[Row]]


def _format(
    names: tuple[str, ...],
    recognises: Callable[[Reading], bool],
    rows: _Rows,
    suffixes: tuple[str, ...],
) -> Format:
    return Format(
        names,
        recognises,
        partial(_read, rows),
        lambda reading: [text.name for text in texts_of(rows(reading), reading)],
        MAX_TEXT_LINE,
        suffixes,
        texts=lambda reading: texts_of(rows(reading), reading),
    )


def _read(rows: _Rows, reading: Reading) -> Iterator[Document]:
    options = replace(reading.options, input_format=None)
    for text in texts_of(rows(reading), reading):
        yield from TEXT.read(Reading(text, options, reading.on_skip, MAX_TEXT_LINE))


JSON_LINES = _format(("jsonl",), json_lines.recognises, json_lines.rows, json_lines.SUFFIXES)
DELIMITED = _format(("csv", "tsv"), delimited.recognises, delimited.rows, delimited.SUFFIXES)
