"""Line ends of every platform, for the formats in which a blank line means something."""

import re
from collections.abc import Iterable, Iterator

from impar.files.decoding import split_lines

_LINE_END = re.compile(r"\r\r?\n|\r")  # Text mode on Windows doubles the return of a CRLF.


def with_line_feeds(chunks: Iterable[str]) -> Iterator[str]:
    """The same text with one line feed for each line end."""
    previous = ""
    for chunk in chunks:
        text = chunk.removeprefix("\r\n") if previous.endswith("\r") else chunk
        yield _LINE_END.sub("\n", text) if "\r" in text else text
        previous = chunk


def numbered_lines(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The lines without their ends, or the byte-order mark that `cat` leaves at a join."""
    lines = split_lines(with_line_feeds(chunks))
    return enumerate((line.removesuffix("\n").lstrip("\ufeff") for line in lines), 1)
