"""Chooses the predicates to report. The others have still fed the resolver."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from impar.analysis.instances import AnalysedSentence, Instance
from impar.analysis.syntax import Tree
from impar.annotations.treebank import Treebank
from impar.choices import PredicateKind
from impar.report import Report

Targets = dict[str, list[tuple[int, int]]]  # each document's predicates, as sentence and word


@dataclass(frozen=True)
class Selection:
    """The conditions that a reported predicate meets, all at once."""

    kind: PredicateKind = "all"
    lemmas: tuple[str, ...] = ()  # in lower case; none means any
    targets: Targets | None = None

    def narrow(
        self, document: str, sentences: Iterable[AnalysedSentence], report: Report
    ) -> Iterator[AnalysedSentence]:
        """The sentences of a document, with only the selected predicates."""
        listed = set((self.targets or {}).get(document, ()))
        missed = listed.copy()
        for resolved in sentences:
            kept = resolved.instances
            if self.targets is not None:
                kept = [instance for instance in kept if _place(instance) in listed]
                missed.difference_update(map(_place, kept))
            if self.lemmas:
                kept = [instance for instance in kept if instance.lemma in self.lemmas]
            if self.kind != "all":
                kept = [each for each in kept if _kind(resolved.tree, each) == self.kind]
            report.unselected_predicates += len(resolved.instances) - len(kept)
            yield AnalysedSentence(resolved.tree, kept)
        report.missed_targets += len(missed)


def load_targets(path: Path, treebank: Treebank | None) -> Targets:
    """The predicates that a list of targets, or gold XML, names."""
    from impar.annotations.files import read_targets

    targets = defaultdict(list)
    for document, sentence, word in sorted(read_targets(path, treebank)):
        targets[document].append((sentence, word))
    return dict(targets)


def _place(instance: Instance) -> tuple[int, int]:
    return instance.phrase.sentence, instance.phrase.head


def _kind(tree: Tree, instance: Instance) -> str:
    if instance.is_verb:
        return "verbs"
    # Only unified PropBank has adjectives. Elsewhere such a tag is an error on a NomBank noun.
    is_adjective = tree.classes[instance.predicate.token] == "adjective"
    return "adjectives" if is_adjective and tree.sentence.inventory == "unified" else "nouns"
