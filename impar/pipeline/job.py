"""What is to be done with every input: how it is read, resolved and narrowed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from impar.analysis.instances import AnalysedSentence
from impar.annotations.treebank import Treebank
from impar.events import assemble
from impar.files.sources import Source
from impar.pipeline.documents import load_inputs
from impar.pipeline.targets import Targets
from impar.profiles.loading import ProfileFile
from impar.profiles.protocol import Profile, Request
from impar.profiles.selection import EVERYTHING, Selection, place
from impar.readers import ReadOptions
from impar.records import Detail, Document, Inventory, ResolvedSentence, Sentence
from impar.report import Report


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
        loaded = load_inputs(inputs, self.read_options, self.inventory, report, self.profile.needs)
        for source, documents in loaded:
            tally, skipped = Report(), report.skipped_documents
            for document in documents:
                yield document.name, assemble(document.name, self._analyse(document, tally), detail)
            is_whole = not source.is_part and report.skipped_documents == skipped
            if is_whole and (cause := doubt(tally)):
                report.warn(f"{source}: {cause}")
            report.add(tally)

    def _analyse(self, document: Document, tally: Report) -> Iterator[AnalysedSentence]:
        if self.treebank:
            document = self.treebank.renumber(document)
        selection = self.selection
        if self.targets is not None:
            selection = replace(selection, places=frozenset(self.targets.get(document.name, ())))
        request = Request(self.min_confidence, selection=selection)
        if "roles" in self.profile.needs:
            sentences = self.profile.resolve(document, request)
        else:
            sentences = _counting_added(self.profile, document, request, tally)
        if selection != EVERYTHING:
            sentences = _narrow(sentences, selection, tally)
        for analysed in sentences:
            fillers = 0
            for instance in analysed.instances:
                fillers += len(instance.fillers)
                if instance.roleset is None:
                    tally.unknown_rolesets[instance.predicate.roleset] += 1
            tally.fillers += fillers
            tally.predicates += len(analysed.instances)
            yield analysed


def _counting_added(
    profile: Profile, document: Document, request: Request, tally: Report
) -> Iterator[AnalysedSentence]:
    """For a profile that labels predicates itself, and so also those of bare sentences."""
    wanting = set[int]()

    def noted(sentence: Sentence) -> Sentence:
        if sentence.wants_predicates:
            wanting.add(sentence.index)
        return sentence

    for analysed in profile.resolve(
        Document(document.name, map(noted, document.sentences)), request
    ):
        if (index := analysed.tree.sentence.index) in wanting:
            wanting.remove(index)
            tally.added_predicates += sum(each.predicate.is_ours for each in analysed.instances)
        yield analysed


def _narrow(
    sentences: Iterable[AnalysedSentence], selection: Selection, tally: Report
) -> Iterator[AnalysedSentence]:
    """The sentences of a document, with only the selected predicates."""
    missed = set(selection.places or ())
    for analysed in sentences:
        tree, instances = analysed.tree, analysed.instances
        kept = [instance for instance in instances if selection.selects(tree, instance)]
        if missed:
            missed.difference_update(map(place, instances))
        if selection.events:
            for instance in kept:
                tally.matched_events.update(selection.events_of(instance))
        tally.unselected_predicates += len(instances) - len(kept)
        yield AnalysedSentence(tree, kept)
    tally.missed_targets += len(missed)


def doubt(tally: Report) -> str | None:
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
