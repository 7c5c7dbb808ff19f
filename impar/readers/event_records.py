"""Reads back the records of `--format events`, for the commands that take them as input."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from operator import attrgetter
from typing import Any, TypeVar, get_args

from impar.choices import Status
from impar.documents import Document
from impar.errors import ImparError, RecordError
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.json_values import REMEDY, SUFFIXES, json_values, read_items
from impar.readers.line_ends import numbered_lines
from impar.readers.reading import Format, Reading

Extent = tuple[int, int]  # a start and an exclusive end
_Value = TypeVar("_Value")

_VERSION = 1
_DECODER = json.JSONDecoder()
# Tools such as jq and pandas may have indented the records or sorted their keys.
_SIGNS = re.compile(r'"event_role"\s*:|"predicate"\s*:\s*\{')
_OTHER_OUTPUT = re.compile(r'"(filler|factors)"\s*:')
_ENOUGH = 40  # lines


@dataclass(frozen=True, slots=True)
class ArgumentRecord:
    """An argument as docs/outputs.md describes it."""

    event_role: str
    implicit: bool
    sentence: int
    start: int  # its first word
    characters: Extent | None
    in_sentence: Extent | None
    text: str
    preposition: str
    entity: str
    entity_id: int | None
    entity_confidence: float | None
    confidence: float | None


@dataclass(frozen=True, slots=True, eq=False)
class EventRecord:
    """An event as docs/outputs.md describes it. What an older release lacked is empty."""

    document: str
    document_date: str
    event: str
    word: str
    lemma: str
    sentence: int
    position: int
    characters: Extent | None
    in_sentence: Extent | None
    sentence_text: str
    sentence_characters: Extent | None
    status: str | None  # None for no event, and "" where the record does not say
    status_confidence: float | None
    instance: int | None
    arguments: Sequence[ArgumentRecord]


@dataclass(slots=True)
class SavedDocument(Document):
    """A document that was resolved by an earlier run. It has records in place of sentences."""

    records: Sequence[EventRecord] = ()


def parse_record(fields: Mapping[str, Any]) -> EventRecord:
    """From the plain values of a record."""
    if (version := _needed(fields, "version", int)) != _VERSION:
        cause = f"this record has version {version}, and impar reads {_VERSION}"
        raise ImparError(cause, "upgrade impar")
    predicate = _needed(fields, "predicate", dict)
    status = _optional(fields, "status", str)
    if status is not None and status not in get_args(Status):
        raise ImparError(f"there is no status {status!r}", f"use {', '.join(get_args(Status))}")
    return EventRecord(
        _needed(fields, "document", str),
        _optional(fields, "document_date", str) or "",
        _needed(fields, "event", str),
        _needed(predicate, "word", str),
        _needed(predicate, "lemma", str),
        _needed(predicate, "sentence", int),
        _needed(predicate, "position", int),
        _extent(predicate, "characters"),
        _extent(predicate, "in_sentence"),
        _optional(fields, "sentence", str) or "",
        _extent(fields, "sentence_characters"),
        status if "status" in fields else "",
        _probability(fields, "status_confidence"),
        _optional(fields, "instance", int),
        [_argument(each) for each in _needed(fields, "arguments", list)],
    )


def _argument(fields: object) -> ArgumentRecord:
    if not isinstance(fields, dict) or (span := _extent(fields, "span")) is None:
        raise _unsound("arguments")
    return ArgumentRecord(
        _needed(fields, "event_role", str),
        _needed(fields, "implicit", bool),
        _needed(fields, "sentence", int),
        span[0],
        _extent(fields, "characters"),
        _extent(fields, "in_sentence"),
        _needed(fields, "text", str),
        _optional(fields, "preposition", str) or "",
        _needed(fields, "entity", str),
        _optional(fields, "entity_id", int),
        _probability(fields, "entity_confidence"),
        _probability(fields, "confidence"),
    )


def _optional(fields: Mapping[str, Any], key: str, kind: type[_Value]) -> _Value | None:
    value = fields.get(key)
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)  # pandas writes 3.0 in a column that has nulls
    if value is not None and not isinstance(value, kind):
        raise _unsound(key)
    return value


def _needed(fields: Mapping[str, Any], key: str, kind: type[_Value]) -> _Value:
    if (value := _optional(fields, key, kind)) is None:
        raise _unsound(key)
    return value


def _extent(fields: Mapping[str, Any], key: str) -> Extent | None:
    match fields.get(key):
        case None:
            return None
        case [int(start), int(end)]:
            return start, end
    raise _unsound(key)


def _probability(fields: Mapping[str, Any], key: str) -> float | None:
    value = fields.get(key)
    if value is not None and not (isinstance(value, int | float) and 0 <= value <= 1):
        raise _unsound(key)
    return value


def _unsound(key: str) -> ImparError:
    remedy = "save the records with: impar resolve --format events"
    return ImparError(f"this event record has no valid {key!r}", remedy)


def _recognises(reading: Reading) -> bool:
    if not reading.options.takes_event_records:
        return False
    start = reading.first_line[1]
    if start in ("[", "{"):
        start = "".join(line for _, line in islice(reading.opening(), _ENOUGH))
    if not start:  # A text without predicates leaves an empty file.
        return reading.source.suffix in SUFFIXES
    is_json = start.startswith(("{", "["))
    return is_json and bool(_SIGNS.search(start)) and not _OTHER_OUTPUT.search(start)


def _records(reading: Reading) -> Iterator[tuple[int, EventRecord]]:
    lines = numbered_lines(reading.chunks())
    for line, fields, fault, _ in read_items(
        lines, lambda text: json_values(text, _DECODER), reading.place
    ):
        try:
            if fault:
                raise ImparError(fault, REMEDY)
            record = parse_record(fields)
        except ImparError as error:
            placed = RecordError(error.cause, error.remedy, reading.place, line)
            if not reading.options.keep_going:
                raise placed from None
            reading.on_skip(placed)
        else:
            yield line, record


def _read(reading: Reading) -> Iterator[Document]:
    seen = set()
    for name, group in groupby(_records(reading), lambda numbered: numbered[1].document):
        lines, records = zip(*group, strict=True)
        places = {(record.sentence, record.position, record.event) for record in records}
        if name in seen or len(places) < len(records):
            cause = f"the records of {name!r} are scattered, or are those of two documents"
            remedy = "keep a document's records together, and give each document its own name"
            raise ImparError(cause, remedy, reading.place, lines[0])
        seen.add(name)
        ordered = sorted(records, key=attrgetter("sentence", "position"))
        yield SavedDocument(name, iter(()), records=ordered)


def _document_names(reading: Reading) -> list[str]:
    return list(dict.fromkeys(record.document for _, record in _records(reading)))


EVENT_RECORDS = Format((), _recognises, _read, _document_names, MAX_TEXT_LINE)
