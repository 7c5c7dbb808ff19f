"""Finds and loads the files of `resources/`."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
# A wheel carries the folder inside the package; a checkout has it beside the package.
RESOURCES = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "resources"

SAFE_LOADER = yaml.CSafeLoader if yaml.__with_libyaml__ else yaml.SafeLoader


@cache
def load_yaml(name: str) -> Any:
    """The content of a bundled YAML file. Callers share it, and must not change it."""
    return yaml.load((RESOURCES / name).read_bytes(), SAFE_LOADER)


@cache
def word_list(name: str, file: str = "words.yaml") -> frozenset[str]:
    """One of the lists in a bundled YAML file."""
    return frozenset(load_yaml(file)[name].split())


@cache
def load_pairs(name: str) -> dict[str, str]:
    """A bundled TSV file of keys and values, less its header. Callers must not change it."""
    cells = (RESOURCES / name).read_text(encoding="utf-8").replace("\t", "\n").split("\n")[2:-1]
    return dict(zip(cells[::2], cells[1::2], strict=True))


def by_member(groups: dict[str, str]) -> dict[str, str]:
    """Turn `{group: "member member ..."}` into `{member: group}`."""
    return {member: group for group, members in groups.items() for member in members.split()}


def alternatives(choices: Iterable[str]) -> str:
    """A pattern for the longest of these strings that matches."""
    return f"(?:{'|'.join(map(re.escape, sorted(choices, key=lambda each: (-len(each), each))))})"
