"""EventComp as a resolver of `impar resolve` (section 6.3)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated, ClassVar

from impar.documents import Sentence
from impar.errors import ImparError
from impar.features.phrases import trimmed_phrase
from impar.lexicon import Role
from impar.records import Filler, Phrase
from impar.resolvers.eventcomp import require
from impar.resolvers.eventcomp.cloze import Scorer
from impar.resolvers.eventcomp.discourse import Discourse, Referent
from impar.resolvers.eventcomp.filling import (
    FillDecision,
    FillWeights,
    ScoredRole,
    decide,
    shallow_features,
)
from impar.resolvers.protocol import Explanation, Request, ScoredCandidate, resolve_stepwise
from impar.settings import Between, Fraction
from impar.stages.coreference import Coreference
from impar.stages.roles.frames import Frames, Instance
from impar.syntax import Tree

_DIGITS = 4  # beyond these, a score depends on the machine's linear algebra


@dataclass(frozen=True)
class EventCompResolver:
    """The settings that resources/profiles/events.yaml explains."""

    model: str = "eventcomp"
    window: Annotated[int, Between(1, 100)] = 3
    threshold: Fraction = 0
    fill_weights: FillWeights | None = None
    # In the repr, so that a resumed run notices a retrained model.
    model_digest: str = field(init=False)
    coherence: Scorer = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.threshold and self.fill_weights is None:
            raise ImparError(
                "a profile without fill_weights estimates no confidence", "set no threshold"
            )
        require("the events profile", "numpy")
        from impar.resolvers.eventcomp.model import load_model, model_bytes

        network = load_model(self.model)
        object.__setattr__(self, "coherence", network.coherence)
        object.__setattr__(self, "model_digest", sha256(model_bytes(network)).hexdigest()[:12])

    requires: ClassVar[tuple[type, ...]] = (Tree, Frames, Coreference)

    @property
    def own_threshold(self) -> float | None:
        return None if self.fill_weights is None else self.threshold

    def resolve(
        self, sentences: Iterable[Sentence], request: Request, _: object = None
    ) -> Iterator[Sentence]:
        return resolve_stepwise(sentences, request, EventCompRun(self, request))


class EventCompRun:
    """The work on one document."""

    def __init__(self, settings: EventCompResolver, request: Request) -> None:
        self._settings, self._document = settings, request.document
        self._threshold, self._selection = request.threshold(settings.threshold), request.selection
        self._discourse = Discourse(settings.window)

    def begin_sentence(self, sentence: Sentence) -> None:
        self._tree = sentence[Tree]
        self._discourse.add(sentence)

    def fill(self, instance: Instance) -> Instance:
        if not self._selection.selects(self._tree, instance):
            return instance
        decisions = sorted(self._decide(instance), key=lambda decision: decision.role.name)
        return instance.filled(
            [self.filler(instance, d) for d in decisions if d.winner is not None]
        )

    def explain(self, instance: Instance) -> list[Explanation]:
        decisions = {decision.role: decision for decision in self._decide(instance)}
        vetoed = [
            ScoredCandidate(self._phrase(instance, candidate), veto=candidate.veto)
            for candidate in self._discourse.candidates(instance)
            if candidate.veto
        ]
        return [self._explain(instance, r, decisions.get(r), vetoed) for r in instance.open_roles()]

    def scored_roles(self, instance: Instance) -> list[ScoredRole]:
        """The open roles with their scored candidates, or nothing if there is no candidate."""
        roles = instance.open_roles()
        candidates = (
            [c for c in self._discourse.candidates(instance) if not c.veto] if roles else []
        )
        if not candidates:
            return []
        entities = [candidate.entity for candidate in candidates]
        scored_roles = []
        for role in roles:
            query = self._discourse.query(instance, role.name, entities)
            scores = [round(s, _DIGITS) for s in self._settings.coherence(query)]
            features = shallow_features(self._tree, instance, role)
            scored_roles.append(ScoredRole(role, features, candidates, scores))
        return scored_roles

    def filler(self, instance: Instance, decision: FillDecision) -> Filler:
        assert decision.choice is not None
        winner = self._scored(instance, decision.scored, decision.choice)
        return winner.fill(self._document, instance, decision.role, decision.probability)

    def _decide(self, instance: Instance) -> list[FillDecision]:
        return decide(self.scored_roles(instance), self._settings.fill_weights, self._threshold)

    def _phrase(self, instance: Instance, candidate: Referent) -> Phrase:
        mention = candidate.mention
        is_here = mention.sentence == instance.phrase.sentence
        predicate = instance.predicate.token if is_here else None
        return trimmed_phrase(mention.tree, mention.head, predicate)

    def _scored(self, instance: Instance, scored_role: ScoredRole, choice: int) -> ScoredCandidate:
        phrase, score = (
            self._phrase(instance, scored_role.candidates[choice]),
            scored_role.scores[choice],
        )
        return ScoredCandidate(phrase, score, (("coherence", score),), origin="coherence")

    def _explain(
        self,
        instance: Instance,
        role: Role,
        decision: FillDecision | None,
        vetoed: Sequence[ScoredCandidate],
    ) -> Explanation:
        if decision is None or decision.choice is None:
            return Explanation(role, None, "no candidate is free to fill it", list(vetoed), "")
        scored_role = decision.scored
        scored = [
            self._scored(instance, scored_role, choice) for choice in range(len(scored_role.scores))
        ]
        if decision.winner is not None:
            winner = scored.pop(decision.winner)
            reason = "of the entities that no other role took, it makes the most coherent event"
        else:
            winner = None
            reason = f"the confidence, {decision.confidence:.2f}, is below {self._threshold:g}"
        factors = tuple((name, round(term, 2)) for name, term in decision.factors)
        return Explanation(role, winner, reason, [*scored, *vetoed], "", factors)
