"""The logistic models that weigh a table's values, as scripts/build/table_model.py fitted them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from impar.probability import logistic, logit
from impar.resources import load_yaml

FILE = "tables/model.yaml"
MIN_FILLER_CONFIDENCE = 0.2  # Fainter fillers are ignored, so that a run need not save them.

Features = dict[str, float]
Weights = Mapping[str, float]


@dataclass(frozen=True)
class TableModel:
    """No feature names a table, a column or an event, so the weights serve any schema."""

    candidate: Weights  # that a value fills a column of one mention
    cell: Weights  # that a cell is right, once the mentions are merged
    row: Weights  # that the status and every filled cell are right
    min_confidence: float  # of a cell
    fitted_on: list[str] = field(default_factory=list, repr=False)  # the profiles


@cache
def bundled_model() -> TableModel:
    return TableModel(**load_yaml(FILE))


def probability(weights: Weights, features: Features) -> float:
    return logistic(sum(weights.get(name, 0) * value for name, value in features.items()))


def log_odds(confidence: float) -> float:
    """As a feature: bounded, so that a certainty does not outweigh all else."""
    return logit(min(max(confidence, 0.02), 0.98))
