"""The word lists of resources/tables/english.yaml."""

import re
from collections.abc import Iterable
from typing import Any

from impar.resources import load_yaml, word_list

_FILE = "tables/english.yaml"


def words(name: str) -> frozenset[str]:
    return word_list(name, _FILE)


def entry(name: str) -> Any:
    """A list or a mapping."""
    return load_yaml(_FILE)[name]


def alternatives(choices: Iterable[str]) -> str:
    """A pattern for the longest of these strings that matches."""
    return f"(?:{'|'.join(map(re.escape, sorted(choices, key=lambda each: (-len(each), each))))})"
