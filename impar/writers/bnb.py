"""Gerber & Chai's XML. Each predicate is one line, because existing readers go line by line."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from impar.annotations.treebank import Treebank
from impar.errors import ImparError
from impar.records import Detail, Filler, Phrase, ResolvedSentence
from impar.resources import load_yaml
from impar.writers.jsonl import rounded

DETAIL: Detail = "labels"
VERSION = 1

_EXPLICIT = "><attributes><attribute>Explicit</attribute></attributes></annotation>"
_IMPLICIT = "><attributes></attributes></annotation>"

# White space is escaped too: a parser would turn it into plain spaces, or break the line at it.
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"} | {
    space: f"&#{ord(space)};" for space in "\t\n\r\x85\u2028\u2029"
}
_SPECIAL = re.compile(f"[{''.join(_ESCAPES)}\x00-\x1f\ufffe\uffff]")


def header(pointers: Literal["words", "terminals"] = "words") -> str:
    """The root's start tag, which says what pointers count."""
    return (
        '<?xml version="1.0" encoding="UTF-8"?>'
        f'<implicit_arguments version="{VERSION}" pointers="{pointers}">\n'
    )


def render(
    name: str, sentences: Iterable[ResolvedSentence], treebank: Treebank | None = None
) -> Iterator[str]:
    """Each predicate with its explicit and its implicit arguments."""
    pointers = _TreePointers(name, treebank) if treebank else _WordPointers(name)
    openings = _openings()
    for resolved in sentences:
        parts = []
        for event in resolved.events:
            parts.append(
                f'<annotations for_node="{pointers.word(event.predicate)}" '
                f'lemma="{_escape(event.lemma)}" roleset="{_escape(event.roleset)}">'
            )
            for argument in event.arguments:
                if opening := openings.get(argument.role):
                    ending = (
                        _evidence(argument.filler) + _IMPLICIT if argument.filler else _EXPLICIT
                    )
                    parts += opening, pointers.place(argument.phrase), ending
            parts.append("</annotations>\n")
        yield "".join(parts)


def footer() -> str:
    return "</implicit_arguments>\n"


class _WordPointers:
    """Without trees, a pointer names the head word, and the span stands beside it."""

    def __init__(self, name: str) -> None:
        self._prefix = _escape(name)

    def word(self, word: Phrase) -> str:
        return f"{self._prefix}:{word.sentence}:{word.head}:0"

    def place(self, phrase: Phrase) -> str:
        return (
            f'node="{self._prefix}:{phrase.sentence}:{phrase.head}:0" '
            f'span="{phrase.start}:{phrase.end}" text="{_escape(phrase.text)}"'
        )


class _TreePointers:
    """A pointer names a constituent. Our head stands beside it, as head conventions differ."""

    def __init__(self, name: str, treebank: Treebank) -> None:
        self._prefix = _escape(name)
        self._trees = treebank.trees(name)

    def word(self, word: Phrase) -> str:
        terminal = self._trees[word.sentence].terminal(word.head)
        return f"{self._prefix}:{word.sentence}:{terminal}:0"

    def place(self, phrase: Phrase) -> str:
        tree = self._trees[phrase.sentence]
        terminal, height = tree.pointer(phrase)
        return (
            f'node="{self._prefix}:{phrase.sentence}:{terminal}:{height}" '
            f'head="{tree.terminal(phrase.head)}" text="{_escape(phrase.text)}"'
        )


@cache
def _openings() -> dict[str, str]:
    """For each role that the format has a name for. A further piece shares its role's name."""
    return {
        f"{prefix}{role}": f'<annotation value="{value}" '
        for role, value in load_yaml("bnb-roles.yaml").items()
        for prefix in ("", "C-")
    }


def _evidence(filler: Filler) -> str:
    evidence = f' origin="{filler.origin}"'
    if filler.score is not None:
        evidence += f' score="{rounded(filler.score)}"'
    if filler.confidence is not None:
        evidence += f' confidence="{rounded(filler.confidence)}"'
    return evidence


def _escape(text: str) -> str:
    if not _SPECIAL.search(text):
        return text
    try:
        return _SPECIAL.sub(lambda found: _ESCAPES[found[0]], text)
    except KeyError as error:
        raise ImparError(
            f"XML cannot hold the character {error} in {text!r}", "remove it, or use --format jsonl"
        ) from None
