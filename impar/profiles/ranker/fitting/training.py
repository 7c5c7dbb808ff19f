"""The steps from labelled documents to a profile."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from impar.annotations.gold import Gold
from impar.errors import ImparError
from impar.profiles.ranker.fitting.design import Vector
from impar.profiles.ranker.fitting.examples import Example, Texts, collect
from impar.profiles.ranker.fitting.regression import Regression, fit_line
from impar.profiles.ranker.parameters import Calibration
from impar.profiles.ranker.profile import RankerProfile

_FOLDS = 4
_SCREEN_LOSS = 0.05  # the share of right fillers that screening may cost


def fit_profile(documents: Texts, gold: Gold, base: RankerProfile) -> RankerProfile:
    """Move the weights of `base` towards the gold."""
    gold = gold.only(documents)
    return learn(training_examples(documents, gold, base), gold, base)


def training_examples(documents: Texts, gold: Gold, base: RankerProfile) -> list[Example]:
    """The examples, with carried defaults from weights that have not seen their document."""
    examples = _checked(list(collect(documents, gold, base)))
    if base.rank:
        return examples
    regression = Regression(without_rare_cues(examples, base), base)
    names = sorted(documents)
    with_guesses: list[Example] = []
    for half in (names[::2], names[1::2]):
        others = ~np.isin([example.document for example in examples], half)
        with threadpool_limits(1):
            rank, fill = regression.choice_tables(regression.fit_choice(others))
        guesser = replace(base, rank=rank, fill=fill)
        with_guesses += collect({name: documents[name] for name in half}, gold, guesser)
    return with_guesses


def learn(examples: Sequence[Example], gold: Gold, base: RankerProfile) -> RankerProfile:
    """Fit the weights on all examples, and the thresholds on documents held out in turn."""
    names = sorted({example.document for example in examples})
    fold_of = {name: place % _FOLDS for place, name in enumerate(names)}
    folds = np.array([fold_of[example.document] for example in examples])
    everything = np.full(len(examples), True)
    log_odds, credits, prospects = np.zeros((3, len(examples)))
    # One thread adds in one order, and so gives the same bytes on any number of cores.
    with threadpool_limits(1):
        regression = Regression(without_rare_cues(examples, base), base)
        for held in (folds == fold for fold in range(_FOLDS)):
            predicted = regression.predict_choice(regression.fit_choice(~held))
            log_odds[held], credits[held] = (column[held] for column in predicted)
        for held in (folds == fold for fold in range(_FOLDS)):
            prospects[held] = regression.predict_screen(regression.fit_screen(~held, credits))[held]
        rank, fill = regression.choice_tables(regression.fit_choice(everything))
        screen = regression.screen_table(regression.fit_screen(everything, credits))
        slope, intercept = fit_line(
            log_odds, credits, (base.calibration.slope, base.calibration.intercept)
        )
    confidences = expit(slope * log_odds + intercept)
    threshold = _best_threshold(confidences, credits, len(gold.slots))
    return replace(
        base,
        min_confidence=threshold,
        min_prospect=min(threshold, _screen_bar(prospects, credits * (confidences >= threshold))),
        calibration=Calibration(slope, intercept),
        screen=screen,
        fill=fill,
        rank=rank,
        fitted_on=base.fitted_on.union(gold.documents),
    )


def _checked(examples: list[Example]) -> list[Example]:
    helpful = {example.document for example in examples if any(example.credits)}
    if len(helpful) < _FOLDS:
        raise ImparError(
            f"{len(helpful)} of the documents have a labelled filler that a candidate matches",
            f"give at least {_FOLDS}, named as in the gold and with the same numbering of words",
        )
    return examples


def without_rare_cues(examples: Sequence[Example], base: RankerProfile) -> list[Example]:
    """A cue that one document alone has says nothing about others."""
    by_document: dict[str, set[str]] = {}
    for example in examples:
        by_document.setdefault(example.document, set()).update(example.cues, *example.candidates)
    counts = Counter(cue for cues in by_document.values() for cue in cues)
    kept = {cue for cue, count in counts.items() if count > 1}.union(
        base.rank, base.fill, base.screen
    )
    return [with_cues(example, kept.__contains__) for example in examples]


def with_cues(example: Example, is_kept: Callable[[str], bool]) -> Example:
    candidates = [list(filter(is_kept, cues)) for cues in example.candidates]
    return example._replace(cues=list(filter(is_kept, example.cues)), candidates=candidates)


def _best_threshold(confidences: Vector, credits: Vector, filled_slots: int) -> float:
    """Half the best F1. An attempt raises F1 just when its chance of being right exceeds that."""
    earned = np.cumsum(credits[np.argsort(-confidences, kind="stable")])
    f1 = 2 * earned / (filled_slots + np.arange(1, len(earned) + 1))
    return round(float(f1.max()) / 2, 2)


def _screen_bar(prospects: Vector, earned: Vector) -> float:
    """The highest prospect below which roles earn no more than `_SCREEN_LOSS` of all credit."""
    order = np.argsort(prospects, kind="stable")
    affordable = np.searchsorted(np.cumsum(earned[order]), _SCREEN_LOSS * earned.sum())
    return round(float(prospects[order][affordable]), 3)
