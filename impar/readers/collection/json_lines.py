"""A JSON object a line. A field within another has a dotted name, as in `meta.id`."""

import json
import re
from collections.abc import Iterator

from impar.errors import RecordError
from impar.files.decoding import split_lines
from impar.readers.collection.fields import Fields, Row
from impar.readers.reading import Reading

SUFFIXES = (".jsonl", ".ndjson")

_START = re.compile(r'(\[\s*)?\{\s*"')
_REMEDY = "give each record as an object on a line of its own, as `jq -c '.[]'` does for an array"
# Numbers stay as they were written: 1.10 and 1.1 are two ids.
_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)


def recognises(reading: Reading) -> bool:
    start = reading.first_line[1]
    return bool(_START.match(start)) or (reading.source.suffix in SUFFIXES and start != "")


def rows(reading: Reading) -> Iterator[Row]:
    for number, line in enumerate(split_lines(reading.chunks()), 1):
        # Files that were joined with `cat` keep their byte-order marks.
        if line := line.removeprefix("\ufeff").rstrip():
            yield Row(number, _fields(line))


def _fields(line: str) -> Fields | RecordError:
    if line.startswith("["):
        return RecordError("this line opens an array, and is not a JSON object", _REMEDY)
    try:
        record = _DECODER.decode(line)
        if not isinstance(record, dict):
            return RecordError("this line is not a JSON object", _REMEDY)
        return dict(_flattened(record, "")) | record
    except json.JSONDecodeError as error:
        cause = (
            f"this line is not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno})"
        )
        return RecordError(cause, _REMEDY)
    except RecursionError:
        return RecordError("this record is nested too deeply", "remove the fields that are")


def _flattened(record: dict[str, object], prefix: str) -> Iterator[tuple[str, object]]:
    for name, value in record.items():
        yield prefix + name, value
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
