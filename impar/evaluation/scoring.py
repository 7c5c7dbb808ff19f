"""A system's score, from files or from the resolver's own records."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args

from impar.annotations.files import read_gold, read_predictions
from impar.annotations.gold import Gold, Prediction
from impar.annotations.treebank import Treebank
from impar.errors import ImparError, check_choice
from impar.evaluation import breakdowns
from impar.evaluation.counts import Counts
from impar.evaluation.matching import Match
from impar.evaluation.outcomes import Protocol, choose_attempts, judge, totals_by
from impar.evaluation.significance import bootstrap_interval, randomisation_test
from impar.records import Filler
from impar.version import __version__

_LENIENT = (
    "the predictions name no heads, so any span that holds the gold's head counts as right; "
    "give --trees, or predictions as jsonl or bnb"
)


class Score:
    """What `impar.score` returns.

    `precision`, `recall` and `f1` are in percent. `warnings` lists what the scorer left out. Two
    scores can be compared if they have the same `signature`.
    """

    def __init__(
        self,
        predictions: Iterable[Prediction],
        gold: Gold,
        protocol: Protocol,
        match: Match,
        warnings: Iterable[str] = (),
    ) -> None:
        check_choice("protocol", protocol, get_args(Protocol))
        check_choice("match", match, get_args(Match))
        attempts, repeats = choose_attempts(predictions, gold)
        self._gold, self._protocol = gold, protocol
        is_lenient = match == "head" and any(a.mention.lacks_head for a in attempts.values())
        self._match = "head-in-span" if is_lenient else match
        self._outcomes = judge(attempts, gold, protocol, match)
        self._total = Counts.total(outcome.counts for outcome in self._outcomes)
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
        """The version, the protocol, the matching mode and a hash of the gold."""
        settings = f"protocol:{self._protocol}|match:{self._match}"
        return f"impar:{__version__}|{settings}|gold:{self._gold.digest}"

    def interval(self, seed: int = 0) -> tuple[float, float] | None:
        """The 95% bootstrap interval of F1 over documents, or None for a single document."""
        documents = self._by_document()
        return bootstrap_interval(documents, seed) if len(documents) > 1 else None

    def p_value(self, other: "Score", seed: int = 0) -> float:
        """How often chance gives a gap in F1 as wide as that to `other` (paired, two-sided)."""
        if other.signature != self.signature:
            raise ImparError(
                f"the scores {self.signature} and {other.signature} are not comparable",
                "score both systems in the same format, with the same gold and settings",
            )
        pairs = list(zip(self._by_document(), other._by_document(), strict=True))
        return randomisation_test(pairs, seed)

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
        }

    def _by_document(self) -> list[Counts]:
        totals = totals_by(self._outcomes, lambda outcome: outcome.slot[0])
        return [totals.get(name, Counts()) for name in sorted(self._gold.documents)]


def score(
    predictions: str | Path,
    *,
    gold: str | Path,
    targets: str | Path | None = None,
    trees: str | Path | None = None,
    protocol: Protocol = "open",
    match: Match = "dice",
    documents: str = "*",
) -> Score:
    """Score a file of predictions (`bnb`, `lines` or `jsonl`), as `impar score` does.

    `gold` is BNB XML, which needs the folder of `trees`, or `lines`, which needs `targets`. The
    protocol "open" counts every attempt on a target, and "given" only those on slots that the gold
    fills. `match` is "dice", "overlap" (Dice without the head constraint) or "head". `documents` is
    a shell-style pattern for the names of the documents to score.
    """
    treebank = None if trees is None else Treebank(trees)
    answers = read_gold(gold, targets, treebank).matching(documents)
    return score_file(predictions, answers, treebank, protocol, match)


def score_file(
    path: str | Path, gold: Gold, trees: Treebank | None, protocol: Protocol, match: Match
) -> Score:
    """Score a file against gold that has been read."""
    predictions, warnings = read_predictions(path, gold, trees)
    return Score(predictions, gold, protocol, match, warnings)


def score_fillers(
    fillers: Iterable[Filler], gold: Gold, protocol: Protocol = "open", match: Match = "dice"
) -> Score:
    """Score the resolver's own records."""
    return Score(map(Prediction.from_filler, fillers), gold, protocol, match)
