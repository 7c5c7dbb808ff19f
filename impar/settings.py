"""Reads a user's YAML file, and checks its settings against the dataclass that will hold them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import yaml

from impar.errors import ImparError

PROFILE_VERSION = 1


class Between(NamedTuple):
    """The range of a numeric setting, ends included."""

    low: float
    high: float


Fraction = Annotated[float, Between(0, 1)]

_KINDS: dict[object, str] = {bool: "true or false", int: "a whole number", str: "text"}


def read_file(path: Path, noun: str, limit: int) -> bytes:
    """The bytes of a profile or a schema. `noun` says which, for the errors."""
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        cause = f"cannot read the {noun}: {error.strerror}"
        raise ImparError(cause, "check the path", str(path)) from None
    if len(content) > limit:
        raise ImparError(f"a {noun} may hold {limit:,} bytes at most", "check the path", str(path))
    return content


@contextmanager
def yaml_errors(noun: str) -> Iterator[None]:
    """Put PyYAML's errors in words for the user."""
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise ImparError(f"not valid YAML: {error.problem}", "mend the file", line=line) from None
    except ValueError as error:  # such as a date that does not exist
        raise ImparError(f"not valid YAML: {error}", "mend the file") from None
    except yaml.YAMLError:
        raise ImparError(f"the {noun} is not UTF-8 text", "save it as UTF-8") from None
    except RecursionError:
        raise ImparError(f"the {noun} is nested too deeply", "check the path") from None


def build(kind: Any, value: object, name: str = "") -> Any:
    """`value` as the type `kind`. An error names the setting and what it may be."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return None if value is None else build(parts[0], value, name)
    if origin is Annotated:
        number, (low, high) = build(parts[0], value, name), parts[1]
        _require(low <= number <= high, name, value, f"between {low:g} and {high:g}")
        return number
    if origin is Literal:
        _require(value in parts, name, value, f"one of: {', '.join(parts)}")
        return value
    if origin in (frozenset, tuple):
        _require(isinstance(value, list), name, value, "a list")
        assert isinstance(value, list)
        return origin(build(parts[0], member, name) for member in value)
    if hasattr(kind, "from_text"):
        return kind.from_text(build(str, value, name))
    if is_dataclass(kind):
        _require(isinstance(value, dict), name, value, "a mapping of names to values")
        assert isinstance(value, dict)
        return _build_dataclass(kind, value, f"{name}." if name else "")
    if kind is float:
        is_number = (
            isinstance(value, int | float) and type(value) is not bool and abs(value) < math.inf
        )
        _require(is_number, name, value, "a number")
    else:
        _require(type(value) is kind, name, value, _KINDS[kind])
    return value


def _build_dataclass(kind: Any, settings: dict[object, object], prefix: str) -> Any:
    valid = {field.name: field for field in fields(kind) if field.init}
    for name in settings:
        if name not in valid:
            raise ImparError(
                f"unknown setting '{prefix}{name}'", f"the valid ones are: {', '.join(valid)}"
            )
    for name, field in valid.items():
        if name not in settings and field.default is field.default_factory is MISSING:
            raise ImparError(f"the setting '{prefix}{name}' is missing", "add it")
    hints = get_type_hints(kind, include_extras=True)
    return kind(**{n: build(hints[n], settings[n], prefix + n) for n in valid if n in settings})


def _require(is_valid: bool, name: str, value: object, expected: str) -> None:
    if not is_valid:
        shown = "a list or mapping" if isinstance(value, list | dict) else repr(value)
        raise ImparError(f"the setting '{name}' is {shown}", f"it must be {expected}")
