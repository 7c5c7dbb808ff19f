"""The word lists of resources/tables/english.yaml."""

from typing import Any

from impar.resources import load_yaml, word_list

_FILE = "tables/english.yaml"


def words(name: str) -> frozenset[str]:
    return word_list(name, _FILE)


def entry(name: str) -> Any:
    """A list or a mapping."""
    return load_yaml(_FILE)[name]
