"""A JSON object for each record. A field within another has a dotted name, as in `meta.id`."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice

from impar.errors import RecordError
from impar.readers.collection.fields import RawRecord
from impar.readers.json_values import REMEDY, SUFFIXES, json_values, read_items
from impar.readers.line_ends import numbered_lines
from impar.readers.reading import Reading

_START = re.compile(r"""(\[\s*)?\{\s*("|'\w+':)""")
# Numbers stay as they were written: 1.10 and 1.1 are two ids.
_DECODER = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False
)


def recognises(reading: Reading) -> bool:
    start = reading.first_line[1]
    if start in ("[", "{", "[{", "[ {"):  # The first key is on the next line, or the one after.
        start = "".join(line for _, line in islice(reading.opening(), 3))
    return bool(_START.match(start)) or (reading.source.suffix in SUFFIXES and start != "")


def rows(reading: Reading) -> Iterator[RawRecord]:
    parse = partial(json_values, decoder=_DECODER)
    for line, fields, fault, _ in read_items(
        numbered_lines(reading.chunks()), parse, reading.place
    ):
        yield RawRecord(line, RecordError(fault, REMEDY) if fault else _flattened(fields) | fields)


def _flattened(record: dict[str, object]) -> dict[str, object]:
    fields = list(record.items())
    for name, value in fields:  # The list grows on the way.
        if isinstance(value, dict):
            fields += [(f"{name}.{inner}", each) for inner, each in value.items()]
    return dict(fields)
