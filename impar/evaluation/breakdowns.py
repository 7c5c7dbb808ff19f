"""A score taken apart by predicate, role, distance and origin, as plain data."""

from collections import Counter
from collections.abc import Sequence

from impar.annotations.gold import Gold
from impar.evaluation.counts import SlotCounts, percent
from impar.evaluation.outcomes import Outcome, totals_by

Row = dict[str, float]
Breakdown = dict[str, Row]

_FAR = 5  # sentences; all greater distances are pooled with it


def row(counts: SlotCounts) -> Row:
    return {
        "slots": counts.slots,
        "attempts": counts.attempts,
        "credit": counts.credit,
        "precision": counts.precision,
        "recall": counts.recall,
        "f1": counts.f1,
    }


def by_predicate(outcomes: Sequence[Outcome], gold: Gold) -> Breakdown:
    """Each lemma, those with most filled slots first, as in the paper's tables."""
    instances = Counter(gold.targets.values())
    totals = totals_by(outcomes, lambda outcome: gold.targets[outcome.slot[:3]])
    counts = {lemma: totals.get(lemma, SlotCounts()) for lemma in instances}
    order = sorted(instances, key=lambda lemma: (-counts[lemma].slots, -instances[lemma], lemma))
    return {lemma: {"instances": instances[lemma], **row(counts[lemma])} for lemma in order}


def by_role(outcomes: Sequence[Outcome]) -> Breakdown:
    totals = totals_by(outcomes, lambda outcome: outcome.slot[3])
    return {role: row(counts) for role, counts in totals.items()}


def by_distance(outcomes: Sequence[Outcome], gold: Gold) -> Breakdown:
    """Precision by how far back the prediction is, and recall by the nearest gold mention."""

    def predicted(outcome: Outcome) -> int | None:
        attempt = outcome.prediction
        return _band(outcome.slot[1] - attempt.mention.sentence) if attempt else None

    def nearest(outcome: Outcome) -> int | None:
        gaps = [outcome.slot[1] - true.sentence for true in gold.slots.get(outcome.slot, ())]
        return _band(min(gaps, key=lambda gap: (gap < 0, gap))) if gaps else None

    attempted, filled = totals_by(outcomes, predicted), totals_by(outcomes, nearest)
    return {
        {-1: "later", _FAR: f"{_FAR}+"}.get(band, str(band)): {
            "slots": filled.get(band, SlotCounts()).slots,
            "attempts": attempted.get(band, SlotCounts()).attempts,
            "precision": attempted.get(band, SlotCounts()).precision,
            "recall": filled.get(band, SlotCounts()).recall,
        }
        for band in sorted(attempted.keys() | filled.keys())
    }


def by_origin(outcomes: Sequence[Outcome], gold: Gold) -> Breakdown:
    """The precision of each source of fillers, and the points of recall that it brings."""
    totals = totals_by(outcomes, lambda o: o.prediction.origin or None if o.prediction else None)
    return {
        origin: {
            "attempts": counts.attempts,
            "precision": counts.precision,
            "recall": percent(counts.credit, len(gold.slots)),
        }
        for origin, counts in totals.items()
    }


def _band(distance: int) -> int:
    return max(-1, min(distance, _FAR))
