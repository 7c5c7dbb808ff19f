"""Fits the fill / no-fill classifier of resources/profiles/events.yaml on the labelled sets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import expit

from impar.records import Document, Filler
from impar.annotations.gold import Gold
from impar.evaluation.matching import credit
from impar.profiles.eventcomp.filling import FillWeights, Slot, all_features, assign
from impar.profiles.eventcomp.profile import EventsProfile, EventsResolver
from impar.profiles.ranker.fitting.design import Vector
from impar.analysis.instances import Instance
from impar.profiles.stepwise import walk
from impar.resources import RESOURCES
from scripts.corpora import Corpora
from scripts.folds import Labelled

_PATH = RESOURCES / "profiles" / "events.yaml"
_FITTED = "# What follows was fitted by scripts/fit_events.py.\n"
_PENALTY = 0.1


class Target(NamedTuple):
    """A labelled predicate whose open roles the model has scored."""

    position: tuple[str, int, int]
    resolver: EventsResolver
    instance: Instance
    slots: list[Slot]


class Classifier(NamedTuple):
    weights: FillWeights | None
    threshold: float

    def fillers(self, targets: Iterable[Target]) -> Iterator[Filler]:
        for _, resolver, instance, slots in targets:
            decisions = assign(slots, self.weights, self.threshold)
            yield from (resolver.filler(instance, d) for d in decisions if d.is_filled)


def scored_targets(labelled: Labelled, profile: EventsProfile) -> Iterator[Target]:
    for name, text in labelled.texts.items():
        resolver = profile.start(name, None)
        for sentence in walk(Document(name, iter(text)), resolver):
            for instance in sentence.instances:
                position = (name, instance.phrase.sentence, instance.phrase.head)
                if position in labelled.gold.targets:
                    yield Target(position, resolver, instance, resolver.slots(instance))


def fit(targets: Iterable[Target], gold: Gold) -> Classifier:
    """Learn the credit that each slot's best candidate earns, and the threshold of the best F1."""
    rows, credits = map(np.array, zip(*_examples(targets, gold), strict=True))

    def loss(weights: Vector) -> tuple[float, Vector]:
        scores = rows @ weights
        value = (
            np.logaddexp(0, scores) - credits * scores
        ).sum() + _PENALTY * weights @ weights / 2
        return value, rows.T @ (expit(scores) - credits) + _PENALTY * weights

    weights = minimize(loss, np.zeros(rows.shape[1]), jac=True).x.round(3)
    threshold = best_threshold(expit(rows @ weights), credits, len(gold.slots))
    return Classifier(FillWeights(*weights.tolist()), round(threshold, 2))


def best_threshold(scores: Vector, credits: Vector, filled_slots: int) -> float:
    """The lowest score that is worth an attempt, for the best F1."""
    order = np.argsort(-scores, kind="stable")
    f1 = credits[order].cumsum() / (np.arange(1, len(order) + 1) + filled_slots)
    return float(scores[order[f1.argmax()]])


def _examples(targets: Iterable[Target], gold: Gold) -> Iterator[tuple[Sequence[float], float]]:
    for position, resolver, instance, slots in targets:
        for slot in slots:
            (decision,) = assign([slot], None, 0)
            features = all_features(slot, decision.choice, slots)
            answers = gold.slots.get((*position, slot.role.name), ())
            earned = credit(resolver.filler(instance, decision).phrase, answers)
            yield [features[field.name] for field in fields(FillWeights)], earned


def main() -> None:
    labelled = Labelled(Corpora.from_command_line(__doc__))
    weights, threshold = fit(scored_targets(labelled, EventsProfile()), labelled.gold)
    written, _, _ = _PATH.read_text(encoding="utf-8").partition(_FITTED)
    fitted = yaml.safe_dump(
        {"threshold": threshold, "fill_weights": vars(weights)}, sort_keys=False
    )
    names = yaml.safe_dump({"fitted_on": sorted(labelled.gold.documents)}, default_flow_style=None)
    _PATH.write_text(written + _FITTED + fitted + names, encoding="utf-8")


if __name__ == "__main__":
    main()
