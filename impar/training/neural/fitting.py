"""Moves a profile's networks towards a user's labels. The encoder stays frozen."""

from dataclasses import astuple, replace

from impar.annotations.gold import Gold
from impar.neural.model import required
from impar.neural.network import Ensemble
from impar.probability import Calibration
from impar.profiles import Profile
from impar.resolvers.neural.queries import QueryBuilder
from impar.resolvers.neural.resolver import NeuralResolver
from impar.training import Texts, too_few_labels
from impar.training.calibration import calibration_from, filler_outcomes
from impar.training.coreferents import with_coreferents
from impar.training.neural.caching import in_memory
from impar.training.neural.examples import (
    LabellerDatasets,
    add_pruner_examples,
    filler_targets,
    judged_roles,
)
from impar.training.neural.trainer import Dataset, Schedule, grown, train

# With a third of this rate and half the epochs, a thousand predicates moved the scores too little.
_SCHEDULE = Schedule(epochs=4, rate=3e-4, dropout=0.2, batch=2, decay=0)
_LEAST_EXAMPLES = 2  # that have a new feature
_HELD_OUT_EVERY = 4  # documents, for the calibration
_BASE_FILLERS = 100  # the held-out fillers that the starting calibration is worth


def fit_neural(base: Profile, texts: Texts, gold: Gold) -> Profile:
    """The weights learn from all the labels, and the calibration from a part that is held out."""
    base = replace(base, model=in_memory(required(base.model)))
    gold = with_coreferents(texts, gold.only(texts), base)
    tuned = _tuned(base, texts, gold)
    if tuned is None:
        raise too_few_labels(0, 1)
    fitted_on = base.fitted_on | gold.documents
    return replace(tuned, resolver=_recalibrated(base, texts, gold), fitted_on=fitted_on)


def _recalibrated(base: Profile, texts: Texts, gold: Gold) -> NeuralResolver:
    resolver = base.resolver
    assert isinstance(resolver, NeuralResolver)
    held_out = set(sorted(gold.documents)[1::_HELD_OUT_EVERY])
    unseen = _tuned(base, texts, gold.only(gold.documents - held_out)) if held_out else None
    if unseen is None:
        return resolver
    raw = replace(unseen, resolver=replace(resolver, calibration=Calibration()))
    if not (outcomes := filler_outcomes(raw, texts, gold.only(held_out))):
        return resolver
    found = calibration_from(outcomes, resolver.calibration)
    trust = len(outcomes) / (len(outcomes) + _BASE_FILLERS)
    pairs = zip(astuple(found), astuple(resolver.calibration), strict=True)
    line = (round(trust * new + (1 - trust) * old, 2) for new, old in pairs)
    return replace(resolver, calibration=Calibration(*line))


def _tuned(base: Profile, texts: Texts, gold: Gold) -> Profile | None:
    """None if no labelled filler is among the candidates.

    Senses and explicit roles are learnt only from sentences that the input left to impar.
    """
    assert isinstance(base.resolver, NeuralResolver)
    model = in_memory(required(base.model))
    networks, encoder = model.networks, model.loaded_encoder
    labeller = LabellerDatasets(encoder, networks)
    datasets = {"senses": labeller.senses, "roles": labeller.roles}
    datasets |= {t: Dataset(networks[t].vocabulary) for t in ("fillers", "pruner") if t in networks}
    for name in sorted(gold.documents):
        sentences = list(base.annotate(texts[name], *base.resolver.requires))
        builder = QueryBuilder(encoder, base.resolver.reads_events)
        for sentence, asked, credits in judged_roles(name, sentences, gold, builder):
            datasets["fillers"].add(asked.anchor, targets := filler_targets(credits))
            if base.resolver.pruner_threshold:
                add_pruner_examples(datasets["pruner"], sentence, asked, targets, encoder)
        labeller.add_judged(name, sentences, gold)
        for dataset in datasets.values():
            dataset.end_document()
    if not any(example.soft_labels.any() for example in datasets["fillers"].examples):
        return None
    trained = {task: _trained(networks[task], dataset) for task, dataset in datasets.items()}
    return replace(base, model=model._replace(networks={**networks, **trained}))


def _trained(ensemble: Ensemble, dataset: Dataset) -> Ensemble:
    if not dataset.examples:
        return ensemble
    vocabulary = dataset.close(_LEAST_EXAMPLES)
    members = [
        train(grown(member, len(vocabulary), True), dataset.examples, _SCHEDULE, seed)
        for seed, member in enumerate(ensemble.members)
    ]
    return ensemble._replace(vocabulary=vocabulary, members=members)
