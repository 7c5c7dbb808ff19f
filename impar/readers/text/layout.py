"""Tells a line break that starts a sentence from one that only wraps it."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, zip_longest
from typing import NamedTuple

from impar.documents import Passage
from impar.resources import word_list

_BULLET = re.compile(r"(?:[*-]|\d{1,2}[.)])\s+(?=[A-Z])|[•●▪◦]\s*(?=\S)")
# Wrapping may put one of these at the start of a line, so it needs a list around it.
_WEAK_BULLET = re.compile(r"(?:[*+\u2013-]|\d{1,2}[.)])\s+(?:\[[ xX]\]\s+)?(?=\S)")
_ITEM_LINES = 3  # from one bullet to the next
_FIELD = re.compile(r"[A-Z][\w-]*:\s")  # as in the header of an email, or a transcript
_SENTENCE_END = re.compile(r"""[.!?:…]["'”\u2019)\]]*$""")
_SENTENCE_START = re.compile(r"""["'“\u2018(]?(\w)""")
_PAGE_NUMBER = re.compile(r"(?:Page |- )?\d{1,4}(?: of \d+| -)?")
_PUNCTUATED = re.compile(r"[a-z]{4}\.\W|[()/]|,.*,")
_BROKEN_WORD = re.compile(r"\w[-\u2010\xad]$")
_NARROWEST, _WIDEST = 20, 150  # characters in a line that was wrapped, and in a headline


class Line(NamedTuple):
    """A line that has words."""

    passage: Passage
    text: str  # without the white space around it
    gap: int  # blank lines before it
    depth: int  # how many times it is quoted
    is_set_off: bool  # by a rule above it
    bullet: int = 0  # the characters of its mark, if it starts a list item


class Layout:
    """Judges a text's line breaks, a batch of lines at a time."""

    def __init__(self) -> None:
        self._spacing = 0  # blank lines between the lines of a paragraph
        self._before: Line | None = None
        self._before_opened = True

    def openings(self, lines: Sequence[Line]) -> Iterator[bool]:
        """For each line, whether a sentence must start with it."""
        # Without capitals, a line that goes on looks like any other.
        has_capitals = not all(line.text.islower() for line in lines)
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
