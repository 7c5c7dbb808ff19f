"""The results: plain records that outlive the sentences they were found in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from impar.choices import Status

if TYPE_CHECKING:
    from impar.documents import Sentence


@dataclass(slots=True)
class Phrase:
    """A run of words in one sentence. Positions count from 0, and `end` is exclusive."""

    sentence: int
    head: int
    start: int
    end: int
    text: str
    tokens: tuple[int, int, int]  # head, start and end again, counting each piece of a cut word
    characters: tuple[int, int] | None  # start and end in the input, if that was plain text


Origin = Literal["explicit default", "carried default", "salience", "coherence", "context"]


@dataclass(slots=True)
class Filler:
    """An implicit argument: `phrase` fills `role` of `predicate`."""

    document: str
    predicate: Phrase
    lemma: str
    roleset: str
    role: str
    meaning: str
    phrase: Phrase
    origin: Origin
    score: float | None  # None for an explicit default of the paper profile, which has no rival
    confidence: float | None  # None where the profile estimates none
    factors: tuple[tuple[str, float], ...]  # each factor's name and its share of the score


@dataclass(slots=True)
class Argument:
    """A participant or a circumstance of an event, explicit or implicit."""

    role: str
    meaning: str
    event_role: str  # the role's name in the event, where a noun's roleset numbers it otherwise
    phrase: Phrase
    entity: str  # the participant's name or fullest description, else the phrase's text
    preposition: str | None = None  # the one that was left out of an explicit phrase
    filler: Filler | None = None  # the evidence for an implicit argument
    entity_id: int | None = None  # shared by the mentions of one participant in a document
    entity_confidence: float | None = None  # that `entity` is right, where impar chose it
    chain: Sequence[Phrase] = field(default=(), repr=False)  # from `phrase` to its name, if another

    @property
    def text(self) -> str:
        return self.phrase.text

    @property
    def implicit(self) -> bool:
        return self.filler is not None

    @property
    def confidence(self) -> float | None:
        return self.filler.confidence if self.filler else None

    @property
    def is_renamed(self) -> bool:
        """Whether `entity` says something that the phrase does not."""
        return self.entity not in self.text

    @property
    def antecedents(self) -> list[Phrase]:
        """The mentions of `chain` that lie outside the phrase itself."""
        own, (_, start, end) = self.phrase.sentence, self.phrase.tokens
        return [m for m in self.chain if m.sentence != own or not start <= m.tokens[0] < end]

    @property
    def origin(self) -> Origin | None:
        return self.filler.origin if self.filler else None


@dataclass(slots=True)
class Event:
    """One predicate with all its arguments."""

    document: str
    name: str  # a roleset, which a noun shares with its verb
    predicate: Phrase
    lemma: str
    roleset: str
    arguments: list[Argument]
    # The meaning of each core role, filled or not. None if no frame file knows the roleset.
    roles: Mapping[str, str] | None = field(repr=False)
    status: Status | None = None  # None for a predicate that is no event
    status_confidence: float | None = None
    instance: int | None = None  # shared by the mentions of one real event in a document
    sentence: str = field(default="", repr=False)  # the text of the predicate's sentence
    # Where that sentence is in the input, if that was plain text, and where its tokens are in it.
    sentence_characters: tuple[int, int] | None = field(default=None, repr=False)
    token_starts: Sequence[int] = field(default=(), repr=False)
    document_date: str | None = field(default=None, repr=False)  # as written, if it is known

    def locate(self, phrase: Phrase) -> tuple[int, int] | None:
        """The start and end of a phrase in the string `sentence`. None if it is in another."""
        if phrase.sentence != self.predicate.sentence or not self.token_starts:
            return None
        start = self.token_starts[phrase.tokens[1]]
        return start, start + len(phrase.text)


# How much of a result is made. Each step costs time, so an output asks for the least that it shows.
Detail = Literal[
    "fillers",  # no events
    "labels",  # explicit arguments as they were labelled, with prepositions; then implicit ones
    "participants",  # clean phrases and the names of entities, in the order of their roles
]


@dataclass(slots=True)
class ResolvedSentence:
    """What is reported of a sentence, in the order of its predicates."""

    sentence: "Sentence"
    fillers: list[Filler]
    events: list[Event]
    is_asked_for: bool = False  # The user named these predicates, by lemma, event or place.

    def is_notable(self, event: Event) -> bool:
        """Whether a view for people shows it. Most predicates that are no events are clutter."""
        return (
            self.is_asked_for
            or event.status is not None
            or any(argument.implicit for argument in event.arguments)
        )
