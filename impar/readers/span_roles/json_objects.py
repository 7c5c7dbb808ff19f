"""The objects that a labeller gave: JSON, what Python printed, or `allennlp predict`'s stdout."""

import ast
import json
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeGuard, TypeVar

from impar.errors import ImparError
from impar.files.limits import MAX_PREDICATES, MAX_TEXT_LINE, MAX_TOKENS
from impar.readers.conll.table import quote
from impar.readers.json_values import REMEDY, Item, json_values, read_items
from impar.readers.line_ends import numbered_lines
from impar.readers.reading import GLANCE, Reading

_LOG = r"\d{4}-\d\d-\d\d [\d:,]+ - [A-Z]+ - "
_INPUT = r"input(?:\s\d+)?:\s+(?:\{|Instance\b)"
_PREDICTION = "prediction:"
_START = re.compile(rf"[\[{{]|{_INPUT}|{_PREDICTION}|{_LOG}")
_PYTHON = re.compile(r"[\[\s]*\{\s*'")

_T = TypeVar("_T")

AS_IT_CAME = "give the labeller's result as it came"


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
        if line == "}" or (not seen and line.startswith("{") and line.endswith("}")):
            break  # A whole object without the key. A pipe may not have the next one yet.
        if len(seen := seen + line) > GLANCE:
            break
    return False


def read_objects(
    reading: Reading, read: Callable[[dict[str, Any]], _T]
) -> Iterator[tuple[int, _T | None]]:
    """Each object's line and what `read` makes of it, or None for a bad one that is skipped."""
    for item in items(reading):
        try:
            if item.fault:
                raise ImparError(item.fault, REMEDY)
            found = read(item.fields)
        except ImparError as error:
            skip(reading, error, item.line)
            found = None
        if not item.is_stray:
            yield item.line, found


def skip(reading: Reading, error: ImparError, line: int) -> None:
    """Give a fault its place, and raise it unless bad sentences are to be skipped."""
    placed = ImparError(error.cause, error.remedy, reading.place, line)
    if not reading.options.keep_going:
        raise placed from None
    reading.on_skip(placed)


def items(reading: Reading) -> Iterator[Item]:
    unanswered: set[int] = set()
    lines = _predictions(numbered_lines(reading.chunks()), unanswered)
    for item in read_items(lines, _values, reading.place):
        is_lost = item.line in unanswered
        yield Item(item.line, {}, "this input has no prediction") if is_lost else item


def _predictions(
    lines: Iterable[tuple[int, str]], unanswered: set[int]
) -> Iterator[tuple[int, str]]:
    """The lines less the predictor's log and its echo of each input, but for those unanswered."""
    waiting = None  # the first line of an echo
    for number, line in lines:
        if line.startswith(_PREDICTION):
            waiting = None
            yield number, line.removeprefix(_PREDICTION)
        elif re.match(_INPUT, line):
            if waiting:
                unanswered.add(waiting[0])
                yield waiting
            waiting = number, line
        elif not (waiting or re.match(_LOG, line)):
            yield number, line
    if waiting:
        unanswered.add(waiting[0])
        yield waiting


def _values(text: str) -> Iterable[tuple[int, object]]:
    if _PYTHON.match(text) and len(text) <= MAX_TEXT_LINE:
        with suppress(ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
            return list(_python_values(text))
    return json_values(text, json.JSONDecoder())


def _python_values(text: str) -> Iterator[tuple[int, object]]:
    with warnings.catch_warnings(action="ignore"):  # of odd escapes
        statements = ast.parse(text).body
    for statement in statements:
        if not isinstance(statement, ast.Expr):
            raise TypeError(statement)
        value = statement.value
        for node in value.elts if isinstance(value, ast.List) else [value]:
            yield node.lineno - 1, ast.literal_eval(node)


def are_strings(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list | tuple) and all(isinstance(item, str) for item in value)


def check_size(tokens: int, predicates: int) -> None:
    limits = ((tokens, MAX_TOKENS, "tokens"), (predicates, MAX_PREDICATES, "predicates"))
    for count, limit, unit in limits:
        if count > limit:
            cause = f"this sentence has {count:,} {unit}, past the limit of {limit:,}"
            raise ImparError(cause, "split it into shorter sentences")


def check_text(*strings: str) -> None:
    """Refuse what an escape in JSON can spell, but no text file can hold."""
    for string in strings:
        if not string.isprintable() and any(c == "\0" or "\ud800" <= c <= "\udfff" for c in string):
            raise ImparError(f"{quote(string)} is not text", "mend the escape in it")
