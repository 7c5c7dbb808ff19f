"""Tells a line break that starts a sentence from one that only wraps it, and a label from prose."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, tee, zip_longest
from typing import NamedTuple

from impar.documents import Segment
from impar.readers.text.labels import LONGEST_LABEL, Label, label_of
from impar.readers.text.segments import join
from impar.resources import word_list

_BULLET = re.compile(r"(?:[*-]|\d{1,2}[.)])\s+(?=[A-Z])|[•●▪◦]\s*(?=\S)")
# Wrapping may put one of these at the start of a line, so it needs a list around it.
_WEAK_BULLET = re.compile(r"(?:[*+\u2013-]|\d{1,2}[.)])\s+(?:\[[ xX]\]\s+)?(?=\S)")
_CLOSING = 4  # words
_ITEM_LINES = 3  # from one bullet to the next
_FIELD = re.compile(r"[A-Z][\w-]*:\s")  # as in the header of an email, or a transcript
_SENTENCE_END = re.compile(r"""[.!?:…]["'”\u2019)\]]*$""")
_SENTENCE_START = re.compile(r"""["'“\u2018(]?(\w)""")
_PAGE_NUMBER = re.compile(r"(?:Page |- )?\d{1,4}(?: of \d+| -)?")
_PUNCTUATED = re.compile(r"[a-z]{4}\.\W|[()/]|,.*,")
_BROKEN_WORD = re.compile(r"\w[-\u2010\xad]$")
_AFTER_STOP = re.compile(r"[a-z]{4}[.!?] +([^\W\d_])")  # A shorter word may be an abbreviation.
_WRAPPED_ATTRIBUTION = re.compile(r"(?:.{0,40}@\S+> )?wrote:")
_NARROWEST, _WIDEST = 20, 150  # characters in a line that was wrapped, and in a headline


class Line(NamedTuple):
    """A line that has words."""

    segment: Segment
    text: str  # without the white space around it
    gap: int  # blank lines before it
    depth: int  # how many times it is quoted
    is_set_off: bool  # by a rule above it
    bullet: int = 0  # the characters of its mark, if it starts a list item
    label: Label | None = None


class LineBreaks:
    """Judges a text's line breaks, a batch of lines at a time."""

    def __init__(self) -> None:
        self._spacing = 0  # blank lines between the lines of a paragraph
        self._before: Line | None = None
        self._before_opened = True

    def openings(self, lines: Sequence[Line]) -> Iterator[bool]:
        """For each line, whether a sentence must start with it."""
        has_capitals = _has_capitals(lines)
        gaps = Counter(b.gap for a, b in pairwise(lines) if has_capitals and _runs_on(a, b))
        if gaps:
            ((self._spacing, _),) = gaps.most_common(1)
        for line, sequel in zip_longest(lines, lines[1:]):
            before = self._before
            if before is None or line.is_set_off or line.bullet:
                opens = True
            elif line.gap > self._spacing or line.depth != before.depth:
                opens = not (has_capitals and _runs_on(before, line, not self._before_opened))
            else:
                width = max(len(line.text), len(sequel.text) if sequel and not sequel.gap else 0)
                opens = _stands_apart(before, line, self._before_opened, width)
            self._before_opened = opens or bool(before and _ends_sentence(before.text))
            self._before = line
            yield opens


def _has_capitals(lines: Sequence[Line]) -> bool:
    """Whether sentences start with them. If not, a line that goes on looks like any other."""
    starts = [letter for line in lines for letter in _AFTER_STOP.findall(line.text)]
    # One also starts after a paragraph whose last line is too short to have been wrapped.
    starts += (b.text[0] for a, b in pairwise(lines) if b.gap and len(a.text) < _NARROWEST)
    is_casual = sum(map(str.islower, starts)) > max(1, sum(map(str.isupper, starts)))
    return not (is_casual or all(line.text.islower() for line in lines))


def with_labels(lines: Iterable[tuple[Line, bool]]) -> Iterator[tuple[Line, bool]]:
    """The same lines with their labels, and whether a sentence must now start with each."""
    before: Line | None = None
    judged, ahead = tee(lines)
    sequels = chain((line for line, _ in islice(ahead, 1, None)), [None])
    for (line, opens), after in zip(judged, sequels, strict=False):
        above = before.label if before else None
        is_closed = bool(
            before and above and (above.end == len(before.text) or above.kind == "subject")
        )
        label = label_of(line.text) or _closing(line, after)
        if label and not (label.is_sure or _fits(label, before, line, after, opens or is_closed)):
            label = None
        before = line._replace(label=label, bullet=0) if label else line
        yield before, opens or is_closed or label is not None


def _closing(line: Line, after: Line | None) -> Label | None:
    """One that no list has, such as "With respect,", is known by the name right under it."""
    is_short = line.gap > 0 and line.text.endswith(",") and len(line.text.split()) <= _CLOSING
    below = label_of(after.text) if is_short and after and not after.gap else None
    return Label("closing", len(line.text)) if below and below.kind == "name" else None


def _fits(label: Label, before: Line | None, line: Line, after: Line | None, opens: bool) -> bool:
    """What looks like a label may also be a list item, or a part of a wrapped sentence."""
    below = after.text if after and not after.gap else ""
    if line.bullet:  # as in "- Ann"
        is_alone = before is not None and not (before.bullet or before.text.endswith(":"))
        return label.kind == "name" and is_alone and not (after and after.bullet)
    if before and not opens and not _may_follow(label, before, line):
        return False
    is_weak = label.kind in ("name", "closing") or line.text == f"{label.name},"
    if not (below and is_weak) or (before and before.label and before.label.kind == "closing"):
        return True
    goes_on = below[0].islower() and below.split()[0].rstrip(",.").isalpha()
    return not (goes_on or _is_bound(line.text, below))


def _may_follow(label: Label, before: Line, line: Line) -> bool:
    above = before.label
    if (
        above
        and above.kind == label.kind
        and (len(before.text) < 3 * _NARROWEST or above.name.islower())
    ):
        return not _is_bound(before.text, line.text)
    is_stamped = label.kind == "turn" and any(map(str.isdigit, line.text[: label.end]))
    is_plain = is_stamped or label.kind in ("sender", "closing", "footer", "attribution")
    is_next = above is not None and above.kind == label.kind
    return (is_plain or is_next or _ends_sentence(before.text)) and not _runs_on(before, line)


def unfolded(lines: Iterable[Line]) -> Iterator[Line]:
    """Join a header, or an "On ... wrote:", that a mail program has wrapped."""
    held: Line | None = None
    for line in lines:
        if held and not line.gap and line.depth == held.depth and _is_folded(held.text, line.text):
            segment = join([held.segment, line.segment])
            held = held._replace(segment=segment, text=segment.text.rstrip())
            continue
        if held:
            yield held
        held = line
    if held:
        yield held


def _is_folded(above: str, below: str) -> bool:
    if len(above) > LONGEST_LABEL:
        return False
    if above.endswith((",", ";")) and _FIELD.match(above) and not _FIELD.match(below):
        label = label_of(above)
        return label is not None and label.kind in ("recipient", "header")
    return above.startswith("On ") and bool(_WRAPPED_ATTRIBUTION.fullmatch(below))


def with_bullets(lines: Iterable[Line]) -> Iterator[Line]:
    """The same lines, of which those that start a list item know their marks."""
    above: deque[Line] = deque(maxlen=_ITEM_LINES)
    lines = iter(lines)
    below = deque(islice(lines, _ITEM_LINES))
    while below:
        line = below.popleft()
        below.extend(islice(lines, 1))
        mark = _BULLET.match(line.text)
        if not mark and (weak := _WEAK_BULLET.match(line.text)):
            is_announced = not above or above[-1].text.endswith(":")
            if is_announced or any(_has_like_bullet(each, line) for each in (*above, *below)):
                mark = weak
        above.append(line)
        yield line._replace(bullet=mark.end()) if mark else line


def _has_like_bullet(other: Line, line: Line) -> bool:
    first, second = other.text[0], line.text[0]
    return bool(_WEAK_BULLET.match(other.text)) and (first == second or (first + second).isdigit())


def repaired(lines: Sequence[Line]) -> Iterator[Line]:
    """Undo what breaks into a sentence: a page's number, and a mail program's second wrapping."""
    yield lines[0]
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        is_unquoted = before.depth == after.depth > line.depth and not (line.gap or after.gap)
        if is_unquoted and len(before.text) > 2 * _NARROWEST and not _ends_sentence(before.text):
            yield line._replace(depth=before.depth)
        elif not (line.gap and _PAGE_NUMBER.fullmatch(line.text) and _runs_on(before, after)):
            yield line
    yield from lines[1:][-1:]


def _runs_on(before: Line, after: Line, is_under_way: bool = False) -> bool:
    """Whether a sentence surely goes on from one line to the next, even over blank ones."""
    if _BROKEN_WORD.search(before.text[-2:]) and after.text[0].isalnum():
        return True
    is_full = len(before.text) >= max(_NARROWEST, min(len(after.text), _WIDEST) / 3)
    if not (is_full or is_under_way) or before.text.endswith(":") or after.is_set_off:
        return False
    if after.text[0].islower():
        # Of the words that end in a full stop, only an abbreviation comes before a small letter.
        return not _ends_sentence(before.text) or _last_word(before.text)[0].isupper()
    return _is_bound(before.text, after.text)


def _stands_apart(before: Line, after: Line, before_opened: bool, width: int) -> bool:
    """Whether a break within a paragraph was meant, as after a headline."""
    above, below = before.text, after.text
    if _FIELD.match(above) and _FIELD.match(below):
        return True
    start = _SENTENCE_START.match(below)
    if not start or start[1].islower() or _runs_on(before, after, not before_opened):
        return False
    if below[0].isupper() and 2 * len(above) < len(below):
        return True
    if _ends_sentence(above):
        return after.gap > 0
    return before_opened and _is_headline(above, below, width)


def _is_headline(above: str, below: str, width: int) -> bool:
    if len(above) > _WIDEST or above.endswith((",", ";", "-", "\u2013", "—")):
        return False
    first = below.split(maxsplit=1)[0]
    # Wrapping would have put that word on the line above. The margin is for proportional type.
    had_room = len(above) + 1 + len(first) <= 0.9 * width
    # A list of names, an address and a caption have as many capitals, but more punctuation.
    is_title = _is_in_title_case(above) and not _PUNCTUATED.search(f"{above} {first} ")
    return (
        had_room
        or (is_title and not _is_in_title_case(below))
        or first in word_list("sentence openers", "prose.yaml")
        or (first.isalpha() and first.istitle() and above.startswith(f"{first} "))
    )


def _is_bound(above: str, below: str) -> bool:
    """Whether no sentence could end as the line above does, or start as the one below does."""
    last, first = _last_word(above), below.split(maxsplit=1)[0]
    titles = word_list("abbreviated titles", "prose.yaml")
    binding = word_list("binding words", "prose.yaml")
    if last in titles or (last.lower() if above.isupper() else last) in binding:
        return True
    is_last_word = first.endswith(".") and first[:-1].isalpha() and len(first) > 3
    return is_last_word and first not in titles and last.isalnum() and not _is_in_title_case(above)


def _is_in_title_case(text: str) -> bool:
    words = text[:_WIDEST].split()
    small = word_list("function words", "prose.yaml")
    capitalised = sum(word[0].isupper() for word in words)
    return capitalised > 3 and all(word in small for word in words if word.islower())


def _ends_sentence(text: str) -> bool:
    last = _last_word(text)
    return bool(_SENTENCE_END.search(last)) and last not in word_list(
        "abbreviated titles", "prose.yaml"
    )


def _last_word(text: str) -> str:
    return text[-_WIDEST:].rsplit(maxsplit=1)[-1]
