"""A system's score, from files or from the resolver's own records."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from impar.annotations.files import read_predictions
from impar.annotations.gold import Gold, Prediction
from impar.annotations.treebank import Treebank
from impar.errors import ImparError, check_choice
from impar.evaluation import breakdowns
from impar.evaluation.counts import SlotCounts, bootstrap_interval, randomisation_test
from impar.evaluation.matching import Match
from impar.evaluation.outcomes import (
    Outcome,
    Protocol,
    choose_attempts,
    implicit_attempts,
    judge,
    totals_by,
)
from impar.records import Filler
from impar.version import __version__

_LENIENT = (
    "the predictions name no heads, so any span that holds the gold's head counts as right; "
    "give --trees, or predictions as jsonl or bnb"
)
_NO_EXPLICIT_ROLES = (
    "the gold has explicit roles and the predictions have none, so whole frames score low; "
    "write the predictions with --format events"
)


class Score:
    """What `impar.score` returns.

    `precision`, `recall` and `f1` are in percent. `warnings` lists what the scorer left out. Two
    scores can be compared if they have the same `signature`, up to the profile that it may name.
    """

    def __init__(
        self,
        predictions: Iterable[Prediction],
        gold: Gold,
        protocol: Protocol,
        match: Match,
        warnings: Iterable[str] = (),
        system: str = "",  # what the signature says of the predictions' source
    ) -> None:
        check_choice("protocol", protocol, get_args(Protocol))
        check_choice("match", match, get_args(Match))
        attempts, repeats = choose_attempts(predictions, gold)
        self._gold, self._protocol, self._system = gold, protocol, system
        is_lenient = match == "head" and any(a.mention.lacks_head for a in attempts.values())
        self._match = "head-in-span" if is_lenient else match
        implicit = implicit_attempts(attempts, gold, match)
        self._outcomes = judge(implicit, gold.slots, protocol, match)
        every_slot = {**gold.explicit, **gold.slots}
        self._frames = judge(attempts, every_slot, protocol, match) if gold.explicit else None
        self._total = SlotCounts.total(outcome.counts for outcome in self._outcomes)
        self.precision: float = self._total.precision
        self.recall: float = self._total.recall
        self.f1: float = self._total.f1
        self.warnings: tuple[str, ...] = (*gold.warnings, *warnings)
        if is_lenient:
            self.warnings += (_LENIENT,)
        if repeats:
            self.warnings += (f"a slot takes one prediction, the first; {repeats} more left out",)

    def __repr__(self) -> str:
        return f"Score(precision={self.precision:.1f}, recall={self.recall:.1f}, f1={self.f1:.1f})"

    @property
    def signature(self) -> str:
        """The version, the protocol, the matching mode, a hash of the gold, and any profile."""
        return "|".join(filter(None, (self._measure(), self._system)))

    def interval(self, seed: int = 0) -> tuple[float, float] | None:
        """The 95% bootstrap interval of F1 over documents, or None for a single document."""
        return self._interval(self._outcomes, seed)

    def p_value(self, other: "Score", seed: int = 0) -> float:
        """How often chance gives a gap in F1 as wide as that to `other` (paired, two-sided)."""
        if other._measure() != self._measure():
            raise ImparError(
                f"the scores {self.signature} and {other.signature} are not comparable",
                "score both systems in the same format, with the same gold and settings",
            )
        ours, theirs = self._by_document(self._outcomes), other._by_document(other._outcomes)
        return randomisation_test(list(zip(ours, theirs, strict=True)), seed)

    def as_dict(self, seed: int = 0) -> dict[str, Any]:
        """All that `impar score --json` writes, breakdowns included."""
        outcomes, gold = self._outcomes, self._gold
        return {
            "version": 1,
            "signature": self.signature,
            "protocol": self._protocol,
            "match": self._match,
            "documents": len(gold.documents),
            "instances": len(gold.targets),
            **breakdowns.row(self._total),
            "interval": self.interval(seed),
            "seed": seed,
            "by_predicate": breakdowns.by_predicate(outcomes, gold),
            "by_role": breakdowns.by_role(outcomes),
            "by_distance": breakdowns.by_distance(outcomes, gold),
            "by_origin": breakdowns.by_origin(outcomes, gold),
            **self._whole_frames(seed),
        }

    def totals(self, seed: int = 0) -> dict[str, Any]:
        """The figures without their breakdowns."""
        overall = {**breakdowns.row(self._total), "interval": self.interval(seed)}
        return {**overall, **self._whole_frames(seed)}

    def _whole_frames(self, seed: int) -> dict[str, Any]:
        if self._frames is None:
            return {}
        total = SlotCounts.total(outcome.counts for outcome in self._frames)
        return {"frames": {**breakdowns.row(total), "interval": self._interval(self._frames, seed)}}

    def _measure(self) -> str:
        settings = f"protocol:{self._protocol}|match:{self._match}"
        return f"impar:{__version__}|{settings}|gold:{self._gold.digest}"

    def _interval(self, outcomes: Iterable[Outcome], seed: int) -> tuple[float, float] | None:
        documents = self._by_document(outcomes)
        return bootstrap_interval(documents, seed) if len(documents) > 1 else None

    def _by_document(self, outcomes: Iterable[Outcome]) -> list[SlotCounts]:
        totals = totals_by(outcomes, lambda outcome: outcome.slot[0])
        return [totals.get(name, SlotCounts()) for name in sorted(self._gold.documents)]


def score_file(
    path: str | Path, gold: Gold, trees: Treebank | None, protocol: Protocol, match: Match
) -> Score:
    """Score a file against gold that has been read."""
    predictions, warnings = read_predictions(path, gold, trees)
    if gold.explicit and not any(prediction.is_explicit for prediction in predictions):
        warnings.append(_NO_EXPLICIT_ROLES)
    return Score(predictions, gold, protocol, match, warnings)


def score_fillers(
    fillers: Iterable[Filler], gold: Gold, protocol: Protocol = "open", match: Match = "dice"
) -> Score:
    """Score the resolver's own records."""
    return Score(map(Prediction.from_filler, fillers), gold, protocol, match)
