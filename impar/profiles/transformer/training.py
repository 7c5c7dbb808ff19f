"""Teaches a network from sheets whose answers are known."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.optim.lr_scheduler import LambdaLR
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from impar.profiles.transformer.encoder import one_thread
from impar.profiles.transformer.network import Network, Shape
from impar.profiles.transformer.reading import UNSEEN, Reading
from impar.profiles.transformer.sheets import (
    UNKNOWN_CUE,
    Option,
    Question,
    Sheet,
    SheetWriter,
    Vocabulary,
    join,
)

_LESSON = 8  # predicates
_CUE_PACE = 3  # most cues are seldom seen, so their steps are longer
_AVERAGED_EVERY = 10  # steps


class Answer(NamedTuple):
    """How right each choice is, from 0 to 1."""

    worths: Sequence[float]
    worth_of_none: float
    weight: float = 1


class Lesson(NamedTuple):
    sheet: Sheet
    worths: Tensor
    worths_of_none: Tensor
    weights: Tensor


@dataclass(frozen=True)
class Schedule:
    epochs: int
    rate: float
    dropout: float
    batch: int = 4  # lessons
    decay: float = 0.05


class Course:
    """The lessons of one task. It numbers each cue when it first meets it."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self.lessons: list[Lesson] = []
        self._numbers = _Numbers(Vocabulary(known))
        self._known = len(self._numbers)
        self._writer, self._answers = SheetWriter(self._numbers.__getitem__), list[Answer]()

    def add(
        self,
        reading: Reading,
        token: int,
        questions: Sequence[Question],
        options: Sequence[Option],
        answers: Sequence[Answer],
    ) -> None:
        """An answer for each question or, where there are no options, one for all of them."""
        self._writer.add(reading, token, questions, options)
        self._answers += answers
        if len(self._writer) == _LESSON:
            self.end_lesson()

    def end_lesson(self) -> None:
        """A lesson must not run on into the next document."""
        if self._answers:
            worths, of_none, weights = zip(*self._answers, strict=True)
            columns = [worth for each in worths for worth in each], of_none, weights
            tensors = (torch.tensor(column, dtype=torch.float32) for column in columns)
            self.lessons.append(Lesson(self._writer.sheet(), *tensors))
        self._writer, self._answers = SheetWriter(self._numbers.__getitem__), []

    def close(self, least: int) -> Vocabulary:
        """Forget the new cues that fewer lessons than `least` have, and give the others."""
        counts = Counter[int]()
        for lesson in self.lessons:
            counts.update(torch.cat([bags.cues for bags in lesson.sheet.bags]).unique().tolist())
        kept = Vocabulary(
            cue for cue, at in self._numbers.items() if at <= self._known or counts[at] >= least
        )
        renumbered = torch.tensor([UNKNOWN_CUE, *map(kept.__getitem__, self._numbers)]).int()
        for lesson in self.lessons:
            for bags in lesson.sheet.bags:
                bags.cues.copy_(renumbered[bags.cues])
        return kept


class _Numbers(dict[str, int]):
    def __missing__(self, cue: str) -> int:
        self[cue] = number = len(self) + 1
        return number


def shape_of(lessons: Sequence[Lesson]) -> Shape:
    sheet = lessons[0].sheet
    return Shape(sheet.words.shape[1], sheet.glosses.shape[1], sheet.attention.shape[1])


def new_network(lessons: Sequence[Lesson], cues: int, seed: int) -> Network:
    """Random weights, for inputs that are standardised over a sample of the lessons."""
    sample = join([lesson.sheet for lesson in lessons[:: len(lessons) // 200 + 1]])
    with torch.random.fork_rng([]), one_thread():
        torch.manual_seed(seed)
        network = Network(shape_of(lessons), cues)
        network.spread, network.centre = torch.std_mean(sample.words.float(), 0)
        is_seen = sample.attention != UNSEEN
        network.attention_centre = (sample.attention * is_seen).sum(0) / is_seen.sum(0).clamp(min=1)
    return network


def grown(network: Network, shape: Shape, cues: int, keeps_cues: bool) -> Network:
    """A copy with room for so many cues."""
    copy, state = Network(shape, cues), network.state_dict()
    for name in ("cues", "cue_weights"):
        old, state[name] = state[name], getattr(copy, name).data
        if keeps_cues:
            state[name][: len(old)] = old
    copy.load_state_dict(state)
    return copy


def train(
    network: Network,
    lessons: Sequence[Lesson],
    schedule: Schedule,
    seed: int,
    on_epoch: Callable[[Network], None] = lambda _: None,
) -> Network:
    """The running mean of the weights over the last steps, which is steadier than the last."""
    steps = schedule.epochs * -(-len(lessons) // schedule.batch)
    network.dropout = schedule.dropout
    tables = [network.cues, network.cue_weights]
    layers = [weight for layer in network.train().children() for weight in layer.parameters()]
    optimisers = [
        torch.optim.AdamW(layers, schedule.rate, weight_decay=schedule.decay, fused=True),
        torch.optim.SparseAdam(tables, _CUE_PACE * schedule.rate),
    ]
    rates = [
        LambdaLR(optimiser, lambda step: _pace((step + 1) / steps)) for optimiser in optimisers
    ]
    mean = AveragedModel(
        network, multi_avg_fn=get_ema_multi_avg_fn(max(1 - 8 * _AVERAGED_EVERY / steps, 0))
    )
    averaged: Network = mean.module.eval()  # type: ignore[assignment]
    random = Random(seed)
    with torch.random.fork_rng([]), one_thread():
        torch.manual_seed(seed)
        for _ in range(schedule.epochs):
            for step, batch in enumerate(_batches(lessons, schedule.batch, random)):
                loss(network, batch).backward()
                for optimiser, rate in zip(optimisers, rates, strict=True):
                    optimiser.step()
                    optimiser.zero_grad()
                    rate.step()
                network.forget_unknown_cues()
                if step % _AVERAGED_EVERY == 0:
                    mean.update_parameters(network)
            on_epoch(averaged)
    return averaged


def loss(network: Network, lesson: Lesson) -> Tensor:
    """The ranker's: make the right choices likely against their rivals, "none" among them."""
    sheet = lesson.sheet
    owners = sheet.offer_questions if len(sheet.offer_questions) else sheet.question_predicates
    odds = network(sheet).total.double().clamp(-200, 200).exp()
    total = torch.ones(len(lesson.weights)).double().index_add(0, owners, odds)
    right = lesson.worths_of_none.double().index_add(0, owners, odds * lesson.worths)
    return (lesson.weights * (total / right).log()).mean()


def _pace(progress: float) -> float:
    """A short warm-up, and a slowing through the second half."""
    return min(progress / 0.03, 1, 2.1 - 2 * progress)


def _batches(lessons: Sequence[Lesson], size: int, random: Random) -> Iterator[Lesson]:
    order = random.sample(lessons, len(lessons))
    for start in range(0, len(order), size):
        sheets, *answers = zip(*order[start : start + size], strict=True)
        yield Lesson(join(sheets), *map(torch.cat, answers))
