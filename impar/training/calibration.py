"""Platt scaling of confidences, on labels that a model's weights have not seen."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np

from impar.annotations.gold import Gold
from impar.evaluation.outcomes import choose_attempts, implicit_attempts, judge
from impar.evaluation.predictions import predictions_for
from impar.probability import Calibration, logit
from impar.profiles import Profile
from impar.resolvers.protocol import Request
from impar.training import Texts
from impar.training.linear.regression import platt_scaling

_FAINTEST = 0.05  # fillers below this are many, and nobody asks for them
_SUREST = 0.999


def filler_outcomes(profile: Profile, texts: Texts, gold: Gold) -> list[tuple[float, float]]:
    """The confidence and the credit of each filler of the gold's targets."""
    predictions = [
        prediction
        for name in sorted(gold.documents & texts.keys())
        for prediction in predictions_for(
            gold, name, profile.resolve(texts[name], Request(name, _FAINTEST))
        )
    ]
    counted = implicit_attempts(choose_attempts(predictions, gold)[0], gold, "dice")
    return [
        (outcome.prediction.confidence, outcome.counts.credit)
        for outcome in judge(counted, gold.slots, "open", "dice")
        if outcome.prediction and outcome.prediction.confidence is not None
    ]


def calibration_from(
    outcomes: Sequence[tuple[float, float]], prior: Calibration, ceiling: float = _SUREST
) -> Calibration:
    """The confidences must be uncalibrated. Few outcomes leave it near the `prior`."""
    log_odds = np.array([logit(min(confidence, ceiling)) for confidence, _ in outcomes])
    credits = np.array([credit for _, credit in outcomes], float)
    return Calibration(*platt_scaling(log_odds, credits, astuple(prior)))
