"""The steps from labelled documents to a profile."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import astuple, replace
from math import ceil

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from impar.annotations.gold import Gold
from impar.evaluation.counts import SlotCounts
from impar.probability import Calibration
from impar.profiles import Profile
from impar.resolvers.linear.resolver import LinearResolver
from impar.training import Texts, too_few_labels
from impar.training.coreferents import with_coreferents
from impar.training.linear.design import Numbers, Vector
from impar.training.linear.examples import Examples
from impar.training.linear.regression import Fit, Mask, Regression, platt_scaling

_FOLDS = 4
_SAMPLE = 4000  # targets; no more are needed for the weights that only guess defaults
_ROUGH_PRUNING = 0.1
_BASE_SLOTS = 1000  # the labels that the settings of a starting profile are worth
_PRECISION = 0.6
_FEWEST_FILLERS = 20  # from which to tell a precision
_PRUNING_COST = 0.001  # of F1


def fit_linear(base: Profile, documents: Texts, gold: Gold) -> Profile:
    """Move the weights of `base` towards the gold."""
    assert isinstance(base.resolver, LinearResolver)
    gold = with_coreferents(documents, gold.only(documents), base)
    annotated = annotate_all(base, documents, gold.documents)
    examples = training_examples(annotated, gold, base.resolver, gold.documents)
    folds = _folds(examples)
    held_out = [folds == fold for fold in range(_FOLDS)]
    resolver = learn(examples, np.ones(len(folds)), held_out, gold, base.resolver)
    return replace(base, resolver=resolver, fitted_on=base.fitted_on | gold.documents)


def annotate_all(profile: Profile, documents: Texts, names: Iterable[str]) -> Texts:
    """These documents with the layers that the examples are made from."""
    layers = profile.resolver.requires
    return {name: list(profile.annotate(documents[name], *layers)) for name in names}


def training_examples(
    documents: Texts, gold: Gold, base: LinearResolver, trained: Collection[str]
) -> Examples:
    """The examples, with carried defaults from weights that have not seen their document.

    If `base` has no weights, these come from the `trained` documents.
    """
    examples, names = Examples(), sorted(gold.documents)
    halves = names[::2], names[1::2]
    for half, others in (halves, halves[::-1]):
        labels = gold.only({name for name in others if name in trained})
        examples.collect(documents, gold.only({*half}), _guesser(documents, labels, base))
    if (count := _useful_predicates(examples)) < _FOLDS:
        raise too_few_labels(count, _FOLDS)
    return examples


def learn(
    examples: Examples,
    weights: Vector,
    held_out: Sequence[Mask],
    gold: Gold,
    base: LinearResolver,
) -> LinearResolver:
    """Fit on the weighted examples, and set the thresholds on each `held_out` part in turn."""
    outcomes = np.zeros((3, len(weights)))
    # One thread adds in one order, and so gives the same bytes on any number of cores.
    with threadpool_limits(1):
        regression = Regression(examples, _groups(examples), base)
        fit = regression.fit(weights)
        for held in held_out:
            unseen = regression.fit(weights * ~held) if weights[held].any() else fit
            outcomes[:, held] = np.array(regression.predict(unseen))[:, held]
        judged = np.any(held_out, axis=0)
        log_odds, credits, pruner_probabilities = outcomes[:, judged]
        line = platt_scaling(log_odds, credits, astuple(base.calibration))
    names = np.array([slot[0] for slot in examples.slots])
    slots = gold.only(set(names[judged])).slots
    # A few documents say little about the calibration and the thresholds.
    trust = len(slots) / (len(slots) + _BASE_SLOTS) if base.rank else 1

    def blended(new: float, old: float) -> float:
        return round(trust * new + (1 - trust) * old, 2)

    slope, intercept = map(blended, line, astuple(base.calibration))
    confidences = expit(slope * log_odds + intercept)
    # A right filler of an explicit role is neither a find nor a false alarm.
    counts = np.array([slot in gold.slots for slot in examples.slots])[judged] | (credits == 0)
    explicit = [earned for slot, earned in examples.explicit.items() if slot in slots]
    start = SlotCounts(sum(explicit), len(explicit), len(slots))
    # An attempt raises F1 just when its probability of being right exceeds half the best F1.
    best = float(f1_curve(confidences[counts], credits[counts], start).max())
    threshold = blended(best / 2, base.explicit_threshold)
    precise = precision_threshold(confidences[counts], credits[counts])
    tried = counts & (confidences >= threshold)
    pruning = _pruning_threshold(pruner_probabilities[tried], credits[tried], start)
    return replace(
        _with_tables(base, regression, fit),
        min_confidence=max(threshold, blended(precise, base.min_confidence)),
        explicit_confidence=threshold,
        min_prospect=min(threshold, pruning, base.min_prospect if base.rank else 1),
        calibration=Calibration(slope, intercept),
    )


def _guesser(documents: Texts, gold: Gold, base: LinearResolver) -> LinearResolver:
    """Rough weights from a sample of the gold, unless `base` has some."""
    if base.rank or not gold.slots:
        return base
    examples = Examples()
    sample = sorted(gold.documents)[:: ceil(2 * len(gold.targets) / _SAMPLE)]
    examples.collect(documents, gold.only({*sample}), base)
    if _useful_predicates(examples) < _FOLDS:
        return base
    with threadpool_limits(1):
        regression = Regression(examples, _groups(examples), base)
        fit = regression.fit(np.ones(len(examples.slots)))
    return replace(_with_tables(base, regression, fit), min_prospect=_ROUGH_PRUNING)


def _with_tables(base: LinearResolver, regression: Regression, fit: Fit) -> LinearResolver:
    rank, fill, screen = regression.tables(fit)
    return replace(base, rank=rank, fill=fill, screen=screen)


def _useful_predicates(examples: Examples) -> int:
    return len({slot[:3] for slot in examples.answerable})


def _has_many_documents(examples: Examples) -> bool:
    return len({slot[0] for slot in examples.answerable}) >= _FOLDS


def _groups(examples: Examples) -> Numbers:
    """A feature of one document alone says nothing of others. Few count by their predicates."""
    depth = 1 if _has_many_documents(examples) else 3
    return _ranks([slot[:depth] for slot in examples.slots])


def _folds(examples: Examples) -> Numbers:
    """Whole documents if there are enough, and else runs of predicates."""
    groups = _groups(examples)
    return (
        groups % _FOLDS if _has_many_documents(examples) else groups * _FOLDS // (groups.max() + 1)
    )


def _ranks(keys: Sequence[tuple[str | int, ...]]) -> Numbers:
    rank = {key: place for place, key in enumerate(sorted(set(keys)))}
    return np.array([rank[key] for key in keys])


def f1_curve(keys: Vector, credits: Vector, start: SlotCounts) -> Vector:
    """The F1 of also attempting the role with the highest key, the two highest, and so on."""
    earned = start.credit + np.cumsum(credits[np.argsort(-keys, kind="stable")])
    return 2 * earned / (start.slots + start.attempts + np.arange(1, len(earned) + 1))


def precision_threshold(confidences: Vector, credits: Vector) -> float:
    """The lowest at which `_PRECISION` of the fillers are right.

    If too few reach that, the confidence is taken at its word.
    """
    for threshold in np.arange(1, 100) / 100:
        kept = credits[confidences >= threshold]
        if len(kept) >= _FEWEST_FILLERS and kept.mean() >= _PRECISION:
            return float(threshold)
    return _PRECISION


def _pruning_threshold(pruner_probabilities: Vector, credits: Vector, start: SlotCounts) -> float:
    """The highest threshold for the pruner that costs no more F1 than `_PRUNING_COST`."""
    if not credits.any():
        return 0.0
    f1 = f1_curve(pruner_probabilities, credits, start)
    kept = np.argmax(f1 >= f1[-1] - _PRUNING_COST)
    return round(float(np.sort(pruner_probabilities)[::-1][kept]), 3)
