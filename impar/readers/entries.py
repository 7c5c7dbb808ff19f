"""A sentence with its place, as the readers of sentences give it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from impar.records import Sentence

_EXTENSIONS = re.compile(r"(?<=.)(\.[A-Za-z][A-Za-z0-9]*)+$")


class DocumentKey(NamedTuple):
    """Tells apart two documents of a file even where they share a name."""

    number: int  # from 1
    name: str


@dataclass(slots=True)
class Entry:
    """A sentence and its place."""

    document: DocumentKey
    sentence: Sentence | None  # None where it was skipped
    line: int | None


def name_of_file(source: str | Path) -> str:
    """The file's name without extensions. A number, as in report.2024.conll, is no extension."""
    return "stdin" if source == "-" else _EXTENSIONS.sub("", Path(source).name)
