"""Gold annotations and predictions, apart from any file format. All positions count words."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from impar.document import Filler

Position = tuple[str, int, int]  # document, sentence, word
Slot = tuple[str, int, int, str]  # a predicate's position and one of its roles


@dataclass(frozen=True, slots=True)
class Mention:
    """Words of one sentence. `heads` is empty where the format names no head."""

    sentence: int
    words: frozenset[int]
    heads: frozenset[int]


@dataclass(frozen=True, slots=True)
class Prediction:
    """One attempt to fill a slot. `lemma` and `origin` are empty where the format lacks them."""

    slot: Slot
    lemma: str
    mention: Mention
    origin: str = ""

    @classmethod
    def from_filler(cls, filler: Filler) -> "Prediction":
        slot = (filler.document, filler.predicate.sentence, filler.predicate.head, filler.role)
        phrase = filler.phrase
        mention = span(phrase.sentence, phrase.head, phrase.start, phrase.end)
        return cls(slot, filler.lemma, mention, filler.origin)


@dataclass(frozen=True)
class Gold:
    """The predicate instances that were judged, and the mentions that fill their open roles."""

    targets: Mapping[Position, str]  # the lemma of each
    slots: Mapping[Slot, Sequence[Mention]]

    @property
    def documents(self) -> frozenset[str]:
        return frozenset(document for document, _, _ in self.targets)

    def only(self, documents: Collection[str]) -> "Gold":
        """The part that concerns these documents."""
        return Gold(
            {place: lemma for place, lemma in self.targets.items() if place[0] in documents},
            {slot: mentions for slot, mentions in self.slots.items() if slot[0] in documents},
        )

    def digest(self) -> str:
        """A hash of what a score depends on, whatever the order and layout of the files."""
        mentions = sorted(
            (slot, mention.sentence, sorted(mention.words), sorted(mention.heads))
            for slot, members in self.slots.items()
            for mention in set(members)
        )
        return hashlib.sha256(ascii((sorted(self.targets), mentions)).encode()).hexdigest()[:12]


def span(sentence: int, head: int, start: int, end: int) -> Mention:
    """The words from `start` up to `end`."""
    return Mention(sentence, frozenset(range(start, end)), frozenset((head,)))
