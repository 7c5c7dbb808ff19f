"""A fitted profile's weights, and how they turn cues into a confidence."""

from dataclasses import dataclass, field
from functools import cached_property
from math import exp, log
from typing import NamedTuple

from impar.analysis.entities import Entity
from impar.profiles.ranker.discourse import Breadth
from impar.profiles.ranker.role_cues import RoleKnowledge
from impar.profiles.ranker.weights import RoleClasses, Table, Weights
from impar.settings import Fraction


@dataclass(frozen=True)
class Calibration:
    """A straight line from the model's log odds to those seen on held-out documents."""

    slope: float = 1.0
    intercept: float = 0.0


class RoleWeights(NamedTuple):
    """A model's three tables as one role sees them, and what the role's own cues add up to."""

    screen: Weights
    fill: Weights
    rank: Weights
    screen_total: float
    fill_total: float


@dataclass(frozen=True)
class Model:
    """docs/default-profile.md explains each setting."""

    min_confidence: Fraction = 0.15
    explicit_confidence: Fraction | None = None  # None is `min_confidence`
    carry_confidence: Fraction = 0.3
    min_prospect: Fraction = 0.0
    candidates: Breadth = "narrow"
    calibration: Calibration = Calibration()
    screen: Table = field(default_factory=Table)
    fill: Table = field(default_factory=Table)
    rank: Table = field(default_factory=Table)

    @property
    def explicit_threshold(self) -> float:
        """The confidence at which a phrase that the syntax shows becomes an explicit argument."""
        own = self.explicit_confidence
        return self.min_confidence if own is None else own

    def weights_for(self, knowledge: RoleKnowledge) -> RoleWeights:
        weights = self._by_role.get(knowledge)
        if weights is None:
            classes = knowledge.classes
            if classes not in self._by_classes:
                tables = (self.screen, self.fill, self.rank)
                self._by_classes[classes] = [Weights(table, classes) for table in tables]
            screen, fill, rank = self._by_classes[classes]
            totals = screen.total(knowledge.cues), fill.total(knowledge.cues)
            weights = self._by_role[knowledge] = RoleWeights(screen, fill, rank, *totals)
        return weights

    def confidence(self, scores: dict[Entity, float], entity: Entity, fill: float) -> float:
        """The chance that `entity` beats its rivals and the choice to leave the role empty."""
        rivals = {**scores, entity: -fill}.values()
        top = max(rivals)
        log_odds = scores[entity] - top - log(sum([exp(score - top) for score in rivals]))
        return logistic(self.calibration.slope * log_odds + self.calibration.intercept)

    @cached_property
    def _by_role(self) -> dict[RoleKnowledge, RoleWeights]:
        return {}

    @cached_property
    def _by_classes(self) -> dict[RoleClasses, list[Weights]]:
        return {}

    def __getstate__(self) -> dict[str, object]:
        """Workers get the settings without the caches."""
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 700)))
