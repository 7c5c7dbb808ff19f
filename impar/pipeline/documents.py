"""The way from named inputs to parsed documents."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from impar.documents import Document, InputRoles, InputSpans, Inventory, Sentence
from impar.files.inputs import DocumentNames
from impar.files.sources import Source
from impar.pipeline.inspection import Inspection
from impar.pipeline.parsing import parsed_documents
from impar.pipeline.texts import DocSource
from impar.readers import ReadOptions, read_documents
from impar.readers.folders import find_inputs
from impar.report import Report
from impar.stages.parse.spacy_tokens import read_doc

_DEFAULT_OPTIONS = ReadOptions()


def load_documents(
    sources: Iterable[str | Path],
    options: ReadOptions = _DEFAULT_OPTIONS,
    inventory: Inventory | None = "unified",
    report: Report | None = None,
) -> Iterator[Document]:
    """The parsed documents of files, folders and "-".

    `inventory` is for the sentences without roles. None says that roles are not wanted.
    """
    report = report or Report()
    inputs = find_inputs(sources, options, report)
    for _, documents in load_inputs(inputs, options, inventory, report):
        yield from documents


def load_inputs(
    inputs: Iterable[Source],
    options: ReadOptions,
    inventory: Inventory | None,
    report: Report,
) -> Iterator[tuple[Source, Iterator[Document]]]:
    """Each input with its documents."""
    names = DocumentNames()

    def documents(source: Source, rank: int) -> Iterator[Document]:
        has_warned, choice = False, options.add_predicates
        inspection = Inspection(source, bool(inventory), bool(inventory) and choice is None)

        def adds() -> bool:
            return bool(inspection.marks_only_verbs) if choice is None else choice

        parsed = parsed_documents(_read(source, options, report), source, options, report)
        for document in inspection.watch(parsed):
            if not names.claim(document.name, source, rank) and not has_warned:
                report.warn(f"{source}: several documents are called {document.name!r}")
                has_warned = True
            report.documents += 1
            sentences = document.sentences
            if inventory:
                sentences = _with_input_roles(sentences, inventory, report, adds)
            yield replace(document, sentences=sentences)
        inspection.conclude(report)

    return ((source, documents(source, rank)) for rank, source in enumerate(inputs))


def _read(source: Source, options: ReadOptions, report: Report) -> Iterable[Document]:
    if isinstance(source, DocSource):
        return [Document(source.document, read_doc(source.doc), date=source.date)]
    return read_documents(source, options, report.skip)


def _with_input_roles(
    sentences: Iterable[Sentence],
    inventory: Inventory,
    report: Report,
    adds_predicates: Callable[[], bool],
) -> Iterator[Sentence]:
    """Each sentence with its `InputRoles`, which say what is left for a labeller to do."""
    for sentence in sentences:
        if InputSpans in sentence:
            from impar.stages.roles.spans import place_propositions

            sentence, chosen = place_propositions(sentence, inventory)
            report.chosen_rolesets += chosen
        if InputRoles not in sentence:
            report.labelled_sentences += 1
            yield sentence.add(InputRoles((), inventory, are_complete=False, is_given=False))
        elif adds_predicates():
            yield sentence.add(sentence.input_roles._replace(are_complete=False))
        else:
            yield sentence
