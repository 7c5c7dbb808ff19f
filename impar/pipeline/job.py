"""What is to be done with every input: how it is read, resolved and narrowed."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from impar.annotations.treebank import Treebank
from impar.choices import OutputFormat
from impar.documents import Document, Inventory, Sentence
from impar.events import assemble, layers_for
from impar.events.datelines import with_dates
from impar.files.sources import Source
from impar.pipeline.documents import load_inputs
from impar.profiles import Profile, ProfileFile
from impar.readers import ReadOptions
from impar.records import Detail, ResolvedSentence
from impar.report import Report
from impar.resolvers.protocol import Request
from impar.resolvers.selection import EVERYTHING, Selection, place
from impar.stages.roles.frames import Frames
from impar.writers import Writer, choose_format, load_writer
from impar.writers.earlier_output import is_earlier_output

Targets = dict[str, list[tuple[int, int]]]  # each document's predicates, as sentence and word


@dataclass(frozen=True)
class Job:
    """All the settings that decide which fillers an input gets. It travels to workers."""

    profile_file: ProfileFile
    min_confidence: float | None
    selection: Selection
    read_options: ReadOptions
    inventory: Inventory
    trees: Path | None
    targets: Targets | None = None

    @property
    def profile(self) -> Profile:
        return self.profile_file.profile

    @cached_property
    def treebank(self) -> Treebank | None:
        return Treebank(self.trees) if self.trees else None

    def resolve(
        self, inputs: Iterable[Source], report: Report, detail: Detail
    ) -> Iterator[tuple[str, Iterator[ResolvedSentence]]]:
        """Each document's name and sentences. Read these to their end before going on."""
        loaded = load_inputs(inputs, self.read_options, self.inventory, report)
        for source, documents in loaded:
            tally, skipped = Report(report.warn), report.skipped_documents
            for document in documents:
                yield document.name, self._results(document, detail, tally)
            is_whole = not source.is_part and report.skipped_documents == skipped
            if is_whole and (cause := run_warning(tally)):
                report.warn(f"{source}: {cause}")
            report.add(tally)

    def writer(self, output_format: OutputFormat, joins_files: bool) -> Writer:
        """What renders the results. `joins_files` says that several inputs share the output."""
        return load_writer(output_format, self.treebank, joins_files)

    def choose_format(
        self, output: str | None, given: OutputFormat | None, warn: Callable[[str], None]
    ) -> OutputFormat:
        return choose_format(output, given, warn)

    def is_earlier_output(self, file: Path) -> bool:
        """Whether a run may replace this file."""
        return is_earlier_output(file)

    def _results(
        self, document: Document, detail: Detail, tally: Report
    ) -> Iterator[ResolvedSentence]:
        selection = self.selection
        if self.targets is not None:
            selection = replace(selection, places=frozenset(self.targets.get(document.name, ())))
        layers = (*layers_for(detail), *selection.layers)
        results = assemble(document.name, self._resolve(document, selection, layers, tally), detail)
        if selection.names_predicates:
            results = (replace(resolved, is_asked_for=True) for resolved in results)
        return with_dates(results, document.date) if detail == "participants" else results

    def _resolve(
        self, document: Document, selection: Selection, layers: Iterable[type], tally: Report
    ) -> Iterator[Sentence]:
        if self.treebank:
            document = self.treebank.renumber(document)
        request = Request(document.name, self.min_confidence, selection)
        sentences = _counting_added(
            self.profile.resolve(document.sentences, request, layers), tally
        )
        if selection != EVERYTHING:
            sentences = _narrow(sentences, selection, tally)
        for sentence in sentences:
            for instance in sentence[Frames].instances:
                tally.predicates += 1
                tally.fillers += len(instance.fillers)
                if instance.roleset is None:
                    tally.unknown_rolesets[instance.predicate.roleset] += 1
            yield sentence


def load_targets(path: Path, treebank: Treebank | None) -> Targets:
    """The predicates that a list of targets, or gold XML, names."""
    from impar.annotations.files import read_targets

    targets = defaultdict(list)
    for document, sentence, word in sorted(read_targets(path, treebank)):
        targets[document].append((sentence, word))
    return dict(targets)


def _counting_added(sentences: Iterable[Sentence], tally: Report) -> Iterator[Sentence]:
    for sentence in sentences:
        if (given := sentence.input_roles).is_given:
            tally.added_predicates += len(sentence[Frames].instances) - len(given.predicates)
        yield sentence


def _narrow(
    sentences: Iterable[Sentence], selection: Selection, tally: Report
) -> Iterator[Sentence]:
    """The sentences of a document, with only the selected predicates."""
    missed = set(selection.places or ())
    for sentence in sentences:
        instances = sentence[Frames].instances
        kept = [instance for instance in instances if selection.reports(sentence, instance)]
        if missed:
            missed.difference_update(map(place, instances))
        if selection.events:
            for instance in kept:
                tally.matched_events.update(selection.events_of(instance))
        tally.unselected_predicates += len(instances) - len(kept)
        yield sentence.add(Frames(kept))
    tally.missed_targets += len(missed)


def run_warning(tally: Report) -> str | None:
    """Why an input that was read without error may still not be what the user thinks."""
    if not (tally.predicates or tally.unselected_predicates or tally.skipped_documents):
        return "it has no predicates, so there is nothing to resolve"
    unknown = tally.unknown_rolesets.total()
    if 2 * unknown > tally.predicates:
        return (
            f"most rolesets are unknown ({unknown:,} of {tally.predicates:,} predicates); "
            "impar knows English, with the rolesets of PropBank and NomBank"
        )
    return None
