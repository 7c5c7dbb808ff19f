"""Judges predictions against the gold, slot by slot."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar, get_args

from impar.document import Filler
from impar.errors import ImparError
from impar.evaluation.counts import Counts
from impar.evaluation.matching import Match, best_match
from impar.evaluation.records import Gold, Prediction, Slot
from impar.evaluation.significance import bootstrap_interval, randomisation_test
from impar.version import __version__

Protocol = Literal["given", "open"]
_Key = TypeVar("_Key", str, int)


@dataclass(frozen=True, slots=True)
class Outcome:
    """What became of a slot that the gold fills or that a counted prediction attempts."""

    slot: Slot
    prediction: Prediction | None
    counts: Counts


class Score:
    """A system's result. `precision`, `recall` and `f1` are in percent.

    Two scores can be compared if they have the same `signature`.
    """

    def __init__(
        self, predictions: Iterable[Prediction], gold: Gold, protocol: Protocol, match: Match
    ) -> None:
        _check_choice("protocol", protocol, get_args(Protocol))
        _check_choice("match", match, get_args(Match))
        attempts, self._repeats = _attempts(predictions, gold)
        self._gold, self._protocol, self._match = gold, protocol, match
        slots = gold.slots.keys() | attempts.keys() if protocol == "open" else gold.slots
        self._outcomes = [_judge(slot, attempts.get(slot), gold, match) for slot in sorted(slots)]
        total = Counts.total(outcome.counts for outcome in self._outcomes)
        self.precision: float = total.precision
        self.recall: float = total.recall
        self.f1: float = total.f1

    def __repr__(self) -> str:
        return f"Score(precision={self.precision:.1f}, recall={self.recall:.1f}, f1={self.f1:.1f})"

    @property
    def signature(self) -> str:
        """The version, the protocol, the matching mode and a hash of the gold."""
        match: str = self._match
        attempts = (outcome.prediction for outcome in self._outcomes if outcome.prediction)
        if match == "head" and not all(attempt.mention.heads for attempt in attempts):
            match = "head-in-span"
        settings = f"protocol:{self._protocol}|match:{match}"
        return f"impar:{__version__}|{settings}|gold:{self._gold.digest()}"

    def interval(self, seed: int = 0) -> tuple[float, float]:
        """The 95% bootstrap interval of F1, over documents."""
        return bootstrap_interval(self._by_document(), seed)

    def p_value(self, other: "Score", seed: int = 0) -> float:
        """How often chance gives a gap in F1 as wide as that to `other` (paired, two-sided)."""
        if other.signature != self.signature:
            raise ImparError(
                f"the scores {self.signature} and {other.signature} are not comparable",
                "score both systems in the same format, with the same gold and settings",
            )
        pairs = list(zip(self._by_document(), other._by_document(), strict=True))
        return randomisation_test(pairs, seed)

    def _by_document(self) -> list[Counts]:
        counts = breakdown(self._outcomes, lambda outcome: outcome.slot[0])
        return [counts.get(name, Counts(0.0, 0, 0)) for name in sorted(self._gold.documents)]


def score_fillers(
    fillers: Iterable[Filler], gold: Gold, protocol: Protocol = "open", match: Match = "dice"
) -> Score:
    """Score the resolver's own records."""
    return Score(map(Prediction.from_filler, fillers), gold, protocol, match)


def breakdown(outcomes: Iterable[Outcome], key: Callable[[Outcome], _Key]) -> dict[_Key, Counts]:
    """The counts of each group of outcomes, in the order of the keys."""
    groups: dict[_Key, list[Counts]] = defaultdict(list)
    for outcome in outcomes:
        groups[key(outcome)].append(outcome.counts)
    return {name: Counts.total(groups[name]) for name in sorted(groups)}


def _check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise ImparError(f"unknown {name} {value!r}", f"choose from {', '.join(choices)}")


def _attempts(predictions: Iterable[Prediction], gold: Gold) -> tuple[dict[Slot, Prediction], int]:
    """The first prediction for each slot of a target, and the number of further ones."""
    on_target = [p for p in predictions if p.slot[:3] in gold.targets]
    # Both halves of "cost-cutting" may be predicates. They share a position, but not a lemma.
    named = {p.slot[:3] for p in on_target if p.lemma == gold.targets[p.slot[:3]]}
    meant = [p for p in on_target if p.slot[:3] not in named or p.lemma == gold.targets[p.slot[:3]]]
    first = {prediction.slot: prediction for prediction in reversed(meant)}
    return first, len(meant) - len(first)


def _judge(slot: Slot, prediction: Prediction | None, gold: Gold, match: Match) -> Outcome:
    mentions = gold.slots.get(slot, ())
    earned = best_match(prediction.mention, mentions, match) if prediction else 0.0
    return Outcome(slot, prediction, Counts(earned, int(bool(prediction)), int(bool(mentions))))
