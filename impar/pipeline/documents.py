"""The way from named inputs to documents that have their explicit roles."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from impar.analysis.spacy_tokens import read_doc
from impar.files.inputs import DocumentNames
from impar.files.sources import Source
from impar.pipeline.inspection import Inspection
from impar.pipeline.parsing import parsed_documents
from impar.pipeline.texts import DocSource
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
                sentences = with_roles(sentences, inventory, report, needs, adds)
            yield Document(document.name, sentences)
        inspection.conclude(report)

    return ((source, documents(source, rank)) for rank, source in enumerate(inputs))


def _read(source: Source, options: ReadOptions, report: Report) -> Iterable[Document]:
    if isinstance(source, DocSource):
        return [Document(source.document, read_doc(source.doc))]
    return read_documents(source, options, report.skip)


def with_roles(
    sentences: Iterable[Sentence],
    inventory: Inventory,
    report: Report,
    needs: frozenset[Analysis],
    adds_predicates: Callable[[], bool] = lambda: False,
) -> Iterator[Sentence]:
    """Complete the roles that the input gives, and label the rest unless the profile does that."""
    for sentence in sentences:
        if sentence.propositions is not None and not sentence.is_bare:
            from impar.analysis.propositions import place_propositions

            report.chosen_rolesets += place_propositions(sentence, inventory)
        if sentence.is_bare:
            sentence.inventory = inventory
            report.labelled_sentences += 1
            if "roles" in needs:
                from impar.analysis.labeller import label_roles

                label_roles(sentence, inventory)
        elif adds_predicates() and "roles" in needs:
            report.added_predicates += _add_predicates(sentence)
        else:
            sentence.wants_predicates = adds_predicates()
        yield sentence


def _add_predicates(sentence: Sentence) -> int:
    from impar.analysis.labeller import find_predicates

    given = {predicate.token for predicate in sentence.predicates}
    added = find_predicates(sentence, sentence.inventory, skip=given)
    sentence.predicates = sorted(sentence.predicates + added, key=lambda each: each.token)
    return len(added)
