"""Datasets for a network, and the loop that trains it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.optim.lr_scheduler import LambdaLR
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from impar.neural.batches import UNKNOWN_FEATURE, Anchor, Batch, Collator, Vocabulary, join
from impar.neural.encoded import UNSEEN
from impar.neural.encoder import one_thread
from impar.neural.network import Network, Shape

_ANCHORS = 8  # of an example
_FEATURE_RATE = 3  # most features are seldom seen, so their steps are longer
_AVERAGED_EVERY = 10  # steps


class Target(NamedTuple):
    """How right each choice is, from 0 to 1."""

    soft_labels: Sequence[float]
    of_none: float
    weight: float = 1


class Example(NamedTuple):
    """A few anchors of one document, with their targets."""

    batch: Batch
    soft_labels: Tensor
    of_none: Tensor
    weights: Tensor


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float
    dropout: float
    batch: int = 4  # examples
    decay: float = 0.05


class Dataset:
    """The examples of one task. It numbers each feature when it first meets it."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self.examples: list[Example] = []
        self._numbers = _Numbers(Vocabulary(known))
        self._known = len(self._numbers)
        self._collator, self._targets = Collator(self._numbers.__getitem__), list[Target]()

    def add(self, anchor: Anchor, targets: Sequence[Target]) -> None:
        """A target for each query or, where there are no candidates, one for the whole anchor."""
        self._collator.add(anchor)
        self._targets += targets
        if len(self._collator) == _ANCHORS:
            self.end_document()

    def end_document(self) -> None:
        """An example must not run on into the next document."""
        if self._targets:
            soft_labels, of_none, weights = zip(*self._targets, strict=True)
            columns = [label for each in soft_labels for label in each], of_none, weights
            tensors = (torch.tensor(column, dtype=torch.float32) for column in columns)
            self.examples.append(Example(self._collator.batch(), *tensors))
        self._collator, self._targets = Collator(self._numbers.__getitem__), []

    def close(self, least: int) -> Vocabulary:
        """Forget the new features that fewer examples than `least` have, and give the others."""
        counts = torch.zeros(len(self._numbers) + 1, dtype=torch.int32)
        for example in self.examples:
            counts[torch.cat([bags.features for bags in example.batch.bags])] += 1
        is_common = (counts >= least).tolist()
        kept = Vocabulary(
            f for f, at in self._numbers.items() if at <= self._known or is_common[at]
        )
        renumbered = torch.tensor([UNKNOWN_FEATURE, *map(kept.__getitem__, self._numbers)]).int()
        for example in self.examples:
            for bags in example.batch.bags:
                bags.features.copy_(renumbered[bags.features])
        return kept


class _Numbers(dict[str, int]):
    def __missing__(self, feature: str) -> int:
        self[feature] = number = len(self) + 1
        return number


def new_network(examples: Sequence[Example], features: int, seed: int, classes: int = 1) -> Network:
    """Random weights, for inputs that are standardised over a sample of the examples."""
    sample = join([example.batch for example in examples[:: len(examples) // 200 + 1]])
    sizes = (each.shape[1] for each in (sample.words, sample.glosses, sample.attention))
    with torch.random.fork_rng([]), one_thread():
        torch.manual_seed(seed)
        network = Network(Shape(*sizes)._replace(classes=classes), features)
        network.spread, network.centre = torch.std_mean(sample.words.float(), 0)
        is_seen = sample.attention != UNSEEN
        network.attention_centre = (sample.attention * is_seen).sum(0) / is_seen.sum(0).clamp(min=1)
    return network


def grown(network: Network, features: int, keeps_features: bool) -> Network:
    """A copy with room for so many features."""
    with torch.random.fork_rng([]):
        copy, state = Network(network.shape, features), network.state_dict()
    for name in ("features", "feature_weights"):
        old, state[name] = state[name], getattr(copy, name).data
        if keeps_features:
            state[name][: len(old)] = old
    copy.load_state_dict(state)
    return copy


def train(
    network: Network,
    examples: Sequence[Example],
    schedule: Schedule,
    seed: int,
    on_epoch: Callable[[Network], None] = lambda _: None,
) -> Network:
    """The running mean of the weights over the last steps, which is steadier than the last."""
    steps = schedule.epochs * -(-len(examples) // schedule.batch)
    network.dropout = schedule.dropout
    tables = [network.features, network.feature_weights]
    layers = [weight for layer in network.train().children() for weight in layer.parameters()]
    optimisers = [
        torch.optim.AdamW(layers, schedule.rate, weight_decay=schedule.decay, fused=True),
        torch.optim.SparseAdam(tables, _FEATURE_RATE * schedule.rate),
    ]
    rates = [
        LambdaLR(optimiser, lambda step: _rate_schedule((step + 1) / steps))
        for optimiser in optimisers
    ]
    mean = AveragedModel(
        network, multi_avg_fn=get_ema_multi_avg_fn(max(1 - 8 * _AVERAGED_EVERY / steps, 0))
    )
    averaged: Network = mean.module.eval()  # type: ignore[assignment]
    random = Random(seed)
    with torch.random.fork_rng([]), one_thread():
        torch.manual_seed(seed)
        for _ in range(schedule.epochs):
            for step, batch in enumerate(_batches(examples, schedule.batch, random)):
                loss(network, batch).backward()
                for optimiser, rate in zip(optimisers, rates, strict=True):
                    optimiser.step()
                    optimiser.zero_grad()
                    rate.step()
                network.forget_unknown_features()
                if step % _AVERAGED_EVERY == 0:
                    mean.update_parameters(network)
            on_epoch(averaged)
    return averaged


def loss(network: Network, example: Example) -> Tensor:
    """Make the right choices likely against their rivals, "none" among them."""
    batch, shape = example.batch, network.shape
    owners = batch.pair_queries if shape.attention else batch.query_anchors
    owners = owners.repeat_interleave(shape.classes)
    odds = network(batch)[0].double().clamp(-200, 200).exp()
    total = torch.ones(len(example.weights)).double().index_add(0, owners, odds)
    right = example.of_none.double().index_add(0, owners, odds * example.soft_labels)
    return (example.weights * (total / right).log()).mean()


def _rate_schedule(progress: float) -> float:
    """A short warm-up, and a slowing through the second half."""
    return min(progress / 0.03, 1, 2.1 - 2 * progress)


def _batches(examples: Sequence[Example], size: int, random: Random) -> Iterator[Example]:
    order = random.sample(examples, len(examples))
    for start in range(0, len(order), size):
        batches, *targets = zip(*order[start : start + size], strict=True)
        yield Example(join(batches), *map(torch.cat, targets))
