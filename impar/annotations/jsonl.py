"""Predictions in the `jsonl` format that `impar resolve` writes."""

import json
from typing import Any, TypeVar

from impar.annotations.gold import Prediction, check_version, span
from impar.annotations.lines import parse_role
from impar.errors import ImparError

_REMEDY = "give one filler a line, as `impar resolve --format jsonl` writes them"
_Value = TypeVar("_Value")


def parse_prediction(line: str) -> Prediction:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise ImparError("this line is not a whole JSON object", _REMEDY)
    check_version(str(_field(record, "version", int, 1)))
    slot = (
        _field(record, "document", str),
        _field(record, "predicate.sentence", int),
        _field(record, "predicate.position", int),
        parse_role(_field(record, "role", str)),
    )
    bounds = _field(record, "filler.span", list)
    if list(map(type, bounds)) != [int, int]:
        raise ImparError("filler.span is not two whole numbers", "write [start, end]")
    mention = span(
        _field(record, "filler.sentence", int), _field(record, "filler.head", int), *bounds
    )
    lemma, origin = _field(record, "predicate.lemma", str, ""), _field(record, "origin", str, "")
    return Prediction(slot, lemma, mention, origin)


def _field(record: Any, path: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    for key in path.split("."):
        record = record.get(key) if isinstance(record, dict) else None
    if record is None and default is not None:
        return default
    if type(record) is not kind or (isinstance(record, int) and record < 0):
        fault = "is missing" if record is None else f"cannot be {json.dumps(record)[:60]}"
        raise ImparError(f"{path} {fault}", _REMEDY)
    return record
