"""Fits the fill / no-fill classifier of resources/profiles/events.yaml on the train parts.

Its threshold is that of the best F1 on the dev parts.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit
from threadpoolctl import threadpool_limits

from impar.annotations.gold import Gold, Position
from impar.evaluation.counts import Counts
from impar.evaluation.matching import credit
from impar.records import Filler
from impar.resolvers.eventcomp.filling import FillWeights, Slot, all_features, assign
from impar.resolvers.eventcomp.resolver import EventCompResolver, EventCompRun
from impar.resolvers.protocol import Request
from impar.resources import RESOURCES
from impar.stages.roles.frames import Frames, Instance
from impar.training import Texts, is_example, position_of
from impar.training.linear.design import Vector
from impar.training.linear.fitting import f1_curve
from scripts.corpora import Corpora
from scripts.training_sets import TrainingSets, load_training_sets

_PATH = RESOURCES / "profiles" / "events.yaml"
_FITTED = "# What follows was fitted by scripts/build/events_profile.py.\n"
_PENALTY = 0.1


class Target(NamedTuple):
    """A labelled predicate whose open roles the model has scored."""

    position: Position
    resolver: EventCompRun
    instance: Instance
    slots: list[Slot]


class Classifier(NamedTuple):
    weights: FillWeights | None
    threshold: float

    def fillers(self, targets: Iterable[Target]) -> Iterator[Filler]:
        for _, resolver, instance, slots in targets:
            decisions = assign(slots, self.weights, self.threshold)
            yield from (resolver.filler(instance, d) for d in decisions if d.is_filled)


def scored_targets(texts: Texts, gold: Gold, profile: EventCompResolver) -> Iterator[Target]:
    for name in sorted(gold.documents):
        resolver = EventCompRun(profile, Request(name))
        for sentence in texts[name]:
            resolver.begin_sentence(sentence)
            for instance in sentence[Frames].instances:
                if is_example(name, instance, gold):
                    position = position_of(name, instance)
                    yield Target(position, resolver, instance, resolver.slots(instance))


def fit(sets: TrainingSets, profile: EventCompResolver) -> Classifier:
    """Learn the credit that each slot's best candidate earns."""
    gold = sets.gold
    examples = _examples(scored_targets(sets.texts, gold, profile), sets)
    rows, credits, weights, counts = map(np.array, zip(*examples, strict=True))

    def loss(parameters: Vector) -> tuple[float, Vector]:
        scores = rows @ parameters
        value = weights @ (np.logaddexp(0, scores) - credits * scores)
        gradient = rows.T @ (weights * (expit(scores) - credits))
        return value + _PENALTY * parameters @ parameters / 2, gradient + _PENALTY * parameters

    with threadpool_limits(1):
        parameters = minimize(loss, np.zeros(rows.shape[1]), jac=True).x.round(3)
    judged, filled = counts & (weights == 0), len(gold.only(gold.documents - sets.trained).slots)
    threshold = _best_threshold(expit(rows[judged] @ parameters), credits[judged], filled)
    return Classifier(FillWeights(*parameters.tolist()), round(threshold, 2))


def _best_threshold(scores: Vector, credits: Vector, filled_slots: int) -> float:
    """The lowest score that is worth an attempt, for the best F1."""
    f1 = f1_curve(scores, credits, Counts(slots=filled_slots))
    return float(np.sort(scores)[::-1][f1.argmax()])


def _examples(
    targets: Iterable[Target], sets: TrainingSets
) -> Iterator[tuple[Sequence[float], float, float, bool]]:
    """Each slot's features, credit and weight, and whether an answer to it would count in F1."""
    gold = sets.gold
    for position, resolver, instance, slots in targets:
        for slot in slots:
            (decision,) = assign([slot], None, 0)
            features, key = all_features(slot, decision.choice, slots), (*position, slot.role.name)
            answers = gold.slots.get(key) or gold.explicit.get(key)
            earned = credit(resolver.filler(instance, decision).phrase, answers) if answers else 0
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
