"""Checked access to the fields of one line of JSON."""

import json
from typing import Any, NamedTuple, TypeVar

from impar.errors import ImparError

_Value = TypeVar("_Value")


class Fields(NamedTuple):
    """A JSON object. `remedy` says what its file should be, and `prefix` where the object lies."""

    content: Any
    remedy: str
    prefix: str = ""

    @classmethod
    def parse(cls, line: str, remedy: str) -> "Fields":
        try:
            content = json.loads(line)
        except (ValueError, RecursionError):
            content = None
        if not isinstance(content, dict):
            raise ImparError("this line is not a whole JSON object", remedy)
        return cls(content, remedy)

    def has(self, path: str) -> bool:
        return self._at(path) is not None

    def get(self, path: str, kind: type[_Value], default: _Value | None = None) -> _Value:
        """The value at a path such as `predicate.lemma`. No number may be negative."""
        value = self._at(path)
        if value is None and default is not None:
            return default
        if type(value) is not kind or (isinstance(value, int) and value < 0):
            fault = "is missing" if value is None else f"cannot be {json.dumps(value)[:60]}"
            raise ImparError(f"{self.prefix}{path} {fault}", self.remedy)
        return value

    def members(self, path: str) -> list["Fields"]:
        """The objects of a list."""
        return [
            Fields(member, self.remedy, f"{self.prefix}{path}[{rank}].")
            for rank, member in enumerate(self.get(path, list))
        ]

    def bounds(self, path: str) -> tuple[int, int]:
        pair = self.get(path, list)
        if list(map(type, pair)) != [int, int]:
            raise ImparError(f"{self.prefix}{path} is not two whole numbers", "write [start, end]")
        return pair[0], pair[1]

    def _at(self, path: str) -> Any:
        value = self.content
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return value
