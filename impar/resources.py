"""Finds and loads the files of `resources/`."""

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


def by_member(groups: dict[str, str]) -> dict[str, str]:
    """Turn `{group: "member member ..."}` into `{member: group}`."""
    return {member: group for group, members in groups.items() for member in members.split()}
