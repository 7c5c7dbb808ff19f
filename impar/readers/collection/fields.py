"""From the rows of a collection, whatever their syntax, to texts with their ids."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from impar.documents import Document
from impar.errors import ImparError, RecordError
from impar.files.limits import MAX_ID, MAX_RECORD, MAX_TEXT_LINE
from impar.files.sources import StringSource
from impar.readers.conll.table import quote
from impar.readers.reading import Reading
from impar.readers.text import TEXT

DEFAULT_ID = "id"

_FIRST_ROWS = 20  # if none of these has a text, the fault is the file's and not a record's
_LISTED = 30  # fields in a message
_KINDS: dict[type, str] = {list: "a list", dict: "an object", bool: "true or false"}
_UNFIT_FOR_A_NAME = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")

Fields = Mapping[str, object]  # a number is a string, as it was written


class NoFieldError(ImparError):
    """The field that an option names is not there."""


class RawRecord(NamedTuple):
    """A record as the syntax gives it."""

    line: int  # where it starts
    fields: Fields | RecordError


def texts_of(rows: Iterator[RawRecord], reading: Reading) -> Iterator[StringSource]:
    """The text of each record, named by its id or else by its file and line."""
    text_field, id_field = reading.options.text_field, reading.options.id_field
    opening = _up_to_a_text(rows, reading)
    if not opening:
        return
    first = opening[-1].fields
    assert not isinstance(first, RecordError)
    needs_ids = id_field is not None or find(first, DEFAULT_ID) is not None
    date_field = reading.options.date_field
    for option, wanted in (("--id-field", id_field), ("--date-field", date_field)):
        if wanted is not None and find(first, wanted) is None:
            raise lacks(first, wanted, option, reading.place, opening[-1].line)
    lines: dict[str, int] = {}  # of each id so far
    previous = rank = 0  # A list may have all its records on one line.
    for line, fields in chain(opening, rows):
        previous, rank = line, rank + 1 if line == previous else 1
        try:
            if isinstance(fields, RecordError):
                raise fields
            text = _value(fields, text_field, "--text-field")
            if needs_ids or find(fields, DEFAULT_ID):
                name = _checked_id(_value(fields, id_field or DEFAULT_ID, "--id-field"))
            else:
                name = f"{reading.name}-{line}" + (f"-{rank}" if rank > 1 else "")
            source = StringSource(text, name, f"{reading.place}:{line}", _date(fields, date_field))
            _check_text(source, reading)
            if name in lines:
                cause = f"the id {quote(name)} is already that of line {lines[name]}"
                raise ImparError(cause, "make the ids unique, or name others with --id-field")
        except ImparError as error:
            placed = RecordError(error.cause, error.remedy, reading.place, line)
            if not reading.options.keep_going:
                raise placed from None
            reading.on_skip(placed)
        else:
            lines[name] = line
            yield source


def read_text(text: StringSource, collection: Reading) -> Iterator[Document]:
    """The document of one record."""
    options = replace(collection.options, input_format=None)
    return TEXT.read(Reading(text, options, collection.on_skip, MAX_TEXT_LINE))


def find(names: Iterable[str], wanted: str) -> str | None:
    """The field that is called so, or failing that, so but for case and outer spaces."""
    alike = [name for name in names if name.strip().casefold() == wanted.strip().casefold()]
    return wanted if wanted in alike else next(iter(alike), None)


def _up_to_a_text(rows: Iterator[RawRecord], reading: Reading) -> list[RawRecord]:
    """The rows as far as the first with a text. Even --keep-going stops at a wrong field."""
    wanted, opening = reading.options.text_field, []
    for row in islice(rows, _FIRST_ROWS):
        opening.append(row)
        if not isinstance(row.fields, RecordError) and find(row.fields, wanted) is not None:
            return opening
    for line, fields in opening[:1]:
        if isinstance(fields, RecordError):
            raise ImparError(fields.cause, fields.remedy, reading.place, line)
        raise lacks(fields, wanted, "--text-field", reading.place, line)
    return []


def _value(fields: Fields, wanted: str, option: str) -> str:
    name = wanted if wanted in fields else find(fields, wanted)
    if name is None:
        raise lacks(fields, wanted, option)
    value = "" if fields[name] is None else fields[name]
    if not isinstance(value, str):
        kind = _KINDS[type(value)]
        raise ImparError(f"the field {quote(name)} is {kind}", f"give {option} one with a string")
    return value


def _date(fields: Fields, wanted: str | None) -> str:
    if wanted is None or find(fields, wanted) is None:
        return ""
    return _value(fields, wanted, "--date-field").strip()


def _checked_id(value: str) -> str:
    name, remedy = value.strip(), "mend it, or name other ids with --id-field"
    if not name:
        raise ImparError("this record's id is empty", remedy)
    if len(name) > MAX_ID:
        raise ImparError(f"the id is past the limit of {MAX_ID:,} characters", remedy)
    if _UNFIT_FOR_A_NAME.search(name):
        raise ImparError(f"the id {quote(name)} has a line break or a control character", remedy)
    return name


def _check_text(source: StringSource, reading: Reading) -> None:
    """A bad text fails now, while it can be skipped, and before a worker loses its line."""
    if len(source.text) > MAX_RECORD:
        cause = f"the text is past the limit of {MAX_RECORD:,} characters"
        raise ImparError(cause, "split it, or save it as a file of its own")
    source.open()
    if reading.options.markup:
        for document in read_text(source, reading):
            deque(document.segments or (), maxlen=0)


def lacks(
    fields: Fields, wanted: str, option: str, place: str | None = None, line: int | None = None
) -> ImparError:
    names = [quote(name) for name, value in fields.items() if not isinstance(value, dict)]
    listed = ", ".join(names[:_LISTED]) + (", ..." if names[_LISTED:] else "")
    remedy = f"give {option} one of: {listed}" if names else "this record has none"
    return NoFieldError(f"there is no field {quote(wanted)}", remedy, place, line)
