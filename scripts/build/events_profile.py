"""Fits the fill / no-fill classifier of resources/profiles/events.yaml on the train parts.

Its threshold is that of the best F1 on the dev parts.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple

import numpy as np
import yaml
from scipy.special import expit
from threadpoolctl import threadpool_limits

from impar.annotations.gold import Gold, Position
from impar.evaluation.counts import SlotCounts
from impar.evaluation.matching import credit
from impar.records import Filler
from impar.resolvers.eventcomp.filling import FillWeights, ScoredRole, all_features, decide
from impar.resolvers.eventcomp.resolver import EventCompResolver, EventCompRun
from impar.resolvers.protocol import Request
from impar.resources import RESOURCES
from impar.stages.roles.frames import Frames, Instance
from impar.training import Texts, is_example, position_of
from impar.training.linear.design import Vector
from impar.training.linear.fitting import f1_curve
from impar.training.linear.regression import logistic_regression
from scripts.corpora import Corpora
from scripts.training_sets import TrainingSets, load_training_sets

_PATH = RESOURCES / "profiles" / "events.yaml"
_FITTED = "# What follows was fitted by scripts/build/events_profile.py.\n"
_PENALTY = 0.1


class ScoredPredicate(NamedTuple):
    """A labelled predicate whose open roles the model has scored."""

    position: Position
    resolver: EventCompRun
    instance: Instance
    scored_roles: list[ScoredRole]


class Classifier(NamedTuple):
    weights: FillWeights | None
    threshold: float

    def fillers(self, targets: Iterable[ScoredPredicate]) -> Iterator[Filler]:
        for _, resolver, instance, scored_roles in targets:
            decisions = decide(scored_roles, self.weights, self.threshold)
            yield from (resolver.filler(instance, d) for d in decisions if d.winner is not None)


def scored_targets(
    texts: Texts, gold: Gold, profile: EventCompResolver
) -> Iterator[ScoredPredicate]:
    for name in sorted(gold.documents):
        resolver = EventCompRun(profile, Request(name))
        for sentence in texts[name]:
            resolver.begin_sentence(sentence)
            for instance in sentence[Frames].instances:
                if is_example(name, instance, gold):
                    position = position_of(name, instance)
                    yield ScoredPredicate(
                        position, resolver, instance, resolver.scored_roles(instance)
                    )


def fit(sets: TrainingSets, profile: EventCompResolver) -> Classifier:
    """Learn the credit that each open role's best candidate earns."""
    gold = sets.gold
    examples = _examples(scored_targets(sets.texts, gold, profile), sets)
    rows, credits, weights, counts = map(np.array, zip(*examples, strict=True))
    with threadpool_limits(1):
        parameters = logistic_regression(rows, credits, weights / _PENALTY).round(3)
    judged, filled = counts & (weights == 0), len(gold.only(gold.documents - sets.trained).slots)
    threshold = _best_threshold(expit(rows[judged] @ parameters), credits[judged], filled)
    return Classifier(FillWeights(*parameters.tolist()), round(threshold, 2))


def _best_threshold(scores: Vector, credits: Vector, filled_slots: int) -> float:
    """The lowest score that is worth an attempt, for the best F1."""
    f1 = f1_curve(scores, credits, SlotCounts(slots=filled_slots))
    return float(np.sort(scores)[::-1][f1.argmax()])


def _examples(
    targets: Iterable[ScoredPredicate], sets: TrainingSets
) -> Iterator[tuple[Sequence[float], float, float, bool]]:
    """Each open role's features, credit and weight, and whether its filler counts in F1."""
    gold = sets.gold
    for position, resolver, instance, scored_roles in targets:
        for scored_role in scored_roles:
            (decision,) = decide([scored_role], None, 0)
            assert decision.choice is not None
            features, key = (
                all_features(scored_role, decision.choice, scored_roles),
                (*position, scored_role.role.name),
            )
            mentions = gold.slots.get(key) or gold.explicit.get(key)
            earned = credit(resolver.filler(instance, decision).phrase, mentions) if mentions else 0
            row = [features[field.name] for field in fields(FillWeights)]
            yield row, earned, sets.weights[position], key in gold.slots or not earned


def write(classifier: Classifier, fitted_on: Collection[str]) -> None:
    written, _, _ = _PATH.read_text(encoding="utf-8").partition(_FITTED)
    settings = {"threshold": classifier.threshold, "fill_weights": vars(classifier.weights)}
    fitted = yaml.safe_dump(settings, sort_keys=False)
    names = yaml.safe_dump({"fitted_on": sorted(fitted_on)}, default_flow_style=None)
    _PATH.write_text(written + _FITTED + fitted + names, encoding="utf-8")


def main() -> None:
    sets = load_training_sets(Corpora.from_command_line(__doc__).folder)
    write(fit(sets, EventCompResolver()), sets.trained)


if __name__ == "__main__":
    main()
