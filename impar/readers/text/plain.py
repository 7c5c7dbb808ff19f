"""Plain prose, as it comes from editors, mail programs, terminals and PDF files."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from impar.documents import Layout, Segment
from impar.readers.text.layout import (
    Line,
    LineBreaks,
    repaired,
    unfolded,
    with_bullets,
    with_labels,
)
from impar.readers.text.marks import (
    with_whole_letters,
    with_whole_words,
    without_codes,
    without_references,
)
from impar.readers.text.segments import cut, join, lines_of, verbatim

_BATCH = 50  # lines that are judged together
_ENOUGH = 10_000  # characters, after which a paragraph is passed on at the end of a word
_MARGIN = re.compile(r"\s*(?:>(?![=\d])\s*)*")  # with the marks of quoted mail
_RULE = re.compile(r"(?:[-=_*~#\u2013—─━═]\s*){3,}|--")


def read_plain(lines: Iterable[str]) -> Iterator[Segment]:
    """`lines` keep their ends, so that offsets count the user's characters."""
    return segments_of(_placed(lines))


def segments_of(lines: Iterable[Segment], quote_depth: int = 0) -> Iterator[Segment]:
    """The words of these lines, in a new segment wherever a sentence must start."""
    held: list[Segment] = []
    size = 0
    opens_sentence: bool | None = True
    layout = None
    for line, opens in with_labels(_judged(with_bullets(unfolded(_printed(lines))))):
        if layout and held and (opens or size > _ENOUGH * (2 if _ends_in_hyphen(held[-1]) else 1)):
            yield _joined(held, opens_sentence, layout)
            held, size, opens_sentence = [], 0, opens or None
        segment, depth = line.segment, quote_depth + line.depth
        if not (layout and held):
            layout = Layout(quote_depth=depth, opens_line=opens)
        if label := line.label:
            own = layout._replace(label=label.kind, name=" ".join(label.name.split()))
            yield cut(segment, 0, label.end)._replace(opens_sentence=True, layout=own)
            segment, opens_sentence = cut(segment, label.end), True
            layout = Layout(quote_depth=depth)
            if not segment.text.strip():
                continue
        elif line.bullet:
            yield cut(segment, 0, line.bullet)._replace(opens_sentence=True, layout=layout)
            segment, opens_sentence = cut(segment, line.bullet), False
        held.append(segment)
        size += len(segment.text)
    if layout and held:
        yield _joined(held, opens_sentence, layout)


def _joined(lines: list[Segment], opens_sentence: bool | None, layout: Layout) -> Segment:
    return with_whole_words(join(lines))._replace(opens_sentence=opens_sentence, layout=layout)


def _ends_in_hyphen(line: Segment) -> bool:
    return line.text.rstrip().endswith(("-", "\u2010", "\xad"))


def _placed(lines: Iterable[str]) -> Iterator[Segment]:
    offset = 0
    for line in lines:
        yield from lines_of(verbatim(line, offset))
        offset += len(line)


def _printed(lines: Iterable[Segment]) -> Iterator[Line]:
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
    breaks = LineBreaks()
    while batch := list(islice(lines, _BATCH)):
        batch = list(repaired(batch))
        yield from zip(batch, breaks.openings(batch), strict=True)
