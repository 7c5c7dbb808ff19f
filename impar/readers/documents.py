"""Hands an input to the reader of its format."""

import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

from impar.errors import ImparError
from impar.files.sources import Source, as_source
from impar.readers.options import ReadOptions
from impar.readers.registry import start_reading
from impar.records import Document

_DEFAULT_OPTIONS = ReadOptions()


def read_documents(
    source: Source | str | Path,
    options: ReadOptions = _DEFAULT_OPTIONS,
    on_skip: Callable[[ImparError], None] | None = None,
) -> Iterator[Document]:
    """The documents of a source, a path or "-". One without sentences has an empty document.

    With `options.keep_going`, the error of each bad sentence goes to `on_skip`, or is a warning.
    """
    found, reading = start_reading(as_source(source), options, on_skip or _warn)
    yield from found.read(reading)


def document_names(
    source: Source | str | Path, options: ReadOptions = _DEFAULT_OPTIONS
) -> list[str]:
    """The names that `read_documents` will give, found without reading any row."""
    found, reading = start_reading(as_source(source), options, _warn)
    return found.document_names(reading)


def _warn(error: ImparError) -> None:
    warnings.warn(f"{error} (sentence skipped)", stacklevel=2)
