"""The objects of a JSON file, however it was saved.

That may be one object, one a line, a list of them, what Python printed, or what `allennlp predict`
wrote to stdout. They come out one at a time, so a list need not fit in memory.
"""

import ast
import json
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from impar.errors import ImparError
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.conll.table import quote
from impar.readers.line_ends import numbered_lines
from impar.readers.reading import GLANCE, Reading

SUFFIXES = (".json", ".jsonl", ".ndjson")
MAX_OBJECT = MAX_TEXT_LINE  # characters

_LOG = r"\d{4}-\d\d-\d\d [\d:,]+ - [A-Z]+ - "
_INPUT = r"input(?:\s\d+)?:\s+(?:\{|Instance\b)"
_PREDICTION = "prediction:"
_START = re.compile(rf"[\[{{]|{_INPUT}|{_PREDICTION}|{_LOG}")
_BETWEEN = re.compile(rf"(?:[\s,\[\]]|{_PREDICTION})*+")
_NEXT_BRACE = re.compile(r"""(?:[^{}"']++|"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')*+([{}])""")
# What cannot go on with an open object, so that a line that was cut short costs only itself.
_FRESH_LINE = re.compile(rf"""\{{["'](?!verb["'])|{_INPUT}|{_PREDICTION}""")
_REMEDY = "save the labeller's result with json.dump, or as one object a line"

_T = TypeVar("_T")


class Piece(NamedTuple):
    """The text of an object, or else a fault."""

    line: int
    text: str = ""
    fault: str = ""
    is_stray: bool = False  # so that it stands for no sentence

    def fields(self) -> dict[str, Any]:
        """Raises `ImparError`, as yet without a place."""
        if self.fault:
            raise ImparError(self.fault, _REMEDY)
        try:
            value = json.loads(self.text)
        except (ValueError, RecursionError) as error:
            value = _python_literal(self.text, getattr(error, "msg", "too deep or too long"))
        if not isinstance(value, dict):
            raise ImparError("this is a set, and no object", _REMEDY)
        return value


def opens_with(reading: Reading, key: re.Pattern[str]) -> bool:
    """Whether the input is objects, and has this key near its start."""
    seen = ""
    for _, line in reading.opening():
        if not seen and not _START.match(line):
            break
        if re.match(_LOG, line):
            continue
        if key.search(line):
            return True
        if not seen and line.startswith("{") and line.endswith("}"):
            break  # A whole object without the key. A pipe may not have the next one yet.
        if len(seen := seen + line) > GLANCE:
            break
    return False


def read_objects(
    reading: Reading, read: Callable[[dict[str, Any]], _T]
) -> Iterator[tuple[int, _T | None]]:
    """Each object's line and what `read` makes of it, or None for a bad one that is skipped."""
    for piece in cut_objects(numbered_lines(reading.chunks())):
        try:
            found = read(piece.fields())
        except ImparError as error:
            skip(reading, error, piece.line)
            found = None
        if not piece.is_stray:
            yield piece.line, found


def skip(reading: Reading, error: ImparError, line: int) -> None:
    """Give a fault its place, and raise it unless bad sentences are to be skipped."""
    placed = ImparError(error.cause, error.remedy, reading.place, line)
    if not reading.options.keep_going:
        raise placed from None
    reading.on_skip(placed)


def cut_objects(lines: Iterable[tuple[int, str]]) -> Iterator[Piece]:
    cutter, number = _Cutter(), 1
    for number, line in lines:
        yield from cutter.feed(number, line)
    yield from cutter.abandon()
    if cutter.open_lists > 0:
        yield Piece(number, fault="the list is cut short here", is_stray=True)


class _Cutter:
    """Counts braces, to find where each object ends."""

    def __init__(self) -> None:
        self.open_lists = 0
        self._depth = 0
        self._line = 0  # where the open object starts
        self._parts: list[str] = []
        self._size = 0
        self._input_line = 0  # of an `input:` that awaits its prediction

    def feed(self, number: int, line: str) -> Iterator[Piece]:
        if line.startswith(_PREDICTION):
            self._input_line = 0
        if _FRESH_LINE.match(line):
            yield from self.abandon()
        if re.match(_INPUT, line):
            self._input_line = number
        elif not (self._input_line or re.match(_LOG, line)):
            yield from self._scan(number, line)

    def abandon(self) -> Iterator[Piece]:
        """What was begun and not finished."""
        if self._depth:
            yield Piece(self._line, fault="this object is cut short, or lacks a quote or a brace")
        if self._input_line:
            yield Piece(self._input_line, fault="this input has no prediction")
        self._depth = self._input_line = 0

    def _scan(self, number: int, line: str) -> Iterator[Piece]:
        position = 0
        while position < len(line):
            if not self._depth:
                between = _BETWEEN.match(line, position)
                assert between  # It matches the empty string.
                self.open_lists += between[0].count("[") - between[0].count("]")
                if (position := between.end()) == len(line):
                    return
                if line[position] != "{":
                    fault = f"{quote(line[position : position + 50])} is not a JSON object"
                    yield Piece(number, fault=fault, is_stray=True)
                    return
                self._line, self._parts, self._size = number, [], 0
            end = self._advance(line, position)
            self._size += end - position
            if self._size <= MAX_OBJECT:
                self._parts.append(line[position:end])
            if not self._depth:
                yield self._finished()
            position = end

    def _advance(self, line: str, position: int) -> int:
        """To the end of the object, or of the line."""
        while brace := _NEXT_BRACE.match(line, position):
            self._depth += 1 if brace[1] == "{" else -1
            position = brace.end()
            if not self._depth:
                return position
        return len(line)

    def _finished(self) -> Piece:
        if self._size > MAX_OBJECT:
            fault = f"this object is past the limit of {MAX_OBJECT:,} characters"
            return Piece(self._line, fault=fault)
        return Piece(self._line, "\n".join(self._parts))


def _python_literal(text: str, json_fault: str) -> object:
    try:
        with warnings.catch_warnings(action="ignore"):  # of odd escapes
            return ast.literal_eval(text)
    except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
        cause = f"this object is neither JSON ({json_fault}) nor a Python literal"
        raise ImparError(cause, _REMEDY) from None
