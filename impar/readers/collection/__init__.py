"""Collections: JSON, CSV or TSV with one document a record. See docs/batch.md."""

from collections.abc import Callable, Iterator
from functools import partial

from impar.documents import Document
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.collection import delimited, json_records
from impar.readers.collection.fields import RawRecord, read_text, texts_of
from impar.readers.json_values import SUFFIXES
from impar.readers.reading import Format, Reading

_Rows = Callable[[Reading], Iterator[RawRecord]]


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
    for text in texts_of(rows(reading), reading):
        yield from read_text(text, reading)


JSON = _format(("jsonl",), json_records.recognises, json_records.rows, SUFFIXES)
DELIMITED = _format(("csv", "tsv"), delimited.recognises, delimited.rows, delimited.SUFFIXES)
