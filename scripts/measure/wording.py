"""Words and heads of phrases, found without a parser so that no score depends on ours."""

import re
from collections.abc import Sequence
from collections.abc import Set as AbstractSet

_WORD = re.compile(
    r"""['\u2019]s\b        # a possessive ending
      | \w+([.,:@-]\w+)*    # with 4.5, 10:30, a@b.org and buy-out in one piece
      | [^\w\s]""",
    re.VERBOSE,
)
_NO_HEADS = frozenset({"'s", "\u2019s", "co", "corp", "inc", "jr", "llc", "ltd", "plc"})
_MODIFIER_OPENERS = frozenset(
    {"(", ",", ":", ";", "--", "\u2014"}
    | {"at", "by", "for", "from", "in", "of", "on", "to", "with"}
    | {"that", "where", "which", "who", "whom", "whose"}
)
ENOUGH_OVERLAP = 0.6  # Dice's coefficient


def words_of(phrase: str) -> list[str]:
    return [match[0] for match in _WORD.finditer(phrase)] or ["?"]


def words_at(text: str, characters: Sequence[int]) -> tuple[list[int], list[str]]:
    """Where each word of a span starts, and the words."""
    matches = list(_WORD.finditer(text, characters[0], characters[1]))
    return [m.start() for m in matches] or [characters[0]], [m[0] for m in matches] or ["?"]


def has_letters(word: str) -> bool:
    """Or digits."""
    return re.search(r"\w", word) is not None


def head_word(words: Sequence[str]) -> str:
    """The last full word before the first following modifier."""
    head = words[0]
    for word in words[1:]:
        if word.lower() in _MODIFIER_OPENERS:
            break
        if has_letters(word) and word.lower().rstrip(".") not in _NO_HEADS:
            head = word
    return head


def head_at(text: str, characters: Sequence[int]) -> tuple[int, str]:
    """Where a span's head word first stands in it, and that word."""
    starts, words = words_at(text, characters)
    head = head_word(words)
    return starts[words.index(head)], head


def dice(one: AbstractSet[object], other: AbstractSet[object]) -> float:
    return 2 * len(one & other) / (len(one) + len(other))
