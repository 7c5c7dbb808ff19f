"""Runs a fitted linear model over one document."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar

from impar.documents import Sentence
from impar.features.context import PredicateContext
from impar.features.roles import RoleKnowledge, role_knowledge
from impar.features.state import LAYERS, DocumentState
from impar.resolvers.linear.decisions import decide
from impar.resolvers.linear.explanation import explain_decision
from impar.resolvers.linear.model import LinearModel
from impar.resolvers.protocol import Explanation, Request, resolve_stepwise
from impar.resolvers.selection import EVERYTHING
from impar.stages.roles.frames import Instance


@dataclass(frozen=True)
class LinearResolver(LinearModel):
    requires: ClassVar[tuple[type, ...]] = LAYERS

    @property
    def own_threshold(self) -> float:
        return self.min_confidence

    def resolve(
        self, sentences: Iterable[Sentence], request: Request, _: object = None
    ) -> Iterator[Sentence]:
        return resolve_stepwise(sentences, request, LinearRun(self, request))


class LinearRun:
    """The work on one document."""

    def __init__(self, model: LinearModel, request: Request) -> None:
        self._model, self._request = model, request
        self._threshold = request.threshold(model.min_confidence)
        self._is_filtered = request.selection != EVERYTHING
        self._floor = min(self._threshold, model.carry_confidence)
        self.state = DocumentState(model.candidates)

    def begin_sentence(self, sentence: Sentence) -> None:
        self.state.begin_sentence(sentence)

    def fill(self, instance: Instance) -> Instance:
        is_wanted = not self._is_filtered or self._request.selection.depends_on(instance)
        if not (is_wanted and (roles := open_roles(instance))):
            return instance
        context, fillers, missed = PredicateContext(self.state, instance), [], []
        # What is carried on or found explicit must not depend on what is reported.
        floor = self._floor
        if context.may_lack_explicit_role:
            floor = min(floor, self._model.explicit_threshold)
        for decision in decide(self._model, context, roles, floor):
            role, confidence = decision.role, decision.confidence
            if decision.winner is None:
                continue
            if confidence >= self._model.carry_confidence:
                mention = decision.candidate_set.candidates[decision.winner].mention
                context.occurrence.guessed[role.event_role] = mention
            if decision.explicit_head is not None:
                missed.append((role.name, decision.explicit_head))
            elif confidence >= self._threshold:
                winner = decision.scored(decision.winner)
                fillers.append(winner.fill(self._request.document, instance, role, confidence))
        return instance.filled(fillers, missed)

    def explain(self, instance: Instance) -> list[Explanation]:
        if not (roles := open_roles(instance)):
            return []
        context = PredicateContext(self.state, instance)
        return [
            explain_decision(self.state, decision, self._threshold)
            for decision in decide(self._model, context, roles, floor=0)
        ]


def open_roles(instance: Instance) -> list[RoleKnowledge]:
    roleset = instance.roleset
    if roleset is None:
        return []
    return [role_knowledge(roleset, role, instance.is_verb) for role in instance.open_roles()]
