"""A row as plain values, which CSV, JSON lines and Python all show. docs/tables.md has the keys."""

import csv
import io
from collections.abc import Iterable, Mapping
from decimal import Decimal

from impar.tables.evidence import Evidence
from impar.tables.rows import Row
from impar.tables.schema import Schema
from impar.writers.csv import defused
from impar.writers.jsonl import one_line, rounded

VERSION = 1


def as_dict(row: Row, schema: Schema) -> dict[str, object]:
    """Every field of the schema, with None for an empty one."""
    values: dict[str, object] = {"document": row.document, "status": row.status or None}
    for column, cell in row.cells.items():
        values[column] = cell.value.text
        if schema.columns[column] == "money" and (found := cell.value.sum):
            values[f"{column}_value"] = _number(found.value)
            values[f"{column}_currency"] = cell.currency or None
            values[f"{column}_per"] = found.per or None
    cells = {
        column: _place(cell.evidence)
        | {"origin": cell.origin, "confidence": rounded(cell.confidence)}
        for column, cell in row.cells.items()
    }
    values |= {
        "time": row.time and row.time[0],
        "date": row.date or None,
        "confidence": rounded(row.confidence),
        "sentences": list(row.sentences),
        "text": " ".join(filter(None, row.sentences.values())) or None,
        "evidence": {
            "mentions": [_place(mention) for mention in row.mentions],
            "cells": cells,
            "time": row.time and _place(row.time[1]),
        },
        "version": VERSION,
    }
    return {field: values.get(field) for field in schema.fields}


def csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(map(_csv_cell, values))
    return line.getvalue()


def _csv_cell(value: object) -> object:
    if isinstance(value, list):
        return " ".join(map(str, value))
    if isinstance(value, Mapping):
        return one_line(value)
    return defused(value) if isinstance(value, str) else value


def _number(value: Decimal | None) -> int | float | None:
    if value is None:
        return None
    return int(value) if value == value.to_integral_value() else float(value)


def _place(evidence: Evidence) -> dict[str, object]:
    characters = evidence.characters and list(evidence.characters)
    return {"sentence": evidence.sentence, "text": evidence.text, "characters": characters}
