"""ImpAr as published: Laparra & Rigau (2013), section 4."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Annotated, ClassVar, Literal

from impar.documents import Sentence
from impar.lexicon import Role
from impar.records import Origin
from impar.resolvers.paper.salience import (
    Antecedent,
    SalienceWeights,
    admitted_categories,
    find_candidates,
    highest_salience,
)
from impar.resolvers.protocol import (
    Explanation,
    Factors,
    Request,
    ScoredCandidate,
    resolve_stepwise,
)
from impar.settings import Between, Fraction
from impar.stages.roles.frames import Frames, Instance
from impar.syntax import Tree

_REASONS: dict[Origin, str] = {
    "explicit default": "an earlier instance states the role, and no guess displaces that",
    "carried default": "no candidate scores higher than the damped default",
    "salience": "it is the most salient candidate, and the nearest of those that tie",
}


@dataclass(frozen=True)
class PaperResolver:
    """The settings that resources/profiles/paper.yaml explains."""

    window: Annotated[int, Between(1, 100)] = 3
    alpha: Fraction = 0.5
    weights: SalienceWeights = field(default_factory=SalienceWeights)
    recency_decay: Fraction = 0
    category_share: Fraction = 0.3
    use_defaults: bool = True
    use_salience: bool = True
    defaults_from: Literal["all", "verbs"] = "all"
    default_reach: int | None = None

    requires: ClassVar[tuple[type, ...]] = (Tree, Frames)

    @property
    def own_threshold(self) -> None:
        return None

    def resolve(
        self, sentences: Iterable[Sentence], request: Request, _: object = None
    ) -> Iterator[Sentence]:
        return resolve_stepwise(sentences, request, _PaperRun(self, request.document))


@dataclass(slots=True)
class _Choice:
    """A filler for a role. Once stored, it is that role's default."""

    candidate: Antecedent
    origin: Origin
    score: float | None  # None for an explicit argument, which no guess displaces
    factors: Factors
    sentence: int  # where it was chosen

    def scored(self) -> ScoredCandidate:
        return ScoredCandidate(self.candidate.phrase, self.score, self.factors, "", self.origin)


@dataclass(slots=True)
class _Recent:
    """A sentence of the window. Its candidates are sought only if a role needs them."""

    index: int
    tree: Tree
    weights: SalienceWeights
    _candidates: dict[str, list[Antecedent]] | None = None

    def candidates(self) -> dict[str, list[Antecedent]]:
        if self._candidates is None:
            self._candidates = find_candidates(self.tree, self.weights)
        return self._candidates


class _PaperRun:
    """The work on one document."""

    def __init__(self, settings: PaperResolver, document: str) -> None:
        self._settings = settings
        self._document = document
        self._recencies = [
            settings.weights.recency * settings.recency_decay**back
            for back in range(settings.window)
        ]
        self._highest_salience = highest_salience(settings.weights)
        self._defaults: dict[tuple[str, str], _Choice] = {}
        self._window: deque[_Recent] = deque()  # latest first

    def begin_sentence(self, sentence: Sentence) -> None:
        self._tree = tree = sentence[Tree]
        self._index = index = tree.sentence.index
        self._window.appendleft(_Recent(index, tree, self._settings.weights))
        while index - self._window[-1].index >= self._settings.window:
            self._window.pop()

    def fill(self, instance: Instance) -> Instance:
        roleset, fillers = instance.roleset, []
        if roleset is None:
            return instance
        feeds_store = instance.is_verb or self._settings.defaults_from == "all"
        for name, role in roleset.roles.items():
            key = (roleset.event, role.event_role)
            head = instance.explicit.get(name)
            if head is None:
                choice = self._choose(instance, role, self._default(key))
                if choice is not None:
                    fillers.append(choice.scored().fill(self._document, instance, role, None))
                    if choice.origin == "salience" and feeds_store:
                        self._defaults[key] = choice
            elif head != instance.predicate.token and feeds_store:
                candidate = Antecedent(self._tree, head)
                self._defaults[key] = _Choice(candidate, "explicit default", None, (), self._index)
        return instance.filled(fillers)

    def explain(self, instance: Instance) -> list[Explanation]:
        return [self._explain_role(instance, role) for role in instance.open_roles()]

    def _choose(self, instance: Instance, role: Role, default: _Choice | None) -> _Choice | None:
        if default is not None and default.score is None:
            return default
        best = self._most_salient(instance, role) if self._settings.use_salience else None
        if default is None or (best is not None and (best.score or 0) > (default.score or 0)):
            return best
        return default

    def _default(self, key: tuple[str, str]) -> _Choice | None:
        """The stored filler of a role, damped as in section 4.3 if it was a guess."""
        settings, stored = self._settings, self._defaults.get(key)
        if stored is None or not settings.use_defaults:
            return None
        distance = self._index - stored.sentence
        if settings.default_reach is not None and distance > settings.default_reach:
            return None
        if stored.score is None:
            return stored
        damping = settings.weights.recency * (settings.alpha**distance - 1)
        factors = (*stored.factors, ("damping", damping))
        score = stored.score + damping
        return _Choice(stored.candidate, "carried default", score, factors, stored.sentence)

    def _most_salient(self, instance: Instance, role: Role) -> _Choice | None:
        """Steps 1 to 5 of section 4.2. Of equal scores, the nearest to the predicate wins."""
        token = instance.predicate.token
        categories = admitted_categories(role, self._settings.category_share)
        best, best_recency, best_score, best_gap = None, 0.0, -inf, inf
        for recent in self._window:
            back = self._index - recent.index
            recency, is_here = self._recencies[back], back == 0
            if self._highest_salience + recency <= best_score:
                continue
            by_category = recent.candidates()
            for category in categories:
                for candidate in by_category.get(category, ()):
                    score = candidate.salience + recency
                    if score < best_score:
                        break
                    gap = abs(candidate.head - token) if is_here else -candidate.head
                    is_better = score > best_score or gap < best_gap
                    if is_better and not (is_here and self._veto(instance, candidate)):
                        best, best_recency, best_score, best_gap = candidate, recency, score, gap
            best_gap = -inf  # no earlier sentence wins a tie
        if best is None:
            return None
        factors = (("recency", best_recency), *best.factors)
        return _Choice(best, "salience", best_score, factors, self._index)

    def _veto(self, instance: Instance, candidate: Antecedent) -> str:
        """The two filters of section 4.2, for a candidate in the predicate's own sentence."""
        token = instance.predicate.token
        if candidate.head in instance.explicit.values():
            return "already an explicit argument"
        if self._tree.dominates(token, candidate.head):
            return "commanded by the predicate"
        return ""

    def _explain_role(self, instance: Instance, role: Role) -> Explanation:
        assert instance.roleset is not None
        default = self._default((instance.roleset.event, role.event_role))
        scored_candidates = list(self._scored_candidates(instance, role))
        note = ""
        if default is not None:
            phrase = default.candidate.phrase
            scored_candidates.append(default.scored())
            damping = "never damped" if default.score is None else f"damped to {default.score:g}"
            note = f'"{phrase.text}", stored in sentence {default.sentence}, {damping}'
        choice = self._choose(instance, role, default)
        if choice is None:
            return Explanation(
                role, None, "no candidate passed the filters", scored_candidates, note
            )
        winner = choice.scored()
        # A default may be among the recent candidates too.
        losers = [scored for scored in scored_candidates if scored.phrase != winner.phrase]
        return Explanation(role, winner, _REASONS[choice.origin], losers, note)

    def _scored_candidates(self, instance: Instance, role: Role) -> Iterator[ScoredCandidate]:
        admitted = admitted_categories(role, self._settings.category_share)
        for recent in self._window:
            index, by_category = recent.index, recent.candidates()
            recency = self._recencies[self._index - index]
            for category, candidates in by_category.items():
                for candidate in candidates:
                    veto = self._veto(instance, candidate) if index == self._index else ""
                    if not veto and category not in admitted:
                        veto = f"{category or 'of no category'}, not {' or '.join(admitted)}"
                    if veto:
                        yield ScoredCandidate(candidate.phrase, veto=veto)
                    else:
                        factors = (("recency", recency), *candidate.factors)
                        yield ScoredCandidate(
                            candidate.phrase, candidate.salience + recency, factors
                        )
