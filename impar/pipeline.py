"""The way from named inputs to resolved sentences."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from impar.document import Document, Inventory, Sentence
from impar.readers import ReadOptions, read_documents
from impar.report import Report

_DEFAULT_OPTIONS = ReadOptions()


def load_documents(
    sources: Iterable[str | Path],
    options: ReadOptions = _DEFAULT_OPTIONS,
    inventory: Inventory = "unified",
    report: Report | None = None,
) -> Iterator[Document]:
    """The documents of files, folders and "-", with explicit roles where the input has none."""
    tally = report or Report()
    for source in sources:
        paths = (
            sorted(p for p in Path(source).rglob("*") if p.is_file())
            if Path(source).is_dir()
            else [source]
        )
        for path in paths:
            for document in read_documents(
                path, options, lambda e: tally.skipped_sentences.append(str(e))
            ):
                tally.documents += 1
                yield Document(document.name, _with_roles(document.sentences, inventory, tally))


def _with_roles(
    sentences: Iterable[Sentence], inventory: Inventory, report: Report
) -> Iterator[Sentence]:
    for sentence in sentences:
        if sentence.is_bare:
            from impar.roles import label_roles

            label_roles(sentence, inventory)
            report.labelled_sentences += 1
        yield sentence
