"""Resolves the gold's documents and scores the result, in one step."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from impar.analysis.instances import AnalysedSentence
from impar.annotations.alignment import check_documents, check_positions
from impar.annotations.gold import Gold, Position, Prediction
from impar.annotations.treebank import Treebank
from impar.errors import ImparError
from impar.evaluation import coherence
from impar.evaluation.experiments import EXPERIMENTS
from impar.evaluation.matching import Match
from impar.evaluation.outcomes import Protocol
from impar.evaluation.scoring import Score
from impar.profiles.protocol import Profile, resolve_document
from impar.records import Document, Sentence

_ABLATION_KEYS = ("signature", "slots", "attempts", "precision", "recall", "f1", "by_predicate")


class Trial:
    """One profile's work on the gold's documents. Only one document is in memory at a time.

    Its methods take any part of that gold.
    """

    def __init__(
        self,
        documents: Iterable[Document],
        gold: Gold,
        profile: Profile,
        *,
        min_confidence: float | None = None,
        trees: Treebank | None = None,
        ablations: bool = False,
    ) -> None:
        self._gold, self._profile, self._min_confidence = gold, profile, min_confidence
        self._variants = {
            name: experiment.applied_to(profile)
            for name, experiment in EXPERIMENTS.items()
            if ablations
        }
        self._names: set[str] = set()
        self._predicates: set[tuple[Position, str]] = set()
        self._predictions: dict[str, list[Prediction]] = defaultdict(list)  # by a profile's repr
        self._links: list[coherence.Link] = []
        for document in documents:
            if document.name in gold.documents:
                self._add(trees.renumber(document) if trees else document)
            self._names.add(document.name)
        check_documents(self._names, gold, None)
        check_positions(self._predicates, gold, None)

    def warnings(self) -> Iterator[str]:
        """Whatever makes the score less than a fair one."""
        gold = self._gold
        yield from gold.warnings
        if absent := gold.documents - self._names:
            yield (
                f"the input lacks {len(absent)} of the gold's {len(gold.documents)} documents, "
                f"such as {min(absent)}, so their slots count as missed; --documents scores a part"
            )
        found = {position for position, _ in self._predicates}
        if unseen := [p for p in gold.targets if p not in found and p[0] not in absent]:
            yield (
                f"the input has no predicate at {len(unseen)} of the {len(gold.targets)} targets, "
                f"such as {':'.join(map(str, min(unseen)))}, so their slots count as missed"
            )
        if seen := gold.documents & self._names & self._profile.fitted_on:
            yield (
                f"the profile was fitted on {len(seen)} of these {len(gold.documents)} documents, "
                f"such as {min(seen)}, so this score is higher than new text would get"
            )

    def score(self, gold: Gold, protocol: Protocol, match: Match = "dice") -> Score:
        return Score(self._predictions[repr(self._profile)], gold, protocol, match)

    def ablations(self, gold: Gold, protocol: Protocol, match: Match = "dice") -> dict[str, Score]:
        """The score of each experiment, if they were asked for."""
        full = self._predictions[repr(self._profile)]
        solved = {filler.slot for filler in full if filler.origin == "explicit default"}
        rest = Gold(gold.targets, {s: m for s, m in gold.slots.items() if s not in solved})
        scores = {}
        for name, variant in self._variants.items():
            experiment = EXPERIMENTS[name]
            predictions, answers = self._predictions[repr(variant)], gold
            if experiment.without_antecedents:
                predictions, answers = [p for p in predictions if p.slot not in solved], rest
            scores[name] = Score(predictions, answers, protocol, experiment.match or match)
        return scores

    def coherence(self, gold: Gold) -> dict[str, Any]:
        """The statistic of the paper's section 4.1, and the distances of its Figure 1."""
        return coherence.summarise([link for link in self._links if link.slot in gold.slots])

    def as_dict(self, gold: Gold, protocol: Protocol, match: Match, seed: int) -> dict[str, Any]:
        """All that `impar evaluate --json` writes."""
        result = self.score(gold, protocol, match).as_dict(seed)
        for name, score in self.ablations(gold, protocol, match).items():
            run = score.as_dict(seed)
            result.setdefault("ablations", {})[name] = {
                "description": EXPERIMENTS[name].description,
                **{key: run[key] for key in _ABLATION_KEYS},
            }
        return {**result, "coherence": self.coherence(gold)}

    def _add(self, document: Document) -> None:
        name = document.name
        if name in self._names:
            raise ImparError(f"the input holds the document {name!r} twice", "give it once")
        text = list(document.sentences)
        resolved = self._run(name, text, self._profile)
        self._links += coherence.find_links(name, resolved, self._gold)
        self._predicates.update(
            ((name, instance.phrase.sentence, instance.phrase.head), instance.lemma)
            for sentence in resolved
            for instance in sentence.instances
        )
        others = {repr(v): v for v in self._variants.values() if v != self._profile}
        for variant in others.values():
            self._run(name, text, variant)

    def _run(self, name: str, text: list[Sentence], profile: Profile) -> list[AnalysedSentence]:
        resolved = list(resolve_document(Document(name, iter(text)), profile, self._min_confidence))
        self._predictions[repr(profile)] += [
            Prediction.from_filler(filler)
            for sentence in resolved
            for instance in sentence.instances
            if (name, instance.phrase.sentence, instance.phrase.head) in self._gold.targets
            for filler in instance.fillers
        ]
        return resolved
