"""Coreference: which mentions of a document stand for the same entity."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from impar.stages.coreference.mentions import Mention, Place


class Link(NamedTuple):
    """What a mention refers to."""

    entity: int  # its mentions share the number
    party: str = ""  # "I", "we" or "you", if the entity is a writer or reader without a mention
    # The probability that it corefers with the entity's first name so far or, failing that, with
    # its first description. None if the input says so.
    confidence: float | None = 1.0
    antecedent: Place | None = None
    probability: float = 1.0  # that it corefers with that antecedent
    name: str = ""  # that of the speaker, addressee or organisation for which a pronoun stands


class Speech(NamedTuple):
    """The turn that a sentence belongs to."""

    speaker: int | None = None  # an entity
    hearer: int | None = None
    quoted: Sequence[bool] = ()  # for each token; empty if none is
    reporter: int | None = None  # the token "he" in '"Anything good?" he asked'
    organisation: int | None = None  # the entity for which the speaker writes

    def is_quoted(self, token: int) -> bool:
        return bool(self.quoted) and self.quoted[token]


class Coreference(NamedTuple):
    """The layer: a sentence's mentions by their heads, in text order, and the link of each."""

    mentions: Mapping[int, Mention]
    links: Mapping[int, Link]
    speech: Speech
    # "Marta and Felix" is a mention too. It goes by the head of its first conjunct.
    coordinations: Mapping[int, Link] = {}
