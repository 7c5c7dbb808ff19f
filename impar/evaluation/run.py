"""Resolves the gold's documents and scores the result, in one step."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from impar.annotations.alignment import check_documents, check_positions
from impar.annotations.gold import Gold, Position, Prediction, Slot
from impar.annotations.treebank import Treebank
from impar.documents import Document, Sentence
from impar.errors import ImparError
from impar.evaluation import coherence
from impar.evaluation.experiments import EXPERIMENTS
from impar.evaluation.matching import Match
from impar.evaluation.mismatches import edited_targets, slots_out_of_range
from impar.evaluation.outcomes import Protocol, at_threshold, best_threshold
from impar.evaluation.predictions import predicates_of, predictions_for, profile_digest
from impar.evaluation.scoring import Score
from impar.profiles import Profile
from impar.resolvers.protocol import Request

_ABLATION_KEYS = ("signature", "slots", "attempts", "precision", "recall", "f1", "by_predicate")


class EvaluationRun:
    """One profile's work on the gold's documents. Only one document is in memory at a time.

    Its methods take any part of that gold.
    """

    def __init__(
        self,
        documents: Iterable[Document],
        gold: Gold,
        profile: Profile,
        *,
        name: str = "",  # the profile's, for the signature
        min_confidence: float | None = None,
        trees: Treebank | None = None,
        ablations: bool = False,
    ) -> None:
        profile.check_min_confidence(min_confidence)
        self._gold, self._profile, self._min_confidence = gold, profile, min_confidence
        self._name = name
        self._variants = {
            row: experiment.applied_to(profile)
            for row, experiment in EXPERIMENTS.items()
            if ablations
        }
        self._names: set[str] = set()
        self._predicates: set[tuple[Position, str]] = set()
        self._threshold = (
            (profile.resolver.own_threshold or 0) if min_confidence is None else min_confidence
        )
        # A threshold only drops fillers, so one run at 0 serves every threshold.
        self._unfiltered: list[Prediction] = []
        self._of_variants: dict[str, list[Prediction]] = defaultdict(list)  # by a variant's repr
        self._strays: list[Slot] = []
        self._edited: list[Position] = []
        self._recurrences: list[coherence.Recurrence] = []
        for document in documents:
            if document.name in gold.documents:
                self._add(trees.renumber(document) if trees else document)
            self._names.add(document.name)
        self._predictions = at_threshold(self._unfiltered, self._threshold)
        check_documents(self._names, gold, None)
        check_positions(self._predicates, gold, None)

    def check_text(self) -> None:
        """Raise unless the input is the text that the gold was made on, and all of it."""
        for cause, remedy in self._mismatches():
            raise ImparError(cause, f"{remedy}, or score it as it is with --keep-going")

    def warnings(self) -> Iterator[str]:
        """Whatever makes the score less than a fair one."""
        gold = self._gold
        yield from gold.warnings
        for cause, remedy in self._mismatches():
            yield f"{cause}; {remedy}"
        absent = gold.documents - self._names
        found = {position for position, _ in self._predicates}
        expected = gold.targets.keys() - gold.rejected
        if unseen := [p for p in expected if p not in found and p[0] not in absent]:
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
        return Score(self._predictions, gold, protocol, match, system=self._system(self._profile))

    def ablations(self, gold: Gold, protocol: Protocol, match: Match = "dice") -> dict[str, Score]:
        """The score of each experiment, if they were asked for."""
        solved = {
            filler.slot for filler in self._predictions if filler.origin == "explicit default"
        }
        rest = replace(gold, slots={s: m for s, m in gold.slots.items() if s not in solved})
        scores = {}
        for name, variant in self._variants.items():
            experiment = EXPERIMENTS[name]
            predictions, labels = self._of_variants[repr(variant)], gold
            if experiment.without_antecedents:
                predictions, labels = [p for p in predictions if p.slot not in solved], rest
            mode, system = experiment.match or match, self._system(variant)
            scores[name] = Score(predictions, labels, protocol, mode, system=system)
        return scores

    def coherence(self, gold: Gold) -> dict[str, Any]:
        """The statistic of the paper's section 4.1, and the distances of its Figure 1."""
        return coherence.summarise([each for each in self._recurrences if each.slot in gold.slots])

    def as_dict(self, gold: Gold, protocol: Protocol, match: Match, seed: int) -> dict[str, Any]:
        """All that `impar evaluate --json` writes."""
        result = self.score(gold, protocol, match).as_dict(seed)
        for name, score in self.ablations(gold, protocol, match).items():
            run = score.as_dict(seed)
            result.setdefault("ablations", {})[name] = {
                "description": EXPERIMENTS[name].description,
                **{key: run[key] for key in _ABLATION_KEYS},
            }
        result |= self._best_f1(gold, protocol, match, seed)
        return {**result, "coherence": self.coherence(gold)}

    def _best_f1(self, gold: Gold, protocol: Protocol, match: Match, seed: int) -> dict[str, Any]:
        if all(each.confidence is None for each in self._unfiltered):
            return {}
        threshold = best_threshold(self._unfiltered, gold, protocol, match)
        score = Score(at_threshold(self._unfiltered, threshold), gold, protocol, match)
        best = {"threshold": threshold, **score.totals(seed)}
        return {"threshold": self._threshold, "best_f1": best}

    def _mismatches(self) -> Iterator[tuple[str, str]]:
        """Each sign that the gold belongs to another text, with its remedy."""
        documents, same_text = self._gold.documents, "give the text that the gold was made on"
        if absent := documents - self._names:
            yield (
                f"the input lacks {len(absent)} of the gold's {len(documents)} documents, "
                f"such as {min(absent)}, so their slots would count as missed",
                "give them too, or choose a part with --documents",
            )
        if self._strays:
            yield (
                f"a phrase is out of range in {len(self._strays)} of the gold's slots, such as "
                f"{':'.join(map(str, min(self._strays)))}",
                same_text,
            )
        if self._edited:
            yield (
                f"the gold quotes other words than the input has at {len(self._edited)} of its "
                f"targets, such as {':'.join(map(str, min(self._edited)))}",
                same_text,
            )

    def _system(self, profile: Profile) -> str:
        parts = [f"profile:{self._name}"] if self._name else []
        parts.append(f"weights:{profile_digest(profile)}")
        if self._min_confidence is not None:
            parts.append(f"min-confidence:{self._min_confidence:g}")
        return "|".join(parts)

    def _add(self, document: Document) -> None:
        name = document.name
        if name in self._names:
            raise ImparError(f"the input holds the document {name!r} twice", "give it once")
        text = list(document.sentences)
        part = self._gold.only({name})
        self._strays += slots_out_of_range(text, part)
        self._edited += edited_targets(text, part)
        resolved = self._run(name, text, self._profile)
        self._unfiltered += predictions_for(self._gold, name, resolved)
        self._recurrences += coherence.find_recurrences(name, resolved, self._gold)
        self._predicates |= predicates_of(name, resolved)
        for key, variant in {repr(v): v for v in self._variants.values()}.items():
            theirs = resolved if variant == self._profile else self._run(name, text, variant)
            self._of_variants[key] += predictions_for(self._gold, name, theirs)

    def _run(self, name: str, text: list[Sentence], profile: Profile) -> list[Sentence]:
        return list(profile.resolve(text, Request(name, 0)))
