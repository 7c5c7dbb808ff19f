"""Runs a fitted model over one document."""

from impar.analysis.instances import Instance
from impar.analysis.syntax import Tree
from impar.profiles.protocol import Explanation
from impar.profiles.ranker.decisions import decide
from impar.profiles.ranker.discourse import Discourse
from impar.profiles.ranker.explanation import explain_decision
from impar.profiles.ranker.parameters import Model
from impar.profiles.ranker.role_cues import RoleKnowledge, role_knowledge
from impar.profiles.ranker.situation import Situation

_PATIENCE = 200  # sentences that may wait to be taken in


class RankerResolver:
    def __init__(self, model: Model, document: str, min_confidence: float) -> None:
        self._model, self._document, self._min_confidence = model, document, min_confidence
        self._discourse = Discourse(model.candidates)
        self._waiting: list[tuple[Tree, list[Instance]]] = []
        # What is carried on or found stated must not depend on what is reported.
        self._floor = min(min_confidence, model.explicit_threshold, model.carry_confidence)

    @property
    def discourse(self) -> Discourse:
        """It catches up when asked, so the text after the last question costs nothing."""
        self._catch_up()
        return self._discourse

    def begin_sentence(self, tree: Tree, instances: list[Instance]) -> None:
        if len(self._waiting) >= _PATIENCE:
            self._catch_up()
        self._waiting.append((tree, list(instances)))

    def fill(self, instance: Instance) -> None:
        if not (roles := open_roles(instance)):
            return
        situation, model = Situation(self.discourse, instance), self._model
        for decision in decide(model, situation, roles, self._floor):
            if decision.winner is None:
                continue
            if decision.confidence >= model.carry_confidence:
                mention = decision.contest.candidates[decision.winner].mention
                situation.occurrence.guessed[decision.role.event_role] = mention
            if decision.stated_head is not None:
                instance.state(decision.role.name, decision.stated_head)
            elif decision.confidence >= self._min_confidence:
                winner = decision.contender(decision.winner)
                filler = winner.fill(self._document, instance, decision.role, decision.confidence)
                instance.fillers.append(filler)

    def explain(self, instance: Instance) -> list[Explanation]:
        if not (roles := open_roles(instance)):
            return []
        situation = Situation(self.discourse, instance)
        return [
            explain_decision(self.discourse, decision, self._min_confidence)
            for decision in decide(self._model, situation, roles, floor=0)
        ]

    def _catch_up(self) -> None:
        for tree, instances in self._waiting:
            self._discourse.begin_sentence(tree, instances)
        self._waiting.clear()


def open_roles(instance: Instance) -> list[RoleKnowledge]:
    roleset = instance.roleset
    if roleset is None:
        return []
    return [role_knowledge(roleset, role, instance.is_verb) for role in instance.open_roles()]
