"""Trains a model (section 6.1). The corpus is read once; scripts and samples then wait on disk."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

import numpy as np
import torch
from gensim.models import Word2Vec
from gensim.models.callbacks import CallbackAny2Vec
from gensim.models.word2vec import LineSentence
from tqdm import tqdm

from impar.errors import ImparError
from impar.resolvers.eventcomp.encoding import Floats, Pairs
from impar.resolvers.eventcomp.model import EventModel
from impar.resolvers.eventcomp.script import Script, ScriptEvent, ScriptMention
from impar.resolvers.eventcomp.settings import Settings
from impar.resolvers.eventcomp.vocabulary import ABSENT, WordCounts
from impar.training.eventcomp.network import EventNetwork, best_device, binary_loss, softmax_loss
from impar.training.eventcomp.samples import Sampler, Samples, shuffled_batches


@dataclass(frozen=True)
class ScriptFile:
    """Scripts in a temporary file. Can be read any number of times, by one reader at a time."""

    _stream: IO[str]
    _count: int

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Script]:
        self._stream.seek(0)
        for name, rows, mentions, has_coreference in map(json.loads, self._stream):
            events = [ScriptEvent(*row) for row in rows]
            yield Script(name, events, [ScriptMention(*row) for row in mentions], has_coreference)


@contextmanager
def on_disk(scripts: Iterable[Script]) -> Iterator[ScriptFile]:
    with TemporaryFile("w+") as stream:
        count = 0
        for script in scripts:
            row = [script.name, script.events, script.mentions, script.has_coreference]
            stream.write(f"{json.dumps(row)}\n")
            count += 1
        yield ScriptFile(stream, count)


def train_model(
    scripts: Iterable[Script], settings: Settings, seed: int = 0, *, quiet: bool = True
) -> EventModel:
    """The same scripts, settings and seed give the same model on the same machine."""
    seed %= 2**32  # all that gensim takes
    rng = np.random.default_rng(seed)
    reading = tqdm(iter(scripts), "reading", unit=" documents", disable=quiet)
    with on_disk(reading) as corpus, TemporaryDirectory(prefix="impar-") as folder:
        sentences, samples = Path(folder, "sentences"), Path(folder, "samples")
        sampler = Sampler(WordCounts(corpus), settings, rng)
        vocabulary = sampler.vocabulary
        with sentences.open("w") as text, samples.open("wb") as records:
            for script in tqdm(corpus, "sampling", unit=" documents", disable=quiet):
                numbers = (n for event in script.resolved_events() for n in vocabulary.event(event))
                print(*(number for number in numbers if number != ABSENT), file=text)
                records.writelines(drawn.tobytes() for drawn in sampler.sample(script))
        if not samples.stat().st_size:
            raise ImparError(
                "the input has nothing to train on",
                "give documents with several entities, of which one has three mentions",
            )
        word2vec = _train_word2vec(sentences, len(vocabulary.tokens), settings, seed, quiet)
        with _repeatable(seed):
            network = EventNetwork(settings, word2vec)
            _fit(network, np.memmap(samples, sampler.record, "r"), settings, rng, quiet)
    arrays = {name: tensor.cpu().numpy() for name, tensor in network.state_dict().items()}
    return EventModel(settings, vocabulary, {"word2vec": word2vec, **arrays})


def _train_word2vec(
    sentences: Path, tokens: int, settings: Settings, seed: int, quiet: bool
) -> Floats:
    """Skip-gram with negative sampling, on one line of token numbers for each script (Figure 3)."""
    with tqdm(desc="word2vec", total=settings.word2vec_epochs, unit="epoch", disable=quiet) as bar:
        trained = Word2Vec(
            LineSentence(sentences),
            sg=1,
            vector_size=settings.embedding_size,
            window=settings.word2vec_window,
            sample=settings.word2vec_sample,
            negative=settings.word2vec_negatives,
            epochs=settings.word2vec_epochs,
            min_count=1,
            seed=seed,
            workers=1,  # more would race, and no seed could repeat the run
            callbacks=[_EpochTicker(bar.update)],
        ).wv
    vectors = np.zeros((tokens, settings.embedding_size), np.float32)
    vectors[list(map(int, trained.index_to_key))] = trained.vectors
    return vectors


class _EpochTicker(CallbackAny2Vec):  # type: ignore[misc]
    def __init__(self, tick: Callable[[], object]) -> None:
        self._tick = tick

    def on_epoch_end(self, model: Word2Vec) -> None:
        self._tick()


@contextmanager
def _repeatable(seed: int) -> Iterator[None]:
    """Seed PyTorch and keep it to one thread, since the order of a sum varies with their number."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    # Weight decay drives unused weights towards subnormal numbers, which processors are slow at.
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
        torch.set_flush_denormal(False)


def _fit(
    network: EventNetwork,
    samples: Samples,
    settings: Settings,
    rng: np.random.Generator,
    quiet: bool,
) -> None:
    device = best_device()
    network.to(device)
    loss_of = {"binary": binary_loss, "softmax": softmax_loss}[settings.loss]
    method = {"sgd": torch.optim.SGD, "adam": torch.optim.Adam}[settings.optimizer]
    optimizer = method(network.parameters(), settings.learning_rate, weight_decay=settings.l2)
    total, done = settings.epochs * len(samples), 0
    title = f"training on {device}"
    with tqdm(desc=title, total=total, unit=" samples", unit_scale=True, disable=quiet) as bar:
        for _ in range(settings.epochs):
            for batch in shuffled_batches(samples, settings.batch_size, rng):
                optimizer.param_groups[0]["lr"] = settings.learning_rate * (1 - done / total)
                contexts, targets, features = (
                    torch.tensor(batch[name].copy(), device=device) for name in Pairs._fields
                )
                loss = loss_of(network(contexts, targets, features.float()))
                optimizer.zero_grad()
                loss.backward()
                optimizer.step()
                done += len(batch)
                bar.update(len(batch))
            if not all(weights.isfinite().all() for weights in network.parameters()):
                raise ImparError("training diverged", "lower learning_rate")
