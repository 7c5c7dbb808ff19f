"""Rebuilds resources/status/*.tsv, the weights of light status and event coreference.

They are fitted on the train parts, and the status weights are calibrated on dev.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import logsumexp

from impar.stages import annotate
from impar.stages.classifier import LOG_ODDS_UNIT, NONE, Choice
from impar.stages.event_coreference import light as coreference
from impar.stages.event_coreference.linking import EventLinker
from impar.stages.event_coreference.mentions import event_mentions
from impar.stages.roles.frames import Frames
from impar.stages.speakers import Speakers
from impar.stages.status import light as status
from impar.stages.status.decision import STATUSES
from impar.stages.status.features import EMPHASIS, StatusFeatures, firm_rule
from scripts.build.classifier import ChoiceTrainer, FeatureTable, write_table
from scripts.build.event_examples import IMPORTANCE, LabelledDocument, labelled_documents

_EPOCHS, _RATE, _PENALTY = 10, 0.15, 0.3
_LINK_EPOCHS, _LINK_RATE, _LINK_PENALTY = 30, 0.15, 0.3
_FIRM_PRIOR = 2  # in log odds, of the rule's status against each other one
_HEADER = "feature\tweight for each option"

_Weights = Sequence[tuple[str, str, float]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    data = parser.parse_args().data
    train, dev = (list(_annotated(labelled_documents(data, part))) for part in ("train", "dev"))
    build(train, dev)


def build(train: Sequence[LabelledDocument], dev: Sequence[LabelledDocument]) -> None:
    """The documents have their frames and speakers."""
    trainer = ChoiceTrainer()
    for document in train:
        for choice, target in _status_choices(document):
            trainer.add(choice, [target], IMPORTANCE[document.corpus])
    weights = list(trainer.fit(epochs=_EPOCHS, rate=_RATE, penalty=_PENALTY))
    weights = _with_firm_rules(weights)
    write_table(status.WEIGHTS, _HEADER, _table(weights, _inverse_temperature(weights, dev)))

    trainer = ChoiceTrainer()
    for document in train:
        for choice, targets in _antecedent_choices(document):
            trainer.add(choice, targets, IMPORTANCE[document.corpus])
    weights = list(trainer.fit(epochs=_LINK_EPOCHS, rate=_LINK_RATE, penalty=_LINK_PENALTY))
    write_table(coreference.WEIGHTS, _HEADER, _table(weights))


def _annotated(documents: Iterable[LabelledDocument]) -> Iterator[LabelledDocument]:
    for document in documents:
        yield document._replace(sentences=list(annotate(document.sentences, [Frames, Speakers])))


def _status_choices(document: LabelledDocument) -> Iterator[tuple[Choice, str]]:
    features = StatusFeatures()
    for sentence in document.sentences:
        for instance, own in features.of(sentence):
            label = document.labels.get((sentence.index, instance.predicate.token))
            if own and label:
                yield status.status_choice(own), label.status or NONE


def _antecedent_choices(document: LabelledDocument) -> Iterator[tuple[Choice, list[str]]]:
    linker = EventLinker()
    for sentence in status.STAGE.run(document.sentences, None):
        for mention in event_mentions(sentence):
            candidates = linker.candidates(mention)
            if candidates and (is_same := document.corefers(mention, candidates)):
                choice = coreference.antecedent_choice(
                    *coreference.features_of(mention, candidates)
                )
                yield choice, [str(at) for at, each in enumerate(is_same) if each] or [NONE]


def _with_firm_rules(weights: _Weights) -> list[tuple[str, str, float]]:
    """A prior for the firm rules. Fitting leaves them too weak, as it learns the words by heart."""
    summed = {(feature, label): weight for feature, label, weight in weights}
    for ruled, label in product(STATUSES, STATUSES):
        key, sign = (firm_rule(ruled), label), 1 if label == ruled else -1
        summed[key] = summed.get(key, 0) + sign * _FIRM_PRIOR / 2 / EMPHASIS
    return [(*key, weight) for key, weight in summed.items()]


def _inverse_temperature(weights: _Weights, dev: Sequence[LabelledDocument]) -> float:
    """Temperature scaling: the factor on all weights that makes the dev labels likeliest."""
    by_feature: dict[str, dict[str, float]] = defaultdict(dict)
    for feature, label, weight in weights:
        by_feature[feature][label] = weight
    rows, right = [], []
    for choice, target in (pair for document in dev for pair in _status_choices(document)):
        known = [by_feature[name] for name in choice.features.shared if name in by_feature]
        rows.append([sum(each.get(label, 0) for each in known) for label in choice.labels])
        right.append(rows[-1][choice.labels.index(target)])
    scores, total = np.array(rows), sum(right)
    found = minimize_scalar(
        lambda factor: logsumexp(factor * scores, axis=1).sum() - factor * total, bounds=(0.2, 5)
    )
    return round(float(found.x), 2)


def _table(weights: _Weights, factor: float = 1) -> FeatureTable:
    table: FeatureTable = defaultdict(dict)
    for feature, label, weight in weights:
        if units := round(factor * weight / LOG_ODDS_UNIT):
            table[feature][label] = units
    return table


if __name__ == "__main__":
    main()
