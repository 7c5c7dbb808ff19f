"""Edits of a segment, after which each character still knows its place in the user's text."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator

from impar.documents import Segment

_MOST = 20_000  # characters in a part of a line, which bounds the memory that an edit takes
_LINE = re.compile(
    rf"""[^\r\n\v\x85\u2028\u2029]{{0,{_MOST}}} (?: \r\n | [\r\n\v\x85\u2028\u2029] | \Z )
    | .{{1,{_MOST}}} (?: \s | \Z ) | .{{{_MOST}}}""",
    re.VERBOSE,
)


def verbatim(text: str, start: int) -> Segment:
    """Text as it stands at `start`."""
    end = start + len(text)
    return Segment(text, range(start, end), range(start + 1, end + 1), None)


def standing_for(text: str, start: int, end: int) -> Segment:
    """Text that the user wrote otherwise, between these places."""
    return Segment(text, [start] * len(text), [end] * len(text), None)


def cut(segment: Segment, start: int, end: int | None = None) -> Segment:
    part = slice(start, end)
    return Segment(segment.text[part], segment.starts[part], segment.ends[part], None)


def join(parts: Iterable[Segment]) -> Segment:
    texts, starts, ends = [], array("q"), array("q")
    for part in parts:
        texts.append(part.text)
        starts.extend(part.starts)
        ends.extend(part.ends)
    return Segment("".join(texts), starts, ends, None)


def substitute(
    segment: Segment, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str] = ""
) -> Segment:
    """Like `pattern.sub`, for a pattern that never matches nothing."""
    parts, kept = [], 0
    for match in pattern.finditer(segment.text):
        text = new if isinstance(new, str) else new(match)
        if text != match[0]:
            start, end = match.span()
            parts.append(cut(segment, kept, start))
            parts.append(standing_for(text, segment.starts[start], segment.ends[end - 1]))
            kept = end
    return join([*parts, cut(segment, kept)]) if parts else segment


def lines_of(segment: Segment) -> Iterator[Segment]:
    """Its lines with their ends. A very long one is wrapped at a space."""
    return (cut(segment, *line.span()) for line in _LINE.finditer(segment.text) if line[0])
