"""The request that a resolver gets, and the results that it gives."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from impar.documents import Sentence
from impar.lexicon import Role
from impar.neural.model import NeuralModel
from impar.records import Filler, Origin, Phrase
from impar.resolvers.selection import EVERYTHING, Selection
from impar.stages.roles.frames import Frames, Instance

Factors = tuple[tuple[str, float], ...]


class ScoredCandidate(NamedTuple):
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
    winner: ScoredCandidate | None  # None if the role stays empty
    reason: str
    losers: list[ScoredCandidate]
    default: str  # the stored default and its damping, if there is one
    confidence_factors: Factors = ()  # in log odds


class Explanations(NamedTuple):
    """The layer that a resolver adds where it was asked for its reasons."""

    by_token: Mapping[int, Sequence[Explanation]]


class Request(NamedTuple):
    """What a run asks of a resolver, for one document."""

    document: str
    min_confidence: float | None = None  # None for the resolver's own threshold
    selection: Selection = EVERYTHING  # A resolver need not fill the other predicates.
    explains: Callable[[Instance], bool] | None = None  # where reasons are wanted

    def threshold(self, own: float) -> float:
        return own if self.min_confidence is None else self.min_confidence


class Resolver(Protocol):
    """An algorithm with its settings: a frozen dataclass, whose fields a profile's file sets."""

    @property
    def requires(self) -> tuple[type, ...]:
        """The layers that it reads."""

    @property
    def own_threshold(self) -> float | None:
        """None if it estimates no confidence."""

    def resolve(
        self, sentences: Iterable[Sentence], request: Request, model: NeuralModel | None, /
    ) -> Iterator[Sentence]:
        """Each sentence in order, with `Frames` that hold the fillers. It may read ahead."""


class Stepwise(Protocol):
    """A resolver's work on one document, if it decides a sentence at a time."""

    def begin_sentence(self, sentence: Sentence) -> None: ...

    def fill(self, instance: Instance) -> Instance:
        """The instance with its fillers. It remembers what later instances need."""

    def explain(self, instance: Instance) -> list[Explanation]:
        """What `fill` would do with each open role, and why. It changes nothing."""


def resolve_stepwise(
    sentences: Iterable[Sentence], request: Request, resolver: Stepwise
) -> Iterator[Sentence]:
    for sentence in sentences:
        resolver.begin_sentence(sentence)
        instances, reasons = [], {}
        for instance in sentence[Frames].instances:
            if request.explains and request.explains(instance):
                reasons[instance.predicate.token] = resolver.explain(instance)
            instances.append(resolver.fill(instance))
        yield sentence.add(Frames(instances), Explanations(reasons) if reasons else None)
