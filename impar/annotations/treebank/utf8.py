"""The lines of a file of trees, gold or predictions, for which there is no --encoding."""

from collections.abc import Iterator
from pathlib import Path

from impar.errors import ImparError
from impar.files.decoding import NotTextError, read_lines


def filled_lines(source: str | Path) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, stripped, with its number."""
    try:
        for number, line in read_lines(source):
            # Files that were joined keep the byte-order mark that each began with.
            if text := line.lstrip("\ufeff").strip():
                yield number, text
    except NotTextError as error:
        remedy = "save it as UTF-8 text"
        raise ImparError(error.cause, remedy, error.source, error.line) from None
