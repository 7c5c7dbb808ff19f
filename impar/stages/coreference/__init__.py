"""Coreference: which mentions of a document stand for the same entity."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from impar.stages.coreference.mentions import Mention


class Link(NamedTuple):
    """What a mention refers to."""

    entity: int  # its mentions share the number
    party: str = ""  # "I", "we" or "you", if the entity is a writer or reader without a name


class Speech(NamedTuple):
    """The turn that a sentence belongs to."""

    speaker: int | None = None  # an entity
    hearer: int | None = None
    quoted: Sequence[bool] = ()  # for each token; empty if none is
    reporter: int | None = None  # the token "he" in '"Anything good?" he asked'

    def is_quoted(self, token: int) -> bool:
        return bool(self.quoted) and self.quoted[token]


class Coreference(NamedTuple):
    """The layer: a sentence's mentions by their heads, in text order, and the link of each."""

    mentions: Mapping[int, Mention]
    links: Mapping[int, Link]
    speech: Speech
