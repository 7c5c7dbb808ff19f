"""What a profile is asked, and what it answers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from impar.analysis.instances import AnalysedSentence, Instance
from impar.lexicon import Role
from impar.profiles.selection import EVERYTHING, Selection
from impar.records import Document, Filler, Origin, Phrase

Factors = tuple[tuple[str, float], ...]
Analysis = Literal["roles"]  # what the pipeline can add; every sentence comes with a parse


class Contender(NamedTuple):
    """A phrase that was considered for a role. One with a `veto` has no score."""

    phrase: Phrase
    score: float | None = None
    factors: Factors = ()
    veto: str = ""
    origin: Origin = "salience"

    def fill(
        self, document: str, instance: Instance, role: Role, confidence: float | None
    ) -> Filler:
        """The record that it fills a role."""
        return Filler(
            document,
            instance.phrase,
            instance.lemma,
            instance.predicate.roleset,
            role.name,
            role.meaning,
            self.phrase,
            self.origin,
            self.score,
            confidence,
            self.factors,
        )


class Explanation(NamedTuple):
    """How an open role was decided."""

    role: Role
    winner: Contender | None  # None if the role stays empty
    reason: str
    losers: list[Contender]
    default: str  # the stored default and its damping, if there is one
    confidence_factors: Factors = ()  # in log odds


@dataclass
class Inquiry:
    """Asks for the reasons at some predicates. The profile adds them to `answers`."""

    concerns: Callable[[Instance], bool]
    answers: list[tuple[Instance, list[Explanation]]] = field(default_factory=list)


class Request(NamedTuple):
    """What a run asks of a profile."""

    min_confidence: float | None = None  # None for the profile's own threshold
    inquiry: Inquiry | None = None
    # The predicates that will be reported. A profile need not fill the others.
    selection: Selection = EVERYTHING


class Profile(Protocol):
    """An algorithm with its settings."""

    @property
    def needs(self) -> frozenset[Analysis]:
        """What the pipeline must add to a sentence that lacks it."""

    @property
    def fitted_on(self) -> frozenset[str]:
        """The names of the documents whose labels its weights have seen."""

    def check_min_confidence(self, min_confidence: float | None) -> None:
        """Raise `ImparError` if it cannot honour this threshold."""

    def resolve(self, document: Document, request: Request) -> Iterator[AnalysedSentence]:
        """Each sentence in order, with the fillers of its instances. It may read ahead."""


def resolve_document(
    document: Document, profile: Profile, min_confidence: float | None = None
) -> Iterator[AnalysedSentence]:
    """Without `min_confidence`, the profile's own applies."""
    profile.check_min_confidence(min_confidence)
    return profile.resolve(document, Request(min_confidence))
