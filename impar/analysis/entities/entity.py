"""Mentions and entities."""

from dataclasses import dataclass
from typing import Literal

from impar.analysis.syntax import Tree
from impar.analysis.syntax.spans import mention_phrase
from impar.records import Phrase

MentionKind = Literal["name", "nominal", "pronoun"]
_LONGEST_SMALL_WORD = 4  # letters, as in "with"


@dataclass(slots=True, eq=False)
class Mention:
    """A phrase that may stand for a participant."""

    tree: Tree
    head: int
    sentence: int
    kind: MentionKind
    word: str  # the head's lemma; for a pronoun, its subject form
    semantic_kind: str  # one of resources/categories.yaml, or ""
    relation: str  # to its governor, or to that of the coordination that it is part of
    is_plural: bool
    determiner: str  # "definite", "indefinite", "possessed" or "bare"
    words: tuple[str, ...]  # a name's words, or a noun's modifiers
    entity: "Entity"

    def phrase(self) -> Phrase:
        return mention_phrase(self.tree, self.head)


def is_headline(tree: Tree) -> bool:
    """Whether a sentence is in title case, so that "Boeing Cuts Jobs" may pass for one name."""
    forms = tree.sentence.forms
    return (
        len(forms) > 2
        and forms[-1] != "."
        and not any(form[0].islower() and len(form) > _LONGEST_SMALL_WORD for form in forms)
        and 2 * sum(form[0].isupper() for form in forms) > len(forms)
    )


@dataclass(slots=True, eq=False)
class Entity:
    """What the mentions so far say about one participant. The counts are Cheng & Erk's."""

    first_sentence: int
    word: str
    semantic_kind: str
    is_plural: bool
    last_sentence: int = 0
    names: int = 0
    nominals: int = 0
    pronouns: int = 0
    subjects: int = 0
    head_count: int = 0  # mentions of any entity that have its head word, as of its last one
    prominence: float = 0  # as of `last_sentence`
    gender: str = ""  # "he" or "she", once a title or a pronoun shows it
    party: str = ""  # "I", "we" or "you", for a writer or reader
    # Where its most informative mention is: its first name, else its first description. For a
    # writer or reader it is the last pronoun that is no possessive.
    label: tuple[Tree, int] | None = None
    history: set[object] | None = None  # for a resolver to note the roles that it has held

    @property
    def mentions(self) -> int:
        return self.names + self.nominals + self.pronouns
