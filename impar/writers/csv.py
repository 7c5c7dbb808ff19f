"""A table with one argument a row, as RFC 4180 has it, for spreadsheets and databases."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from impar.records import Argument, Detail, Event, ResolvedSentence
from impar.writers.jsonl import rounded

DETAIL: Detail = "participants"
VERSION = 1

_COLUMNS = (
    *("document", "event", "predicate", "lemma", "roleset", "predicate_sentence"),
    *("predicate_position", "predicate_start_char", "predicate_end_char"),
    *("role", "meaning", "event_role", "implicit", "text", "preposition", "entity", "confidence"),
    *("sentence", "head", "start", "end", "start_char", "end_char", "version"),
    # New columns go last, as programs may read the others by their positions.
    *("status", "status_confidence", "instance", "entity_id", "entity_confidence", "origin"),
    "sentence_text",
)
# What starts a formula, also in full width. Apostrophes count too, so that ours can be taken off.
_FORMULA = re.compile(r"['\s]*[=+\-@\t\r\uff1d\uff0b\uff0d\uff20]")

_Cell = str | float | None


def header() -> str:
    return f"{','.join(_COLUMNS)}\r\n"


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """The rows of each sentence. An event without arguments has one, so that it is not lost."""
    for resolved in sentences:
        rows = io.StringIO()
        writer = csv.DictWriter(rows, _COLUMNS)
        for event in resolved.events:
            shared = _event_cells(event)
            for own in list(map(_argument_cells, event.arguments)) or [{}]:
                writer.writerow({key: _defused(cell) for key, cell in (shared | own).items()})
        yield rows.getvalue()


def footer() -> str:
    return ""


def _event_cells(event: Event) -> dict[str, _Cell]:
    word = event.predicate
    start, end = word.characters or (None, None)
    return {
        "document": event.document,
        "event": event.name,
        "predicate": word.text,
        "lemma": event.lemma,
        "roleset": event.roleset,
        "predicate_sentence": word.sentence,
        "predicate_position": word.head,
        "predicate_start_char": start,
        "predicate_end_char": end,
        "version": VERSION,
        "status": event.status,
        "status_confidence": rounded(event.status_confidence),
        "instance": event.instance,
        "sentence_text": event.sentence,
    }


def _argument_cells(argument: Argument) -> dict[str, _Cell]:
    phrase = argument.phrase
    start, end = phrase.characters or (None, None)
    return {
        "role": argument.role,
        "meaning": argument.meaning,
        "event_role": argument.event_role,
        "implicit": "true" if argument.implicit else "false",
        "text": phrase.text,
        "preposition": argument.preposition,
        "entity": argument.entity,
        "confidence": rounded(argument.confidence),
        "sentence": phrase.sentence,
        "head": phrase.head,
        "start": phrase.start,
        "end": phrase.end,
        "start_char": start,
        "end_char": end,
        "entity_id": argument.entity_id,
        "entity_confidence": rounded(argument.entity_confidence),
        "origin": argument.origin,
    }


def _defused(cell: _Cell) -> _Cell:
    """Text that a spreadsheet would run gets the apostrophe that keeps it text."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
