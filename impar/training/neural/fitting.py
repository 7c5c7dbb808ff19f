"""Moves a profile's networks towards a user's labels. The encoder stays frozen."""

from dataclasses import replace

from impar.annotations.gold import Gold
from impar.neural.model import required
from impar.neural.network import Ensemble
from impar.profiles import Profile
from impar.resolvers.neural.queries import QueryBuilder
from impar.resolvers.neural.resolver import NeuralResolver
from impar.training import Texts, too_few_labels
from impar.training.coreferents import with_coreferents
from impar.training.neural.caching import in_memory
from impar.training.neural.examples import LabellerDatasets, filler_targets, judged_roles
from impar.training.neural.trainer import Dataset, Schedule, grown, train

# Small steps, so that a few labels do not undo what many have taught.
_SCHEDULE = Schedule(epochs=2, rate=1e-4, dropout=0.2, batch=2, decay=0)
_LEAST_EXAMPLES = 2  # that have a new feature


def fit_neural(base: Profile, texts: Texts, gold: Gold) -> Profile:
    """Senses and explicit roles are learnt only from sentences that the input left to impar."""
    assert isinstance(base.resolver, NeuralResolver)
    model = in_memory(required(base.model))
    base, networks = replace(base, model=model), model.networks
    fillers = Dataset(networks["fillers"].vocabulary)
    labeller = LabellerDatasets(model.loaded_encoder, networks)
    widened, names = with_coreferents(texts, gold), sorted(gold.documents & texts.keys())
    for name in names:
        sentences = list(base.annotate(texts[name], *base.resolver.requires))
        builder = QueryBuilder(model.loaded_encoder, base.resolver.reads_events)
        for _, asked, credits in judged_roles(name, sentences, widened, builder):
            fillers.add(asked.anchor, filler_targets(credits))
        fillers.end_document()
        labeller.add_judged(name, sentences, gold)
    if not any(example.soft_labels.any() for example in fillers.examples):
        raise too_few_labels(0, 1)
    datasets = {"senses": labeller.senses, "roles": labeller.roles, "fillers": fillers}
    tuned = {task: _tuned(networks[task], dataset) for task, dataset in datasets.items()}
    model = model._replace(networks={**networks, **tuned})
    return replace(base, model=model, fitted_on=base.fitted_on.union(names))


def _tuned(ensemble: Ensemble, dataset: Dataset) -> Ensemble:
    if not dataset.examples:
        return ensemble
    vocabulary = dataset.close(_LEAST_EXAMPLES)
    members = [
        train(grown(member, len(vocabulary), True), dataset.examples, _SCHEDULE, seed)
        for seed, member in enumerate(ensemble.members)
    ]
    return ensemble._replace(vocabulary=vocabulary, members=members)
