"""Seeded resampling of whole documents, since the slots of one document are not independent."""

from collections.abc import Sequence
from random import Random
from statistics import quantiles

from impar.evaluation.counts import Counts

RESAMPLES = 2000


def bootstrap_interval(documents: Sequence[Counts], seed: int) -> tuple[float, float]:
    """The 95% percentile interval of F1."""
    random = Random(seed)
    scores = [
        Counts.total(random.choices(documents, k=len(documents))).f1 for _ in range(RESAMPLES)
    ]
    cuts = quantiles(scores, n=40, method="inclusive")
    return cuts[0], cuts[-1]


def randomisation_test(pairs: Sequence[tuple[Counts, Counts]], seed: int) -> float:
    """The two-sided p-value of a difference in F1, by swapping two systems within documents."""
    random = Random(seed)
    observed = _gap(pairs)
    as_large = sum(
        _gap([pair if random.random() < 0.5 else (pair[1], pair[0]) for pair in pairs]) >= observed
        for _ in range(RESAMPLES)
    )
    return (as_large + 1) / (RESAMPLES + 1)


def _gap(pairs: Sequence[tuple[Counts, Counts]]) -> float:
    first, second = (Counts.total(system) for system in zip(*pairs, strict=True))
    # Rounded, so that a tie is not lost to floating point.
    return round(abs(first.f1 - second.f1), 9)
