"""Gold annotations and predictions, apart from any file format. All positions count words."""

import hashlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property

from impar.errors import ImparError
from impar.records import Filler, Phrase

MAX_WORDS = 10_000  # in a span

Position = tuple[str, int, int]  # document, sentence, word
Slot = tuple[str, int, int, str]  # a predicate's position and one of its roles


@dataclass(frozen=True, slots=True)
class Markable:
    """Words of one sentence. `heads` is empty where the format names no head."""

    sentence: int
    words: frozenset[int]
    heads: frozenset[int]

    @property
    def lacks_head(self) -> bool:
        """Whether any of several words could be the head."""
        return len(self.words) > 1 and not self.heads


@dataclass(frozen=True, slots=True)
class Quotation:
    """The text that a record gives for the words from `start` up to `end`."""

    sentence: int
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Prediction:
    """One attempt to fill a slot. `lemma` and `origin` are empty where the format lacks them."""

    slot: Slot
    lemma: str
    mention: Markable
    origin: str = ""
    is_explicit: bool = False  # its source calls it explicit
    confidence: float | None = None

    @property
    def is_incorporated(self) -> bool:
        """Whether it is the predicate's own word, as the investor of *investor* is."""
        return self.mention.sentence == self.slot[1] and self.mention.heads == {self.slot[2]}

    @classmethod
    def from_filler(cls, filler: Filler) -> "Prediction":
        slot = (filler.document, filler.predicate.sentence, filler.predicate.head, filler.role)
        mention = from_phrase(filler.phrase)
        return cls(slot, filler.lemma, mention, filler.origin, False, filler.confidence)


@dataclass(frozen=True, slots=True)
class AnnotatedPredicate:
    """A predicate that a file names, with whatever it says fills its roles."""

    position: Position
    lemma: str
    fillers: Sequence[Prediction]
    roleset: str = ""
    is_rejected: bool = False  # the word is no predicate
    is_reviewed: bool = False
    quotations: Sequence[Quotation] = ()  # of the predicate and its core arguments


@dataclass(frozen=True)
class Gold:
    """The predicate instances that were judged, and the mentions that fill their open roles."""

    targets: Mapping[Position, str]  # the lemma of each
    slots: Mapping[Slot, Sequence[Markable]]
    warnings: tuple[str, ...] = ()
    explicit: Mapping[Slot, Sequence[Markable]] = field(default_factory=dict)  # the explicit roles
    rejected: frozenset[Position] = frozenset()  # targets that are no predicates, and so fill none
    rolesets: Mapping[Position, str] = field(default_factory=dict)  # as the targets were judged
    quotations: Mapping[Position, Sequence[Quotation]] = field(default_factory=dict)

    @classmethod
    def merged(cls, parts: Sequence["Gold"]) -> "Gold":
        """Several sets as one. Where two judge the same role, the later counts."""
        slots = {slot: mentions for part in parts for slot, mentions in part.slots.items()}
        explicit = {slot: mentions for part in parts for slot, mentions in part.explicit.items()}
        return cls(
            {place: lemma for part in parts for place, lemma in part.targets.items()},
            slots,
            tuple(warning for part in parts for warning in part.warnings),
            {slot: mentions for slot, mentions in explicit.items() if slot not in slots},
            frozenset(place for part in parts for place in part.rejected),
            {place: name for part in parts for place, name in part.rolesets.items()},
            {place: each for part in parts for place, each in part.quotations.items()},
        )

    @cached_property
    def documents(self) -> frozenset[str]:
        return frozenset(document for document, _, _ in self.targets)

    def where(self, is_kept: Callable[[Position], bool]) -> "Gold":
        """The part that concerns some of the targets."""
        return Gold(
            {place: lemma for place, lemma in self.targets.items() if is_kept(place)},
            {slot: mentions for slot, mentions in self.slots.items() if is_kept(slot[:3])},
            self.warnings,
            {slot: mentions for slot, mentions in self.explicit.items() if is_kept(slot[:3])},
            frozenset(filter(is_kept, self.rejected)),
            {place: name for place, name in self.rolesets.items() if is_kept(place)},
            {place: each for place, each in self.quotations.items() if is_kept(place)},
        )

    def only(self, documents: Collection[str]) -> "Gold":
        """The part that concerns these documents."""
        return self.where(lambda place: place[0] in documents)

    def matching(self, pattern: str) -> "Gold":
        """The part whose documents have names that match a shell-style pattern."""
        part = self.only({name for name in self.documents if fnmatchcase(name, pattern)})
        if not part.slots:
            raise ImparError(
                f"the gold fills no slot in a document that matches {pattern!r}",
                f"its documents have names such as {min(self.documents)}",
            )
        return part

    @cached_property
    def digest(self) -> str:
        """A hash of what a score depends on, whatever the order and layout of the files."""
        content: tuple[object, ...] = (sorted(self.targets), _listed(self.slots))
        if self.explicit:
            content += (_listed(self.explicit),)
        return hashlib.sha256(ascii(content).encode()).hexdigest()[:12]


def _listed(slots: Mapping[Slot, Sequence[Markable]]) -> Sequence[object]:
    return sorted(
        (slot, mention.sentence, sorted(mention.words), sorted(mention.heads))
        for slot, members in slots.items()
        for mention in set(members)
    )


def span(sentence: int, head: int, start: int, end: int) -> Markable:
    """The words from `start` up to `end`."""
    if not 0 <= start <= head < end <= start + MAX_WORDS:
        raise ImparError(
            f"{start}:{end} is not a span of up to {MAX_WORDS} words around the head {head}",
            "count words from 0, and end the span after its last word",
        )
    return Markable(sentence, frozenset(range(start, end)), frozenset((head,)))


def from_phrase(phrase: Phrase) -> Markable:
    return span(phrase.sentence, phrase.head, phrase.start, phrase.end)


def check_version(version: str) -> None:
    """Refuse output of ours in a format that this release does not know."""
    if version != "1":
        raise ImparError(f"the format's version is {version!r}, not 1", "upgrade impar")
