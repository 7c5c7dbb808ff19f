"""What is to be done with every input: how it is read, resolved and narrowed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from impar.analysis.instances import AnalysedSentence
from impar.annotations.treebank import Treebank
from impar.files.sources import Input
from impar.pipeline.documents import load_inputs
from impar.pipeline.selection import Selection
from impar.profiles.protocol import Profile, resolve_document
from impar.readers import ReadOptions
from impar.records import Document, Inventory
from impar.report import Report


@dataclass(frozen=True)
class Job:
    """All the settings that decide which fillers an input gets. It travels to workers."""

    profile: Profile
    min_confidence: float | None
    selection: Selection
    read_options: ReadOptions
    inventory: Inventory
    trees: Path | None

    @cached_property
    def treebank(self) -> Treebank | None:
        return Treebank(self.trees) if self.trees else None

    def resolve(
        self, inputs: Iterable[Input], report: Report
    ) -> Iterator[tuple[str, Iterator[AnalysedSentence]]]:
        """Each document's name and sentences. Read these to their end before going on."""
        loaded = load_inputs(inputs, self.read_options, self.inventory, report, self.profile.needs)
        for source, documents in loaded:
            tally = Report()
            for document in documents:
                yield document.name, self._sentences(document, tally)
            if doubt := _doubt(tally):
                report.warn(f"{source}: {doubt}")
            report.add(tally)

    def _sentences(self, document: Document, tally: Report) -> Iterator[AnalysedSentence]:
        if self.treebank:
            document = self.treebank.renumber(document)
        sentences = resolve_document(document, self.profile, self.min_confidence)
        if self.selection != Selection():
            sentences = self.selection.narrow(document.name, sentences, tally)
        for resolved in sentences:
            fillers = 0
            for instance in resolved.instances:
                fillers += len(instance.fillers)
                if instance.roleset is None:
                    tally.unknown_rolesets[instance.predicate.roleset] += 1
            tally.fillers += fillers
            tally.predicates += len(resolved.instances)
            yield resolved


def _doubt(tally: Report) -> str | None:
    """Why an input that was read without error may still not be what the user thinks."""
    if not tally.predicates and not tally.unselected_predicates:
        return "it has no predicates, so there is nothing to resolve"
    unknown = tally.unknown_rolesets.total()
    if 2 * unknown > tally.predicates:
        return (
            f"most rolesets are unknown ({unknown:,} of {tally.predicates:,} predicates); "
            "impar knows English, with the rolesets of PropBank and NomBank"
        )
    return None
