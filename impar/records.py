"""Documents as plain data that knows no file format.

A *token* is a node of the dependency tree. A *word* is a treebank token. The two differ only where
CoNLL-2008 cuts a word at its hyphens. Sentences, tokens and words all count from 0.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

ROOT = -1

# "conll2008" is PropBank 1 for verbs and NomBank for nouns; "unified" is PropBank 3.
Inventory = Literal["conll2008", "unified"]


@dataclass(slots=True)
class Predicate:
    """A predicate with its explicit arguments, as (role, head token) in text order.

    Roles have their CoNLL-2008 spelling: `A0`, `AM-TMP`, `R-A0`, `C-A1`, and `SU` for a support
    word.
    """

    token: int
    roleset: str
    arguments: list[tuple[str, int]]
    # Each head token's start and exclusive end, where the input marks its arguments as spans.
    spans: dict[int, tuple[int, int]] | None = None
    is_ours: bool = field(default=False, compare=False)  # our labeller's, so it may lack a role


class Span(NamedTuple):
    """Tokens under a label. `end` is exclusive."""

    label: str
    start: int
    end: int


class Proposition(NamedTuple):
    """A predicate as a span labeller gives it, before its arguments have heads."""

    token: int
    arguments: Sequence[Span]  # in text order, and spelt as in `Predicate`
    roleset: str = ""
    lemma: str = ""  # a hint for the choice of a roleset
    is_doubtful: bool = False  # `roleset` is a model's guess, and may be another word's
    group: tuple[int, ...] = ()  # the tokens of a predicate of several words; the parse picks one


class EntityMention(NamedTuple):
    """A mention that the input itself links to an entity. `end` is exclusive."""

    entity: str
    start: int
    end: int


@dataclass(slots=True)
class Sentence:
    """A parsed sentence, stored by column."""

    index: int
    forms: Sequence[str]
    lemmas: Sequence[str]  # in lower case
    tags: Sequence[str]  # Penn Treebank
    heads: Sequence[int]  # a token or ROOT, without cycles
    labels: Sequence[str]
    scheme: str  # the file in resources/schemes/ that explains `labels`
    predicates: list[Predicate] = field(default_factory=list)
    inventory: Inventory = "conll2008"
    is_bare: bool = False  # no role labeller has seen it
    wants_predicates: bool = False  # its own stay, and those that it lacks are to be added
    word_numbers: Sequence[int] | None = None  # each token's word, where some word was cut
    semantic_tags: Sequence[str] | None = None  # each token's entity type or supersense, or ""
    tags_are_complete: bool = False  # `semantic_tags` replace the built-in categories everywhere
    coreference: Sequence[EntityMention] | None = None
    offsets: Sequence[tuple[int, int]] | None = None  # each token's characters in the user's text
    spaces: Sequence[bool] | None = None  # after each token, where markup blurs the offsets
    lines: Sequence[str] = ()  # as read, for writing the input back
    closing_comments: Sequence[str] = ()  # after the last sentence, once the input has ended
    propositions: Sequence[Proposition] | None = None  # which analysis turns into `predicates`
    speaker: str = ""  # who "I" is, if the input says
    addressee: str = ""  # who "you" is

    @classmethod
    def unparsed(cls, index: int, forms: Sequence[str]) -> "Sentence":
        """Words alone, which the pipeline will have parsed."""
        return cls(index, forms, (), (), (), (), "", is_bare=True)

    @property
    def is_parsed(self) -> bool:
        return bool(self.scheme)

    def is_attached(self, token: int) -> bool:
        """Whether the user's text has no space between this token and the one before."""
        if self.spaces:
            return not self.spaces[token - 1]
        return self.offsets is not None and self.offsets[token][0] == self.offsets[token - 1][1]

    def text(self, start: int, end: int) -> str:
        """The tokens from `start` up to `end`, spaced as in the user's text if there is one."""
        numbers = self.word_numbers
        if numbers is None and self.offsets is None:
            return " ".join(self.forms[start:end])
        pieces = [self.forms[start]]
        for token in range(start + 1, end):
            is_same_word = numbers and numbers[token] == numbers[token - 1]
            is_joined = is_same_word or self.is_attached(token)
            pieces.append(self.forms[token] if is_joined else f" {self.forms[token]}")
        return "".join(pieces)

    def phrase(self, head: int, start: int, end: int) -> "Phrase":
        """The tokens from `start` up to `end`, as a record that outlives the sentence."""
        tokens = (head, start, end)
        text = self.text(start, end)
        characters = (self.offsets[start][0], self.offsets[end - 1][1]) if self.offsets else None
        if numbers := self.word_numbers:
            head, start, end = numbers[head], numbers[start], numbers[end - 1] + 1
        return Phrase(self.index, head, start, end, text, tokens, characters)


class Passage(NamedTuple):
    """A stretch of prose without its markup. White space or a block's edge stands at each end."""

    text: str
    starts: Sequence[int]  # where each character starts in the user's text
    ends: Sequence[int]  # and where it ends, as "&amp;" is one character
    opens_sentence: bool | None  # None leaves it to the parser


@dataclass(slots=True)
class Document:
    """A named stream of sentences. Read it to its end before asking for the next document."""

    name: str
    sentences: Iterator[Sentence]
    passages: Iterator[Passage] | None = None  # prose, in which the parser has yet to find them
    marks_only_verbs: bool = False  # as predicates, by the nature of its format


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
    """A participant or a circumstance of an event, stated or implicit."""

    role: str
    meaning: str
    event_role: str  # the role's name in the event, where a noun's roleset numbers it otherwise
    phrase: Phrase
    entity: str  # the participant's name or fullest description, else the phrase's text
    preposition: str | None = None  # the one that was left out of a stated phrase
    filler: Filler | None = None  # the evidence for an implicit argument

    @property
    def text(self) -> str:
        return self.phrase.text

    @property
    def implicit(self) -> bool:
        return self.filler is not None

    @property
    def confidence(self) -> float | None:
        return self.filler.confidence if self.filler else None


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


# How much of a result is made. Each step costs time, so an output asks for the least that it shows.
Detail = Literal[
    "fillers",  # no events
    "labels",  # stated arguments as they were labelled, with prepositions; then the implicit ones
    "participants",  # clean phrases and the names of entities, in the order of their roles
]


@dataclass(slots=True)
class ResolvedSentence:
    """What is reported of a sentence, in the order of its predicates."""

    sentence: Sentence
    fillers: list[Filler]
    events: list[Event]
