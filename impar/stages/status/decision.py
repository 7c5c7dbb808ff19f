"""From a model's scores to the layer."""

from collections.abc import Mapping, Sequence
from typing import get_args

from impar.choices import Status
from impar.probability import Calibration, softmax
from impar.resources import word_list
from impar.stages.status import PredictedStatus, Statuses
from impar.syntax import Tree

STATUSES: tuple[Status, ...] = get_args(Status)
NO_EVENT = PredictedStatus(None, 1.0)  # by definition


def decide(log_odds: Sequence[float], calibration: Calibration | None = None) -> PredictedStatus:
    """`log_odds` has those of each status against no event.

    A word is an event if all the statuses together are likelier than none.
    """
    probabilities = softmax(log_odds)
    best, of_none = max(probabilities), 1 - sum(probabilities)
    status = None if of_none > 0.5 else STATUSES[probabilities.index(best)]
    probability = best if status else of_none
    return PredictedStatus(
        status, calibration.of_probability(probability) if calibration else probability
    )


def statuses_of(tree: Tree, predicted: Mapping[int, PredictedStatus]) -> Statuses:
    """No label teaches that "have" and "do" are light in "had a meeting" and "did the repair"."""
    by_token = dict(predicted)
    for token, own in predicted.items():
        if own.status and tree.lemmas[token] in word_list("auxiliary verbs"):
            theme = tree.child(token, "subject" if tree.is_passive(token) else "object")
            if theme is not None and (event := predicted.get(theme)) and event.status:
                by_token[token] = PredictedStatus(None, event.confidence)
    return Statuses(by_token)
