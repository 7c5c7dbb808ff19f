"""Line ends of every platform, for the formats in which a blank line means something."""

import re
from collections.abc import Iterable, Iterator

from impar.files.decoding import split_lines

# Each trip through text mode on Windows puts one more carriage return before a line feed.
_MOST_RETURNS = 3
_LINE_END = re.compile(rf"\r{{1,{_MOST_RETURNS}}}\n|\r")


def with_line_feeds(chunks: Iterable[str]) -> Iterator[str]:
    """The same text with one line feed for each line end."""
    held = ""  # returns that a line feed may yet follow
    for chunk in chunks:
        if not held and "\r" not in chunk:
            yield chunk
            continue
        text = held + chunk
        end = max(len(text.rstrip("\r")), len(text) - _MOST_RETURNS)
        held = text[end:]
        yield _LINE_END.sub("\n", text[:end])
    yield "\n" * len(held)


def numbered_lines(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines without their ends, or the byte-order mark that `cat` leaves at a join."""
    lines = split_lines(with_line_feeds(chunks))
    return enumerate((line.removesuffix("\n").lstrip("\ufeff") for line in lines), 1)
