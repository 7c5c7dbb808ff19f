"""Plain prose, as it comes from editors, mail programs, terminals and PDF files."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from impar.documents import Passage
from impar.readers.text.layout import Layout, Line, repaired, with_bullets
from impar.readers.text.marks import (
    with_whole_letters,
    with_whole_words,
    without_codes,
    without_references,
)
from impar.readers.text.passages import cut, join, lines_of, verbatim

_BATCH = 50  # lines that are judged together
_ENOUGH = 10_000  # characters, after which a paragraph is passed on at the end of a word
_MARGIN = re.compile(r"\s*(?:>(?![=\d])\s*)*")  # with the marks of quoted mail
_RULE = re.compile(r"(?:[-=_*~#\u2013—─━═]\s*){3,}|--")


def read_plain(lines: Iterable[str]) -> Iterator[Passage]:
    """`lines` keep their ends, so that offsets count the user's characters."""
    return passages_of(_placed(lines))


def passages_of(lines: Iterable[Passage]) -> Iterator[Passage]:
    """The words of these lines, in a new passage wherever a sentence must start."""
    held: list[Passage] = []
    size = 0
    opens_sentence: bool | None = True
    for line, opens in _judged(with_bullets(_printed(lines))):
        if held and (opens or size > _ENOUGH * (2 if _ends_in_hyphen(held[-1]) else 1)):
            yield with_whole_words(join(held))._replace(opens_sentence=opens_sentence)
            held, size, opens_sentence = [], 0, opens or None
        passage = line.passage
        if line.bullet:
            yield cut(passage, 0, line.bullet)._replace(opens_sentence=True)
            passage, opens_sentence = cut(passage, line.bullet), False
        held.append(passage)
        size += len(passage.text)
    if held:
        yield with_whole_words(join(held))._replace(opens_sentence=opens_sentence)


def _ends_in_hyphen(line: Passage) -> bool:
    return line.text.rstrip().endswith(("-", "\u2010", "\xad"))


def _placed(lines: Iterable[str]) -> Iterator[Passage]:
    offset = 0
    for line in lines:
        yield from lines_of(verbatim(line, offset))
        offset += len(line)


def _printed(lines: Iterable[Passage]) -> Iterator[Line]:
    """The lines that have words, without their margins and marks."""
    gap, is_set_off = 0, False
    for line in lines:
        line = without_references(with_whole_letters(without_codes(line)))
        margin = line.text[: match.end()] if (match := _MARGIN.match(line.text)) else ""
        if not (text := line.text[len(margin) :].rstrip()):
            gap += 1
        elif _RULE.fullmatch(text):
            is_set_off = True
        else:
            yield Line(cut(line, len(margin)), text, gap, margin.count(">"), is_set_off)
            gap, is_set_off = 0, False


def _judged(lines: Iterator[Line]) -> Iterator[tuple[Line, bool]]:
    layout = Layout()
    while batch := list(islice(lines, _BATCH)):
        batch = list(repaired(batch))
        yield from zip(batch, layout.openings(batch), strict=True)
