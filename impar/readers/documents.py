"""Hands an input to the reader of its format."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from impar.documents import Document
from impar.errors import ImparError
from impar.files.sources import Source, StringSource, as_source
from impar.readers.options import ReadOptions
from impar.readers.registry import FORMATS, start_reading
from impar.report import Report

_DEFAULT_OPTIONS = ReadOptions()


def read_documents(
    source: Source | str | Path,
    options: ReadOptions = _DEFAULT_OPTIONS,
    on_skip: Callable[[ImparError], None] | None = None,
) -> Iterator[Document]:
    """The documents of a source, a path or "-". One without sentences has an empty document.

    With `options.keep_going`, the error of all that is skipped goes to `on_skip`, or is a warning.
    """
    found, reading = start_reading(as_source(source), options, on_skip or Report().skip)
    yield from found.read(reading)


def document_names(
    source: Source | str | Path, options: ReadOptions = _DEFAULT_OPTIONS
) -> list[str]:
    """The names that `read_documents` will give, found without reading any row."""
    found, reading = start_reading(as_source(source), options, lambda _: None)
    return found.document_names(reading)


def is_collection(source: Source, options: ReadOptions) -> bool:
    """Whether its records can be read apart. A pipe is not looked at, as that would use it up."""
    if options.input_format is not None:
        return any(each.texts and options.input_format in each.names for each in FORMATS)
    with suppress(ImparError):  # Reading it will say what is wrong.
        return not source.is_pipe and bool(start_reading(source, options, lambda _: None)[0].texts)
    return False


def read_texts(
    collection: Source, options: ReadOptions, on_skip: Callable[[ImparError], None]
) -> Iterator[StringSource]:
    """The text of each record of a collection."""
    found, reading = start_reading(collection, options, on_skip)
    assert found.texts
    yield from found.texts(reading)
