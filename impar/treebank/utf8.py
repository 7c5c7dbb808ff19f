"""The lines of a file of trees, gold or predictions, for which there is no --encoding."""

from collections.abc import Iterator
from pathlib import Path

from impar.errors import ImparError
from impar.readers import read_lines


def filled_lines(source: str | Path) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, stripped, with its number."""
    try:
        for number, line in read_lines(source):
            if text := line.strip():
                yield number, text
    except ImparError as error:
        if "--encoding" not in error.remedy:
            raise
        remedy = "save it as UTF-8 text, or name a gzip file *.gz"
        raise ImparError(error.cause, remedy, error.source, error.line) from None
