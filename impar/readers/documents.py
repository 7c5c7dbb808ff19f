"""Hands an input to the reader of its format, and groups the sentences into documents."""

import warnings
from collections.abc import Callable, Iterator
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from impar.errors import ImparError
from impar.files.decoding import display_name, read_chunks, split_lines
from impar.files.limits import MAX_LINE, MAX_TEXT_LINE
from impar.readers.conll.bare import BareCheck
from impar.readers.conll.blocks import Block, read_blocks
from impar.readers.conll.names import DocumentKey, may_hold_marks, name_of_file, with_documents
from impar.readers.conll.reader import ConllReader, Entry
from impar.readers.options import TEXT_FORMATS, ReadOptions
from impar.readers.sniff import is_text_file, sniff
from impar.readers.tags.alignment import with_tags
from impar.records import Document

_DEFAULT_OPTIONS = ReadOptions()


def read_documents(
    source: str | Path,
    options: ReadOptions = _DEFAULT_OPTIONS,
    on_skip: Callable[[ImparError], None] | None = None,
) -> Iterator[Document]:
    """The documents of a file, or of stdin for "-". An input without sentences has an empty one.

    With `options.keep_going`, the error of each bad sentence goes to `on_skip`, or is a warning.
    """
    is_text, chunks = _open(source, options)
    if is_text:
        entries = _text_entries(chunks, source, options)
    else:
        reader = ConllReader(display_name(source), options, on_skip or _warn)
        entries = reader.entries(_blocks(chunks, source))
    if options.tags is not None:
        entries = with_tags(entries, Path(options.tags), source, options.encoding)
    bare_check = BareCheck()
    key = None
    for key, group in groupby(entries, attrgetter("document")):
        sentences = filter(None, map(attrgetter("sentence"), group))
        yield Document(key.name, sentences if is_text else bare_check.settle(sentences))
    if key is None:
        yield Document(name_of_file(source), iter(()))


def document_names(source: str | Path, options: ReadOptions = _DEFAULT_OPTIONS) -> list[str]:
    """The names that `read_documents` will give, found without reading any row."""
    if not may_hold_marks(read_chunks(source, options.encoding, MAX_TEXT_LINE)):
        return [name_of_file(source)]
    is_text, chunks = _open(source, options)
    blocks = () if is_text else _blocks(chunks, source)
    keys = groupby(key for key, block in blocks if not block.is_stray)
    return [key.name for key, _ in keys] or [name_of_file(source)]


def _open(source: str | Path, options: ReadOptions) -> tuple[bool, Iterator[str]]:
    """Whether the input is text and not CoNLL, and its chunks."""
    if options.input_format in TEXT_FORMATS:
        return True, read_chunks(source, options.encoding, MAX_TEXT_LINE)
    max_line = MAX_TEXT_LINE if is_text_file(source) else MAX_LINE
    return sniff(read_chunks(source, options.encoding, max_line), source, options.input_format)


def _blocks(chunks: Iterator[str], source: str | Path) -> Iterator[tuple[DocumentKey, Block]]:
    return with_documents(read_blocks(chunks, display_name(source)), name_of_file(source))


def _text_entries(
    chunks: Iterator[str], source: str | Path, options: ReadOptions
) -> Iterator[Entry]:
    from impar.readers.text import read_text

    document = read_text(
        split_lines(chunks),
        name_of_file(source),
        model=options.spacy_model,
        tokenised=options.input_format == "tokens",
        source=display_name(source),
    )
    key = DocumentKey(1, document.name)
    return (Entry(key, sentence, None) for sentence in document.sentences)


def _warn(error: ImparError) -> None:
    warnings.warn(f"{error} (sentence skipped)", stacklevel=2)
