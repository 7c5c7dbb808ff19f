"""Runs the filler network over one document, a window at a time."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from typing import TYPE_CHECKING

from impar.documents import Sentence
from impar.features.state import EVENT_LAYERS, LAYERS
from impar.lexicon import Role
from impar.neural.model import NeuralModel, network_for, required
from impar.probability import Calibration, logit, softmax
from impar.resolvers.assignment import assign
from impar.resolvers.protocol import Explanation, Explanations, Request, ScoredCandidate
from impar.settings import Fraction
from impar.stages.roles.frames import Frames, Instance
from impar.syntax import Tree

if TYPE_CHECKING:
    from impar.neural.batches import Anchor
    from impar.neural.network import Ensemble, Scores
    from impar.resolvers.neural.queries import OpenRoles, QueryBuilder

_EXPLICIT_THRESHOLD = 0.35  # as the neural labeller's own


@dataclass(eq=False)
class _Decision:
    """An open role's candidates, by their numbers."""

    asked: "OpenRoles"
    role: Role
    scores: dict[int, tuple[float, float]]  # in all, and of the features alone
    probabilities: dict[int, float]
    calibration: Calibration
    lost: dict[int, Role] = field(default_factory=dict)  # to the predicate's surer roles
    winner: int | None = None
    confidence: float = 0

    def choose(self) -> None:
        free = (candidate for candidate in self.probabilities if candidate not in self.lost)
        self.winner = winner = max(free, key=self.probabilities.__getitem__, default=None)
        calibrated = self.calibration.of_probability
        self.confidence = 0 if winner is None else calibrated(self.probabilities[winner])

    def exclude(self, candidate: int, role: Role) -> None:
        self.lost[candidate] = role
        if candidate == self.winner:
            self.choose()

    @property
    def explicit_head(self) -> int | None:
        """The winner's head, if it is the predicate's own phrase and our labeller missed it."""
        if self.winner is None or not self.asked.instance.predicate.is_ours:
            return None
        return self.asked.realised[self.winner]

    def explanation(self, threshold: float) -> Explanation:
        scored = {candidate: self.scored(candidate) for candidate in self.scores}
        chosen, confidence = None, f"confidence {self.confidence:.2f}"
        if self.explicit_head is not None:
            reason = f"the best candidate has {confidence}, and the syntax shows it: not implicit"
        elif self.winner is not None and self.confidence >= threshold:
            chosen, reason = scored.pop(self.winner), f"the best candidate, with {confidence}"
        else:
            reason = f"the best candidate has {confidence}, under {threshold:g}"
        return Explanation(self.role, chosen, reason, [*scored.values()], "")

    def scored(self, candidate: int) -> ScoredCandidate:
        phrase = self.asked.phrase(candidate)
        if candidate in self.lost:
            return ScoredCandidate(phrase, veto=f"more likely the {self.lost[candidate].name}")
        total, of_features = self.scores[candidate]
        factors = (("text", round(total - of_features, 2)), ("cues", round(of_features, 2)))
        return ScoredCandidate(phrase, round(total, 2), factors, origin="context")


_Decisions = dict[tuple[int, int], list[_Decision]]  # by the predicate's sentence and token
_Roles = dict[tuple[int, int], list[Role]]


@dataclass(frozen=True)
class NeuralResolver:
    """docs/profiles.md explains each setting."""

    min_confidence: Fraction
    calibration: Calibration
    reads_events: bool = False  # their status and their other mentions
    pruner_threshold: Fraction = 0  # Roles that the pruner rates below this are not ranked.

    @property
    def requires(self) -> tuple[type, ...]:
        from impar.neural.encoded import Encoded

        return (
            Encoded,
            *LAYERS,
            *(EVENT_LAYERS if self.reads_events or self.pruner_threshold else ()),
        )

    @property
    def own_threshold(self) -> float:
        return self.min_confidence

    def resolve(
        self, sentences: Iterable[Sentence], request: Request, model: NeuralModel | None
    ) -> Iterator[Sentence]:
        from impar.neural.encoded import by_window
        from impar.resolvers.neural.queries import QueryBuilder

        builder = QueryBuilder(required(model).loaded_encoder, self.reads_events)
        network, selects = network_for("fillers", model), request.selection.selects
        for window in by_window(sentences):
            # A window's predicates are scored together, so a selection changes no digit.
            is_wanted = any(selects(s[Tree], each) for s in window for each in s[Frames].instances)
            roles = self._unpruned(window, model) if is_wanted else {}
            decisions = self._decide(window, roles, builder, network)
            yield from (self._filled(sentence, decisions, request) for sentence in window)

    def _unpruned(self, window: Sequence[Sentence], model: NeuralModel | None) -> _Roles:
        from impar.resolvers.neural.queries import askable_roles, pruner_anchor

        slots = [
            (sentence, instance, role)
            for sentence in window
            for instance in sentence[Frames].instances
            for role in askable_roles(instance)
        ]
        if self.pruner_threshold:
            encoder, least = required(model).loaded_encoder, logit(self.pruner_threshold)
            scores = network_for("pruner", model).score(pruner_anchor(*s, encoder) for s in slots)
            slots = list(compress(slots, [own.total[0] >= least for (own,) in scores]))
        roles: _Roles = {}
        for sentence, instance, role in slots:
            roles.setdefault((sentence.index, instance.predicate.token), []).append(role)
        return roles

    def _decide(
        self,
        window: Sequence[Sentence],
        roles: _Roles,
        builder: "QueryBuilder",
        network: "Ensemble",
    ) -> _Decisions:
        waiting: deque[OpenRoles] = deque()

        def anchors() -> Iterator["Anchor"]:
            for sentence in window:
                builder.begin_sentence(sentence)
                for instance in sentence[Frames].instances:
                    own = roles.get((sentence.index, instance.predicate.token), ())
                    if asked := builder.open_roles(instance, own):
                        waiting.append(asked)
                        yield asked.anchor

        decisions = {}
        for scores in network.score(anchors()):
            asked = waiting.popleft()
            decisions[asked.tree.sentence.index, asked.anchor.token] = self._assign(asked, scores)
        return decisions

    def _assign(self, asked: "OpenRoles", scores: Sequence["Scores"]) -> list[_Decision]:
        # A filler is no surer than the roleset that we gave its predicate.
        decisions, of_roleset = [], asked.instance.predicate.probability
        for role, query, own in zip(asked.roles, asked.anchor.queries, scores, strict=True):
            candidates = [candidate for candidate, _ in query.pairs]
            parts = dict(zip(candidates, zip(*own, strict=True), strict=True))
            probabilities = (of_roleset * each for each in softmax(own.total))
            by_candidate = dict(zip(candidates, probabilities, strict=True))
            decisions.append(_Decision(asked, role, parts, by_candidate, self.calibration))
            decisions[-1].choose()
        assign(decisions)
        return decisions

    def _filled(self, sentence: Sentence, decisions: _Decisions, request: Request) -> Sentence:
        threshold, instances, reasons = request.threshold(self.min_confidence), [], {}
        for instance in sentence[Frames].instances:
            own = decisions.get((sentence.index, instance.predicate.token), [])
            instances.append(_apply(own, instance, request.document, threshold))
            if request.explains and request.explains(instance):
                reasons[instance.predicate.token] = _explain(own, instance, threshold)
        return sentence.add(Frames(instances), Explanations(reasons) if reasons else None)


def _apply(
    decisions: Sequence[_Decision], instance: Instance, document: str, threshold: float
) -> Instance:
    fillers, missed = [], []
    for decision in decisions:
        role, confidence = decision.role, decision.confidence
        if (head := decision.explicit_head) is not None:
            if confidence >= _EXPLICIT_THRESHOLD:
                missed.append((role.name, head))
        elif decision.winner is not None and confidence >= threshold:
            winner = decision.scored(decision.winner)
            fillers.append(winner.fill(document, instance, role, confidence))
    return instance.filled(fillers, missed)


def _explain(
    decisions: Sequence[_Decision], instance: Instance, threshold: float
) -> list[Explanation]:
    found = {decision.role: decision.explanation(threshold) for decision in decisions}
    return [
        found.get(role)
        or Explanation(role, None, "a role like this is seldom filled, or has no candidate", [], "")
        for role in instance.open_roles()
    ]
