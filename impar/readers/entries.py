"""A sentence with its place, as the readers of sentences give it."""

from dataclasses import dataclass
from typing import NamedTuple

from impar.documents import Sentence


class DocumentKey(NamedTuple):
    """Tells apart two documents of a file even where they share a name."""

    number: int  # from 1
    name: str


@dataclass(slots=True)
class PlacedSentence:
    """A sentence and its place."""

    document: DocumentKey
    sentence: Sentence | None  # None where it was skipped
    line: int | None
