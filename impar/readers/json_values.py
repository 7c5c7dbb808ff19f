"""The objects of a JSON file: one a line, or else indented, and alone or in a list."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from impar.errors import ImparError
from impar.files.limits import MAX_JSON, MAX_TEXT_LINE
from impar.readers.conll.table import quote

SUFFIXES = (".json", ".jsonl", ".ndjson")
REMEDY = "save it with json.dump, or as one object a line"

_BETWEEN = re.compile(r"[\s,\[\]]*")
# A line of JSON that was cut short is still a line of its own.
_ONE_LINE = re.compile(r'\{.*\}|\[.*\]|\{ ?".*[^{\[,]')


class Item(NamedTuple):
    """An object, or the fault that stands in its place."""

    line: int
    fields: dict[str, Any]
    fault: str = ""
    is_stray: bool = False  # text that was never meant as an object


# Gives the values in a text, each with the number of lines above it. Raises `JSONDecodeError`.
Parser = Callable[[str], Iterable[tuple[int, object]]]


def read_items(lines: Iterable[tuple[int, str]], parse: Parser, place: str) -> Iterator[Item]:
    """A bad line costs only itself. Within a list or an indented object, it ends the file."""
    for start, text in _pieces(lines, place):
        if not text.startswith(("{", "[")):
            yield Item(start, {}, f"{quote(text)} is not a JSON object", is_stray=True)
            continue
        try:
            for above, value in parse(text):
                if isinstance(value, dict):
                    yield Item(start + above, value)
                else:
                    yield Item(start + above, {}, f"{quote(str(value))} is not a JSON object")
        except json.JSONDecodeError as error:
            where = f"{error.msg.removesuffix(' at')} at column {error.colno}"
            cause = f"this is not valid JSON, or is cut short ({where})"
            if "\n" in text or text.startswith("["):
                raise ImparError(cause, REMEDY, place, start + error.lineno - 1) from None
            yield Item(start, {}, cause)


def json_values(text: str, decoder: json.JSONDecoder) -> Iterator[tuple[int, object]]:
    """A `Parser`. It decodes a list item by item, so that each has its line."""
    above = start = end = 0
    while (between := _BETWEEN.match(text, end)) and between.end() < len(text):
        above += text.count("\n", start, between.end())
        start = between.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError:
            raise
        except (RecursionError, ValueError):
            raise json.JSONDecodeError("Nested too deeply, or too long", text, start) from None
        if end - start > MAX_TEXT_LINE:
            cause = f"An object is past the limit of {MAX_TEXT_LINE:,} characters"
            raise json.JSONDecodeError(cause, text, start)
        yield above, value
    if text.startswith("[") and "]" not in text[end:]:
        raise json.JSONDecodeError("Expecting ']'", text, len(text))


def _pieces(lines: Iterable[tuple[int, str]], place: str) -> Iterator[tuple[int, str]]:
    """Each text that can be parsed by itself. The first object shows whether that is a line."""
    is_by_line = None
    held: list[str] = []
    start = size = 0
    for number, line in lines:
        text = line.strip()
        if is_by_line is None and text.startswith(("{", "[")):
            is_by_line = bool(_ONE_LINE.fullmatch(text))
        if not held and (is_by_line or not text.startswith(("{", "["))):
            if text:
                yield number, text
            continue
        if not held:
            start, size = number, 0
        held.append(line)
        if (size := size + len(line)) > MAX_JSON:
            cause = f"this indented JSON is past the limit of {MAX_JSON:,} characters"
            raise ImparError(cause, "give one object a line, as jq -c '.[]' does", place, start)
        # Where an indented object closes, a pipe need not be kept waiting for the next.
        if line.rstrip() == "}" and held[0].strip() == "{" and held[-2].startswith((" ", "\t")):
            yield start, "\n".join(held).strip()
            held = []
    if held:
        yield start, "\n".join(held).strip()
