"""Fits the fill / no-fill classifier of resources/profiles/events.yaml on the WSJ labels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from typing import NamedTuple

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from impar.document import Filler
from impar.evaluation import Gold, credit, read_gold
from impar.events.filling import FillWeights, Slot, all_features, assign
from impar.events.profile import EventsProfile, EventsResolver
from impar.readers import read_documents
from impar.resolver import Instance
from impar.resolver.stream import walk
from impar.resources import RESOURCES
from scripts.corpora import WSJ_SETS, Corpora

_PATH = RESOURCES / "profiles" / "events.yaml"
_FITTED = "# What follows was fitted by scripts/fit_events.py.\n"


class Target(NamedTuple):
    """A labelled predicate whose open roles the model has scored."""

    document: str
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


def wsj_golds(corpora: Corpora) -> dict[str, Gold]:
    """Each set of labels, and "all"."""
    folder = corpora.folder / "wsj-labels"
    golds = {n: read_gold(folder / f"{n}.gold.txt", folder / f"{n}.targets.txt") for n in WSJ_SETS}
    targets = {place: lemma for gold in golds.values() for place, lemma in gold.targets.items()}
    slots = {slot: mentions for gold in golds.values() for slot, mentions in gold.slots.items()}
    return golds | {"all": Gold(targets, slots)}


def scored_targets(corpora: Corpora, profile: EventsProfile, gold: Gold) -> Iterator[Target]:
    for path in corpora.wsj_files(labelled=True):
        for document in read_documents(path):
            resolver = profile.start(document.name, None)
            for sentence in walk(document, resolver):
                for instance in sentence.instances:
                    if (
                        document.name,
                        instance.phrase.sentence,
                        instance.phrase.head,
                    ) in gold.targets:
                        yield Target(document.name, resolver, instance, resolver.slots(instance))


def fit(targets: Sequence[Target], gold: Gold) -> Classifier:
    """Learn the credit that each slot's best candidate earns, and the threshold of the best F1."""
    rows, credits = map(np.array, zip(*_examples(targets, gold), strict=True))
    # A credit between 0 and 1 is part of a right example and part of a wrong one.
    regression = LogisticRegression(C=10, fit_intercept=False, max_iter=1000).fit(
        np.concatenate([rows, rows]),
        np.repeat([1, 0], len(rows)),
        sample_weight=np.concatenate([credits, 1 - credits]),
    )
    confidences = regression.predict_proba(rows)[:, 1]
    order = np.argsort(-confidences, kind="stable")
    filled = len(gold.only({target.document for target in targets}).slots)
    f1 = credits[order].cumsum() / (np.arange(1, len(order) + 1) + filled)
    weights = FillWeights(*regression.coef_[0].round(3).tolist())
    return Classifier(weights, round(float(confidences[order[f1.argmax()]]), 2))


def _examples(targets: Iterable[Target], gold: Gold) -> Iterator[tuple[list[float], float]]:
    for document, resolver, instance, slots in targets:
        for slot in slots:
            (decision,) = assign([slot], None, 0)
            features = all_features(slot, decision.choice, slots)
            key = (document, instance.phrase.sentence, instance.phrase.head, slot.role.name)
            earned = credit(resolver.filler(instance, decision).phrase, gold.slots.get(key, ()))
            yield [features[field.name] for field in fields(FillWeights)], earned


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    gold = wsj_golds(corpora)["all"]
    weights, threshold = fit(list(scored_targets(corpora, EventsProfile(), gold)), gold)
    written, _, _ = _PATH.read_text(encoding="utf-8").partition(_FITTED)
    fitted = yaml.safe_dump(
        {"threshold": threshold, "fill_weights": vars(weights)}, sort_keys=False
    )
    names = yaml.safe_dump({"fitted_on": sorted(gold.documents)}, default_flow_style=None)
    _PATH.write_text(written + _FITTED + fitted + names, encoding="utf-8")


if __name__ == "__main__":
    main()
