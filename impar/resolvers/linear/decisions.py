"""Decides a predicate's open roles together."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from impar.features.context import CandidateSet, PredicateContext
from impar.features.defaults import origin
from impar.features.roles import RoleKnowledge
from impar.lexicon import Role
from impar.probability import logistic
from impar.resolvers.assignment import assign
from impar.resolvers.linear.model import LinearModel, RoleWeights
from impar.resolvers.linear.weights import Weights
from impar.resolvers.protocol import Factors, ScoredCandidate
from impar.resources import word_list
from impar.stages.coreference.entities import Entity


@dataclass(slots=True)
class Decision:
    """The best candidate for an open role."""

    model: LinearModel
    context: PredicateContext
    knowledge: RoleKnowledge
    weights: RoleWeights
    candidate_set: CandidateSet
    scores: dict[Entity, float]
    fill: float  # the weight of the features that the role is filled at all
    ceiling: float  # on the confidence
    winner: Entity | None = None
    explicit_head: int | None = None  # where the syntax gives the predicate the winner, if it does
    confidence: float = 0.0
    lost: dict[Entity, str] = field(default_factory=dict)  # each with the reason

    @property
    def role(self) -> Role:
        return self.knowledge.role

    def choose(self) -> None:
        """Of equal scores the first wins, which is in the nearest sentence."""
        model, scores = self.model, self.scores
        free = (entity for entity in scores if entity not in self.lost) if self.lost else scores
        self.winner = max(free, key=scores.__getitem__, default=None)
        self.explicit_head = None
        if self.winner is None:
            return
        confidence = min(model.confidence(scores, self.winner, self.fill), self.ceiling)
        # Falling back must not raise it, or a threshold would change which roles are surer.
        self.confidence = min(confidence, self.confidence) if self.lost else confidence
        self.explicit_head = self.context.realised_head(self.candidate_set.candidates[self.winner])
        # Roles that came with the input are not added to.
        if self.explicit_head is not None and (
            self.confidence < model.explicit_threshold or not self.context.has_our_roles
        ):
            self.lost[self.winner] = "the syntax ties it to the predicate: it is not implicit"
            self.choose()

    def exclude(self, candidate: Entity, role: Role) -> None:
        self.lost[candidate] = f"more likely the {role.name}"
        if self.winner is candidate:
            self.choose()

    def scored(self, entity: Entity) -> ScoredCandidate:
        phrase = self.context.phrase(self.candidate_set.candidates[entity])
        if entity in self.lost:
            return ScoredCandidate(phrase, veto=self.lost[entity])
        features = self.candidate_set.features(entity)
        factors = grouped(self.weights.rank, features)
        return ScoredCandidate(phrase, round(self.scores[entity], 2), factors, "", origin(features))


def decide(
    model: LinearModel, context: PredicateContext, roles: list[RoleKnowledge], floor: float
) -> list[Decision]:
    """A decision for each role that might reach a confidence of `floor`."""
    decisions = []
    is_copula = context.occurrence.lemma in word_list("copulas")
    for knowledge in roles:
        weights, feature_groups = (
            model.weights_for(knowledge),
            context.feature_groups(knowledge.role),
        )
        # Most roles are plainly hopeless, and this spares them the ranking.
        log_odds = weights.pruner_total + weights.pruner.of_groups(feature_groups)
        ceiling = 0.0 if is_copula else model.ceiling(logistic(log_odds))
        if ceiling >= floor:
            candidate_set = context.candidate_set(knowledge.role)
            fill = weights.fill_total + weights.fill.of_groups(feature_groups)
            scores = candidate_scores(candidate_set, weights.rank)
            decision = Decision(
                model, context, knowledge, weights, candidate_set, scores, fill, ceiling
            )
            decision.choose()
            decisions.append(decision)
    assign(decisions)
    return decisions


def candidate_scores(candidate_set: CandidateSet, weights: Weights) -> dict[Entity, float]:
    """The total weight of each candidate's `features`, by a quicker way."""
    of_feature = weights.of_feature
    of_kind = {kind: weights[features] for kind, features in candidate_set.kind_features.items()}
    scores = {
        entity: weights[candidate.entity_features]
        + of_feature.get(candidate.word_feature, 0.0)
        + weights[candidate.mention_features]
        + weights[candidate.standing_features]
        + of_kind[entity.semantic_kind]
        for entity, candidate in candidate_set.candidates.items()
    }
    for entity, features in candidate_set.special_features:
        if entity in scores:
            scores[entity] += weights[features]
    return scores


def grouped(weights: Weights, features: Iterable[str]) -> Factors:
    """The weight of each group of features, the largest first."""
    totals: dict[str, float] = {}
    for feature in features:
        group = feature.partition(":")[0]
        totals[group] = totals.get(group, 0.0) + weights.of_feature.get(feature, 0.0)
    shares = ((group, round(total, 2)) for group, total in totals.items())
    return tuple(sorted((share for share in shares if share[1]), key=lambda share: -share[1]))
