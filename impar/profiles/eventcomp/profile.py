"""EventComp as a profile of `impar resolve` (section 6.3)."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Annotated

from impar.analysis.instances import Instance
from impar.analysis.syntax import Tree
from impar.errors import ImparError
from impar.eventcomp import require
from impar.eventcomp.cloze import Scorer
from impar.lexicon import Role
from impar.profiles.eventcomp.discourse import Discourse, Referent
from impar.profiles.eventcomp.filling import Decision, FillWeights, Slot, assign, shallow_features
from impar.profiles.protocol import Contender, Explanation
from impar.profiles.ranker.phrases import trimmed_phrase
from impar.profiles.selection import Selection
from impar.profiles.stepwise import StepwiseProfile
from impar.records import Filler, Phrase
from impar.settings import Between, Fraction

_DIGITS = 4  # beyond these, a score depends on the machine's linear algebra


@dataclass(frozen=True)
class EventsProfile(StepwiseProfile):
    """The settings that resources/profiles/events.yaml explains."""

    model: str = "eventcomp"
    window: Annotated[int, Between(1, 100)] = 3
    threshold: Fraction = 0
    fill_weights: FillWeights | None = None
    fitted_on: frozenset[str] = field(default=frozenset(), repr=False)
    # In the repr, so that a resumed run notices a retrained model.
    model_digest: str = field(init=False)
    coherence: Scorer = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.check_min_confidence(self.threshold)
        require("the events profile", "numpy")
        from impar.eventcomp.model_file import load_model, model_bytes

        network = load_model(self.model)
        object.__setattr__(self, "coherence", network.coherence)
        object.__setattr__(self, "model_digest", sha256(model_bytes(network)).hexdigest()[:12])

    def check_min_confidence(self, min_confidence: float | None) -> None:
        if min_confidence and self.fill_weights is None:
            raise ImparError(
                "a profile without fill_weights estimates no confidence",
                "set no threshold, or use --profile events",
            )

    def must_fill(self, selection: Selection, instance: Instance) -> bool:
        return selection.depends_on(instance)

    def start(self, document: str, min_confidence: float | None) -> "EventsResolver":
        threshold = self.threshold if min_confidence is None else min_confidence
        return EventsResolver(self, document, threshold)


class EventsResolver:
    def __init__(self, profile: EventsProfile, document: str, threshold: float) -> None:
        self._profile, self._document, self._threshold = profile, document, threshold
        self._discourse = Discourse(profile.window)

    def begin_sentence(self, tree: Tree, instances: list[Instance]) -> None:
        self._tree = tree
        self._discourse.add(tree, instances)

    def fill(self, instance: Instance) -> None:
        decisions = sorted(self._decide(instance), key=lambda decision: decision.slot.role.name)
        instance.fillers += [self.filler(instance, d) for d in decisions if d.is_filled]

    def explain(self, instance: Instance) -> list[Explanation]:
        decisions = {decision.slot.role: decision for decision in self._decide(instance)}
        vetoed = [
            Contender(self._phrase(instance, candidate), veto=candidate.veto)
            for candidate in self._discourse.candidates(instance)
            if candidate.veto
        ]
        return [self._explain(instance, r, decisions.get(r), vetoed) for r in instance.open_roles()]

    def slots(self, instance: Instance) -> list[Slot]:
        """The open roles with their scored candidates, or nothing if there is no candidate."""
        roles = instance.open_roles()
        candidates = (
            [c for c in self._discourse.candidates(instance) if not c.veto] if roles else []
        )
        if not candidates:
            return []
        entities = [candidate.entity for candidate in candidates]
        slots = []
        for role in roles:
            question = self._discourse.question(instance, role.name, entities)
            scores = [round(s, _DIGITS) for s in self._profile.coherence(question)]
            features = shallow_features(self._tree, instance, role)
            slots.append(Slot(role, features, candidates, scores))
        return slots

    def filler(self, instance: Instance, decision: Decision) -> Filler:
        winner = self._contender(instance, decision.slot, decision.choice)
        return winner.fill(self._document, instance, decision.slot.role, decision.confidence)

    def _decide(self, instance: Instance) -> list[Decision]:
        return list(assign(self.slots(instance), self._profile.fill_weights, self._threshold))

    def _phrase(self, instance: Instance, candidate: Referent) -> Phrase:
        mention = candidate.mention
        is_here = mention.sentence == instance.phrase.sentence
        predicate = instance.predicate.token if is_here else None
        return trimmed_phrase(mention.tree, mention.head, predicate)

    def _contender(self, instance: Instance, slot: Slot, choice: int) -> Contender:
        phrase, score = self._phrase(instance, slot.candidates[choice]), slot.scores[choice]
        return Contender(phrase, score, (("coherence", score),), origin="coherence")

    def _explain(
        self, instance: Instance, role: Role, decision: Decision | None, vetoed: Sequence[Contender]
    ) -> Explanation:
        if decision is None:
            return Explanation(role, None, "no candidate is free to fill it", list(vetoed), "")
        slot = decision.slot
        scored = [self._contender(instance, slot, choice) for choice in range(len(slot.scores))]
        if decision.is_filled:
            winner = scored.pop(decision.choice)
            reason = "of the entities that no other role took, it makes the most coherent event"
        else:
            winner = None
            reason = f"the confidence, {decision.confidence:.2f}, is below {self._threshold:g}"
        factors = tuple((name, round(share, 2)) for name, share in decision.factors)
        return Explanation(role, winner, reason, [*scored, *vetoed], "", factors)
