"""The loop for a profile that decides a sentence at a time, without reading ahead."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Protocol

from impar.analysis.instances import AnalysedSentence, Instance, analyse
from impar.analysis.syntax import Tree
from impar.profiles.protocol import Analysis, Explanation, Request
from impar.profiles.selection import EVERYTHING, Selection
from impar.records import Document


class Resolver(Protocol):
    """The state of one document. It is shown each sentence, then that sentence's predicates."""

    def begin_sentence(self, tree: Tree, instances: list[Instance]) -> None: ...

    def fill(self, instance: Instance) -> None:
        """Add to `instance.fillers`, and remember what later instances need."""

    def explain(self, instance: Instance) -> list[Explanation]:
        """What `fill` would do with each open role, and why. It changes nothing."""


class StepwiseProfile(ABC):
    """Gives a profile its `resolve`, from a `Resolver` for each document."""

    @property
    def needs(self) -> frozenset[Analysis]:
        return frozenset({"roles"})

    def must_fill(self, selection: Selection, instance: Instance) -> bool:
        """Whether the fillers of the selected predicates may depend on this one's."""
        return True

    @abstractmethod
    def start(self, document: str, min_confidence: float | None) -> Resolver: ...

    def resolve(self, document: Document, request: Request) -> Iterator[AnalysedSentence]:
        resolver, inquiry = self.start(document.name, request.min_confidence), request.inquiry
        selection = None if request.selection == EVERYTHING else request.selection
        for analysed in walk(document, resolver):
            for instance in analysed.instances:
                if inquiry and inquiry.concerns(instance):
                    inquiry.answers.append((instance, resolver.explain(instance)))
                if selection is None or self.must_fill(selection, instance):
                    resolver.fill(instance)
            yield analysed


def walk(document: Document, resolver: Resolver) -> Iterator[AnalysedSentence]:
    """Show `resolver` each sentence, and leave the filling of its instances to the caller."""
    for analysed in map(analyse, document.sentences):
        resolver.begin_sentence(analysed.tree, analysed.instances)
        yield analysed
