"""A fitted profile's weights, and how they turn features into a confidence."""

from dataclasses import dataclass, field
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from impar.features.roles import RoleClasses, RoleKnowledge
from impar.features.state import Breadth
from impar.probability import Calibration
from impar.resolvers.linear.weights import Weights, WeightTable
from impar.settings import Fraction
from impar.stages.coreference.entities import Entity


class RoleWeights(NamedTuple):
    """A model's three tables as one role sees them, and what the role's own features add up to."""

    pruner: Weights
    fill: Weights
    rank: Weights
    pruner_total: float
    fill_total: float


@dataclass(frozen=True)
class LinearModel:
    """docs/default-profile.md explains each setting."""

    min_confidence: Fraction = 0.15
    explicit_confidence: Fraction | None = None  # None is `min_confidence`
    carry_confidence: Fraction = 0.3
    min_prospect: Fraction = 0.0
    max_over_pruner: float | None = None
    candidates: Breadth = "narrow"
    calibration: Calibration = field(default_factory=Calibration)
    screen: WeightTable = field(default_factory=WeightTable)  # the pruner's
    fill: WeightTable = field(default_factory=WeightTable)
    rank: WeightTable = field(default_factory=WeightTable)

    @property
    def explicit_threshold(self) -> float:
        """The confidence at which a phrase that the syntax shows becomes an explicit argument."""
        own = self.explicit_confidence
        return self.min_confidence if own is None else own

    def ceiling(self, pruner_probability: float) -> float:
        """On a role's confidence. Under the threshold, the role need not be ranked."""
        if pruner_probability < self.min_prospect:
            return pruner_probability
        return 1.0 if self.max_over_pruner is None else self.max_over_pruner * pruner_probability

    def weights_for(self, knowledge: RoleKnowledge) -> RoleWeights:
        weights = self._by_role.get(knowledge)
        if weights is None:
            classes = knowledge.classes
            if classes not in self._by_classes:
                tables = (self.screen, self.fill, self.rank)
                self._by_classes[classes] = [Weights(table, classes) for table in tables]
            pruner, fill, rank = self._by_classes[classes]
            totals = pruner.total(knowledge.features), fill.total(knowledge.features)
            weights = self._by_role[knowledge] = RoleWeights(pruner, fill, rank, *totals)
        return weights

    def confidence(self, scores: dict[Entity, float], entity: Entity, fill: float) -> float:
        """The probability that `entity` beats its rivals and the choice to leave the role empty."""
        rivals = {**scores, entity: -fill}.values()
        top = max(rivals)
        log_odds = scores[entity] - top - log(sum([exp(score - top) for score in rivals]))
        return self.calibration.of_log_odds(log_odds)

    @cached_property
    def _by_role(self) -> dict[RoleKnowledge, RoleWeights]:
        return {}

    @cached_property
    def _by_classes(self) -> dict[RoleClasses, list[Weights]]:
        return {}

    def __getstate__(self) -> dict[str, object]:
        """Workers get the settings without the caches."""
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}
