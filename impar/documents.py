"""Documents as plain data that knows no file format: sentences, and the layers that input gives.

A *token* is a node of the dependency tree. A *word* is a treebank token. The two differ only where
a word is cut at its hyphens. Sentences, tokens and words all count from 0.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeVar

from impar.records import Phrase

_Layer = TypeVar("_Layer")

ROOT = -1

# "conll2008" is PropBank 1 for verbs and NomBank for nouns; "unified" is PropBank 3.
Inventory = Literal["conll2008", "unified"]

# By its form alone. Whether "Owner:" or "Ann Lee" names a speaker is for a stage to say.
LabelKind = Literal[
    "sender",  # From: Ann Lee
    "recipient",  # To: Bo Ek
    "subject",  # Subject: Re:
    "header",  # any other line of a mail's header
    "divider",  # --- Original Message ---
    "attribution",  # On 3 May, Ann Lee wrote:
    "greeting",  # Dear Bo,
    "closing",  # Kind regards,
    "name",  # a line of a few capitalised words, as in a signature
    "footer",  # Sent from my phone
    "turn",  # [09:12] Ann Lee:
    "timestamp",
    "dateline",  # LONDON, April 10 -
    "heading",  # Summary.
]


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
    probability: float = field(default=1.0, compare=False)  # that the roleset is right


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


class Parse(NamedTuple):
    """A dependency parse, stored by column."""

    lemmas: Sequence[str]  # in lower case
    tags: Sequence[str]  # Penn Treebank
    heads: Sequence[int]  # a token or ROOT, without cycles
    labels: Sequence[str]
    scheme: str  # the file in resources/schemes/ that explains `labels`


class InputTags(NamedTuple):
    """What an input without a parse says of its tokens. Either column may be empty."""

    lemmas: Sequence[str] = ()
    tags: Sequence[str] = ()


class SemanticTags(NamedTuple):
    tags: Sequence[str]  # each token's entity type or supersense, or ""
    are_complete: bool = False  # they replace the built-in categories everywhere


class InputRoles(NamedTuple):
    """The predicates that the input marks. Unless they are complete, a labeller adds the rest."""

    predicates: Sequence[Predicate]
    inventory: Inventory
    are_complete: bool = True
    is_given: bool = True  # False where no labeller has seen the sentence


UNLABELLED = InputRoles((), "unified", are_complete=False, is_given=False)


class InputSpans(NamedTuple):
    """A span labeller's roles, which become `InputRoles` once there is a parse."""

    propositions: Sequence[Proposition]


class InputChains(NamedTuple):
    """The input's own coreference. A mention's label is the id of its entity."""

    mentions: Sequence[Span]


class Turn(NamedTuple):
    """Who "I" and "you" are. Either name may be empty."""

    speaker: str = ""
    addressee: str = ""


class Layout(NamedTuple):
    """Where a sentence of prose stands on the page. A label is always a sentence of its own."""

    label: LabelKind | None = None
    name: str = ""  # whoever the label names, as written: "Ann Lee <ann@example.com>"
    quote_depth: int = 0  # how many times it is quoted, as by ">"
    opens_line: bool = False  # and the break before it was meant, unlike one that wraps a line


class InputLines(NamedTuple):
    """The lines as they were read, for writing the input back."""

    lines: Sequence[str]
    closing_comments: Sequence[str] = ()  # after the last sentence, once the input has ended


@dataclass(slots=True)
class Sentence:
    """Tokens, and layers of annotation. A layer is found by its class: `sentence[Parse].tags`."""

    index: int
    forms: Sequence[str]
    word_numbers: Sequence[int] | None = None  # each token's word, where some word was cut
    offsets: Sequence[tuple[int, int]] | None = None  # each token's characters in the user's text
    spaces: Sequence[bool] | None = None  # after each token, where markup blurs the offsets
    layers: Mapping[type, Any] = field(default_factory=dict)

    def __contains__(self, layer: type) -> bool:
        return layer in self.layers

    def __getitem__(self, layer: type[_Layer]) -> _Layer:
        found: _Layer = self.layers[layer]
        return found

    def get(self, layer: type[_Layer]) -> _Layer | None:
        return self.layers.get(layer)

    def add(self, *layers: object) -> "Sentence":
        """A copy with these layers, each in place of any other of its class. None is no layer."""
        added = {type(layer): layer for layer in layers if layer is not None}
        return self._with({**self.layers, **added})

    def without(self, *layers: type) -> "Sentence":
        return self._with({kind: own for kind, own in self.layers.items() if kind not in layers})

    def _with(self, layers: Mapping[type, Any]) -> "Sentence":
        return Sentence(
            self.index, self.forms, self.word_numbers, self.offsets, self.spaces, layers
        )

    @property
    def input_roles(self) -> InputRoles:
        roles: InputRoles = self.layers.get(InputRoles, UNLABELLED)
        return roles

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

    def phrase(self, head: int, start: int, end: int) -> Phrase:
        """The tokens from `start` up to `end`, as a record that outlives the sentence."""
        tokens = (head, start, end)
        text = self.text(start, end)
        characters = (self.offsets[start][0], self.offsets[end - 1][1]) if self.offsets else None
        if numbers := self.word_numbers:
            head, start, end = numbers[head], numbers[start], numbers[end - 1] + 1
        return Phrase(self.index, head, start, end, text, tokens, characters)


class Segment(NamedTuple):
    """A run of prose without its markup. White space or a block's edge stands at each end."""

    text: str
    starts: Sequence[int]  # where each character starts in the user's text
    ends: Sequence[int]  # and where it ends, as "&amp;" is one character
    opens_sentence: bool | None  # None leaves it to the parser
    layout: Layout = Layout()


@dataclass(slots=True)
class Document:
    """A named stream of sentences. Read it to its end before asking for the next document."""

    name: str
    sentences: Iterator[Sentence]
    segments: Iterator[Segment] | None = None  # prose, in which the parser has yet to find them
    marks_only_verbs: bool = False  # as predicates, by the nature of its format
    date: str = ""  # of writing, where the input gives it apart from the text
