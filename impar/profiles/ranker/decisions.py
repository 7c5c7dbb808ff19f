"""Decides a predicate's open roles together."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from impar.analysis.entities import Entity
from impar.lexicon import Role
from impar.profiles.protocol import Contender, Factors
from impar.profiles.ranker.contest import Contest
from impar.profiles.ranker.defaults import origin
from impar.profiles.ranker.parameters import Model, RoleWeights, logistic
from impar.profiles.ranker.role_cues import RoleKnowledge
from impar.profiles.ranker.situation import Situation
from impar.profiles.ranker.weights import Weights
from impar.resources import word_list


@dataclass(slots=True)
class Decision:
    """The best candidate for an open role."""

    situation: Situation
    knowledge: RoleKnowledge
    weights: RoleWeights
    contest: Contest
    scores: dict[Entity, float]
    fill: float  # the weight of the cues that the role is filled at all
    ceiling: float  # on the confidence
    winner: Entity | None = None
    stated_head: int | None = None  # where the syntax gives the predicate the winner, if it does
    confidence: float = 0.0
    lost: dict[Entity, str] = field(default_factory=dict)  # each with the reason

    @property
    def role(self) -> Role:
        return self.knowledge.role

    def choose(self, model: Model) -> None:
        """Of equal scores the first wins, which is in the nearest sentence."""
        scores = self.scores
        free = (entity for entity in scores if entity not in self.lost) if self.lost else scores
        self.winner = max(free, key=scores.__getitem__, default=None)
        self.stated_head = None
        if self.winner is None:
            return
        confidence = min(model.confidence(scores, self.winner, self.fill), self.ceiling)
        # Falling back must not raise it, or a threshold would change which roles are surer.
        self.confidence = min(confidence, self.confidence) if self.lost else confidence
        self.stated_head = self.situation.shown_head(self.contest.candidates[self.winner])
        # Roles that came with the input are not added to.
        if self.stated_head is not None and (
            self.confidence < model.explicit_threshold or not self.situation.has_our_roles
        ):
            self.lost[self.winner] = "the syntax ties it to the predicate: it is not implicit"
            self.choose(model)

    def contender(self, entity: Entity) -> Contender:
        phrase = self.situation.phrase(self.contest.candidates[entity])
        if entity in self.lost:
            return Contender(phrase, veto=self.lost[entity])
        cues = self.contest.cues(entity)
        factors = grouped(self.weights.rank, cues)
        return Contender(phrase, round(self.scores[entity], 2), factors, "", origin(cues))


def decide(
    model: Model, situation: Situation, roles: list[RoleKnowledge], floor: float
) -> list[Decision]:
    """A decision for each role that might reach a confidence of `floor`."""
    decisions = []
    is_copula = situation.occurrence.lemma in word_list("copulas")
    for knowledge in roles:
        weights, bundles = model.weights_for(knowledge), situation.bundles(knowledge.role)
        # Most roles are plainly hopeless, and this spares them the ranking.
        prospect = logistic(weights.screen_total + weights.screen.of_bundles(bundles))
        ceiling = prospect if prospect < model.min_prospect else 1.0
        if is_copula:
            ceiling = 0.0
        if ceiling >= floor:
            contest = situation.contest(knowledge.role)
            fill = weights.fill_total + weights.fill.of_bundles(bundles)
            scores = contest.scores(weights.rank)
            decision = Decision(situation, knowledge, weights, contest, scores, fill, ceiling)
            decision.choose(model)
            decisions.append(decision)
    if len(decisions) > 1:
        _give_each_entity_one_role(model, list(decisions))
    return decisions


def _give_each_entity_one_role(model: Model, undecided: list[Decision]) -> None:
    while undecided:
        surest = max(undecided, key=lambda decision: decision.confidence)
        undecided = [decision for decision in undecided if decision is not surest]
        for decision in undecided:
            if surest.winner is not None:
                decision.lost[surest.winner] = f"more likely the {surest.role.name}"
                if decision.winner is surest.winner:
                    decision.choose(model)


def grouped(weights: Weights, cues: Iterable[str]) -> Factors:
    """The weight of each group of cues, the largest first."""
    totals: dict[str, float] = {}
    for cue in cues:
        group = cue.partition(":")[0]
        totals[group] = totals.get(group, 0.0) + weights.of_cue.get(cue, 0.0)
    shares = ((group, round(total, 2)) for group, total in totals.items())
    return tuple(sorted((share for share in shares if share[1]), key=lambda share: -share[1]))
