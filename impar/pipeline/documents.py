"""The way from named inputs to documents that have their explicit roles."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from impar.files.inputs import DocumentNames
from impar.files.sources import Source
from impar.pipeline.parsing import parsed_sentences
from impar.profiles.protocol import Analysis
from impar.readers import ReadOptions, read_documents
from impar.readers.folders import find_inputs
from impar.records import Document, Inventory, Sentence
from impar.report import Report

_DEFAULT_OPTIONS = ReadOptions()
_EVERYTHING = frozenset[Analysis]({"roles"})


def load_documents(
    sources: Iterable[str | Path],
    options: ReadOptions = _DEFAULT_OPTIONS,
    inventory: Inventory | None = "unified",
    report: Report | None = None,
    needs: frozenset[Analysis] = _EVERYTHING,
) -> Iterator[Document]:
    """The documents of files, folders and "-", with explicit roles where the input has none.

    Without an inventory, such sentences stay bare.
    """
    report = report or Report()
    inputs = find_inputs(sources, options, report)
    for _, documents in load_inputs(inputs, options, inventory, report, needs):
        yield from documents


def load_inputs(
    inputs: Iterable[Source],
    options: ReadOptions,
    inventory: Inventory | None,
    report: Report,
    needs: frozenset[Analysis],
) -> Iterator[tuple[Source, Iterator[Document]]]:
    """Each input with its documents."""
    names = DocumentNames()

    def documents(source: Source, rank: int) -> Iterator[Document]:
        has_warned = False
        for document in read_documents(source, options, report.skip):
            if not names.claim(document.name, source, rank) and not has_warned:
                report.warn(f"{source}: several documents are called {document.name!r}")
                has_warned = True
            report.documents += 1
            document = Document(document.name, parsed_sentences(document, source, options))
            if inventory:
                document.sentences = with_roles(document.sentences, inventory, report, needs)
            yield document

    return ((source, documents(source, rank)) for rank, source in enumerate(inputs))


def with_roles(
    sentences: Iterable[Sentence], inventory: Inventory, report: Report, needs: frozenset[Analysis]
) -> Iterator[Sentence]:
    """Label the bare sentences, unless the profile does that itself."""
    for sentence in sentences:
        if sentence.is_bare:
            sentence.inventory = inventory
            report.labelled_sentences += 1
            if "roles" in needs:
                from impar.analysis.labeller import label_roles

                label_roles(sentence, inventory)
        yield sentence
