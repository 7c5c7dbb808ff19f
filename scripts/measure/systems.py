"""A profile at a threshold: one row of the tables of accuracy."""

from dataclasses import dataclass, replace
from pathlib import Path

from impar.annotations.gold import AnnotatedPredicate, Gold, Prediction
from impar.evaluation import Score
from impar.evaluation.outcomes import Protocol
from impar.profiles import Profile
from impar.resolvers.eventcomp.resolver import EventCompResolver
from scripts.measure.runs import Corpus, profile_named, run


@dataclass(frozen=True)
class System:
    name: str  # of a profile, or its path
    min_confidence: float | None = None  # None for its own

    @property
    def profile(self) -> Profile:
        return profile_named(self.name)

    @property
    def threshold(self) -> float | None:
        """None where the profile estimates no confidence."""
        if self.min_confidence is not None:
            return self.min_confidence
        return self.profile.resolver.own_threshold

    @property
    def label(self) -> str:
        name = f"`{Path(self.name).stem}`"
        return name if self.threshold is None else f"{name} {self.threshold:g}"

    def at(self, min_confidence: float) -> "System":
        return replace(self, min_confidence=min_confidence)

    def events(self, corpus: Corpus) -> list[AnnotatedPredicate]:
        """One run at 0 serves every threshold, unless a filler that is dropped frees its entity."""
        if self.threshold is None or isinstance(self.profile.resolver, EventCompResolver):
            return run(self.name, corpus, self.min_confidence)
        return [
            replace(event, fillers=confident(list(event.fillers), self.threshold))
            for event in run(self.name, corpus, 0)
        ]

    def predictions(self, corpus: Corpus) -> list[Prediction]:
        return [filler for event in self.events(corpus) for filler in event.fillers]

    def score(self, corpus: Corpus, gold: Gold | None = None, protocol: Protocol = "open") -> Score:
        return Score(self.predictions(corpus), gold or corpus.gold, protocol, "dice")


def confident(predictions: list[Prediction], threshold: float) -> list[Prediction]:
    """The explicit roles, and the fillers that reach the threshold."""
    return [each for each in predictions if each.confidence is None or each.confidence >= threshold]
