"""The way from named inputs to documents that have their explicit roles."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from impar.document import Document, Inventory, Sentence
from impar.readers import ReadOptions, read_documents
from impar.report import Report
from impar.sources import DocumentNames, Input, find_inputs

_DEFAULT_OPTIONS = ReadOptions()


def load_documents(
    sources: Iterable[str | Path],
    options: ReadOptions = _DEFAULT_OPTIONS,
    inventory: Inventory | None = "unified",
    report: Report | None = None,
) -> Iterator[Document]:
    """The documents of files, folders and "-", with explicit roles where the input has none.

    Without an inventory, such sentences stay bare.
    """
    report = report or Report()
    for _, documents in load_inputs(find_inputs(sources, report), options, inventory, report):
        yield from documents


def load_inputs(
    inputs: Iterable[Input], options: ReadOptions, inventory: Inventory | None, report: Report
) -> Iterator[tuple[Input, Iterator[Document]]]:
    """Each input with its documents."""
    names = DocumentNames()

    def documents(source: Input, rank: int) -> Iterator[Document]:
        has_warned = False
        for document in read_documents(source.path, options, report.skip_sentence):
            if not names.claim(document.name, source, rank) and not has_warned:
                report.warn(f"{source}: several documents are called {document.name!r}")
                has_warned = True
            report.documents += 1
            if inventory:
                document.sentences = _with_roles(document.sentences, inventory, report)
            yield document

    return ((source, documents(source, rank)) for rank, source in enumerate(inputs))


def _with_roles(
    sentences: Iterable[Sentence], inventory: Inventory, report: Report
) -> Iterator[Sentence]:
    for sentence in sentences:
        if sentence.is_bare:
            from impar.roles import label_roles

            label_roles(sentence, inventory)
            report.labelled_sentences += 1
        yield sentence
