"""Edits of a passage, after which each character still knows its place in the user's text."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator

from impar.documents import Passage

_MOST = 20_000  # characters in a part of a line, which bounds the memory that an edit takes
_LINE = re.compile(
    rf"""[^\r\n\v\x85\u2028\u2029]{{0,{_MOST}}} (?: \r\n | [\r\n\v\x85\u2028\u2029] | \Z )
    | .{{1,{_MOST}}} (?: \s | \Z ) | .{{{_MOST}}}""",
    re.VERBOSE,
)


def verbatim(text: str, start: int) -> Passage:
    """Text as it stands at `start`."""
    end = start + len(text)
    return Passage(text, range(start, end), range(start + 1, end + 1), None)


def standing_for(text: str, start: int, end: int) -> Passage:
    """Text that the user wrote otherwise, between these places."""
    return Passage(text, [start] * len(text), [end] * len(text), None)


def cut(passage: Passage, start: int, end: int | None = None) -> Passage:
    part = slice(start, end)
    return Passage(passage.text[part], passage.starts[part], passage.ends[part], None)


def join(parts: Iterable[Passage]) -> Passage:
    texts, starts, ends = [], array("q"), array("q")
    for part in parts:
        texts.append(part.text)
        starts.extend(part.starts)
        ends.extend(part.ends)
    return Passage("".join(texts), starts, ends, None)


def substitute(
    passage: Passage, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str] = ""
) -> Passage:
    """Like `pattern.sub`, for a pattern that never matches nothing."""
    parts, kept = [], 0
    for match in pattern.finditer(passage.text):
        text = new if isinstance(new, str) else new(match)
        if text != match[0]:
            start, end = match.span()
            parts.append(cut(passage, kept, start))
            parts.append(standing_for(text, passage.starts[start], passage.ends[end - 1]))
            kept = end
    return join([*parts, cut(passage, kept)]) if parts else passage


def lines_of(passage: Passage) -> Iterator[Passage]:
    """Its lines with their ends. A very long one is wrapped at a space."""
    return (cut(passage, *line.span()) for line in _LINE.finditer(passage.text) if line[0])
