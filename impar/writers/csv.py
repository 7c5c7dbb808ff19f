"""A table with one argument a row, as RFC 4180 has it, for spreadsheets and databases.

It is the event record made flat: a column has the value of the key of its name, unless it is given
another below.
"""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from impar.records import Detail, ResolvedSentence
from impar.writers.events import as_record

DETAIL: Detail = "participants"
VERSION = 1

_COLUMNS = (
    *("document", "event", "predicate", "lemma", "roleset", "predicate_sentence"),
    *("predicate_position", "predicate_start_char", "predicate_end_char"),
    *("role", "meaning", "event_role", "implicit", "text", "preposition", "entity", "confidence"),
    *("sentence", "head", "start", "end", "start_char", "end_char", "version"),
    # New columns go last, as programs may read the others by their positions.
    *("status", "status_confidence", "instance", "entity_id", "entity_confidence", "origin"),
    *("sentence_text", "document_date"),
)
# What starts a formula, also in full width. Apostrophes count too, so that ours can be taken off.
_FORMULA = re.compile(r"['\s]*[=+\-@\t\r\uff1d\uff0b\uff0d\uff20]")

_Record = dict[str, Any]


def header() -> str:
    return f"{','.join(_COLUMNS)}\r\n"


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """The rows of each sentence. An event without arguments has one, so that it is not lost."""
    for resolved in sentences:
        rows = io.StringIO()
        writer = csv.writer(rows)
        for record in map(as_record, resolved.events):
            shared = _event_cells(record)
            for own in list(map(_argument_cells, record["arguments"])) or [{}]:
                cells = shared | own
                writer.writerow([defused(cells.get(column)) for column in _COLUMNS])
        yield rows.getvalue()


def footer() -> str:
    return ""


def _event_cells(record: _Record) -> _Record:
    predicate = record["predicate"]
    start, end = predicate.get("characters", (None, None))
    return record | {
        "version": VERSION,
        "predicate": predicate["word"],
        "lemma": predicate["lemma"],
        "roleset": predicate["roleset"],
        "predicate_sentence": predicate["sentence"],
        "predicate_position": predicate["position"],
        "predicate_start_char": start,
        "predicate_end_char": end,
        "sentence_text": record["sentence"],
        "sentence": None,  # That column has the number of an argument's sentence.
    }


def _argument_cells(argument: _Record) -> _Record:
    (start, end), characters = argument["span"], argument.get("characters", (None, None))
    return argument | {
        "implicit": "true" if argument["implicit"] else "false",
        "start": start,
        "end": end,
        "start_char": characters[0],
        "end_char": characters[1],
    }


def defused(cell: object) -> object:
    """Text that a spreadsheet would run gets the apostrophe that keeps it text."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
