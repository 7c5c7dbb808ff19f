"""The frozen encoder: a vector for each token of a window, and the attention between tokens."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer

from impar.errors import ImparError
from impar.neural.pretrained import Pretrained, read_weights, unreadable
from impar.neural.windows import Window

Vectors = NDArray[np.float16]
Indices = NDArray[np.int64]
# The chosen layers' states of each subword, side by side, and the attention by head, source and
# target. Attention is kept as -16 times its logarithm, which then fits a byte.
Output = tuple[NDArray[np.float32], NDArray[np.uint8]]

_MOST_THREADS = 4  # each holds a window's attention, some 150 MB
_GPU_BATCH = 16  # windows
_WORD_EMBEDDINGS = "embeddings.word_embeddings.weight"


class Encoding(NamedTuple):
    """What the encoder makes of a window."""

    window: Window
    vectors: Vectors  # of the tokens after its context
    attention: NDArray[np.uint8]  # from each linked token, to each, in every head


class Model(Protocol):
    """RoBERTa's lower layers, in one arithmetic."""

    def __call__(self, rows: Sequence[tuple[Indices, Indices]]) -> list[Output]:
        """Each row is a window's subword ids, and the positions whose attention is kept."""


class Encoder:
    """The lower layers of a RoBERTa in the Hugging Face layout."""

    def __init__(self, pretrained: Pretrained, folder: Path, device: str = "cpu") -> None:
        with unreadable(folder):
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            weights = read_weights(folder, max(pretrained.layers))
        if fingerprint(self._tokenizer, weights.values()) != pretrained.fingerprint:
            cause = f"this is not the {pretrained.name} that the profile was trained on"
            raise ImparError(cause, pretrained.remedy, str(folder))
        self._tokenizer.encode_special_tokens = True  # A "<mask>" in the user's text is text.
        self._ends = [self._tokenizer.token_to_id(mark) for mark in ("<s>", "</s>")]
        self._embeddings = weights[_WORD_EMBEDDINGS]
        self._is_on_cpu = torch.device(device).type == "cpu"
        self._model: Model
        if pretrained.arithmetic == "int8" and self._is_on_cpu:
            from impar.neural.int8 import Int8Model

            self._model = Int8Model(weights, pretrained.layers, pretrained.outliers)
        else:
            from impar.neural.float32 import Float32Model

            del weights
            self._model = Float32Model(folder, pretrained.layers, device)
        self.tokenize = lru_cache(1 << 16)(self._tokenize)
        self.gloss = lru_cache(1 << 14)(self._gloss)

    def encode(self, windows: Iterable[Window]) -> Iterator[Encoding]:
        """A GPU reads a batch at once. On a CPU, each window of a batch gets a thread to itself.

        A window's sums are then added in one order, however many threads there are.
        """
        windows = iter(windows)
        size = min(torch.get_num_threads(), _MOST_THREADS) if self._is_on_cpu else _GPU_BATCH
        while batch := list(islice(windows, size)):
            with one_thread():
                if self._is_on_cpu and len(batch) > 1:
                    with ThreadPoolExecutor(size, "impar", torch.set_num_threads, (1,)) as pool:
                        encoded = list(pool.map(self.read, ([window] for window in batch)))
                else:
                    encoded = [self.read(batch)]
            yield from (encoding for part in encoded for encoding in part)

    def read(self, windows: Sequence[Window]) -> list[Encoding]:
        """One pass. A token's vector is its subwords' mean, and its attention the first one's."""
        (opening, closing), rows, layouts = self._ends, [], []
        for window in windows:
            ids = [opening, *(p for token in window.tokens for p in token.ids), closing]
            sizes = np.array([len(token.ids) for token in window.tokens])
            starts = 1 + sizes.cumsum() - sizes
            rows.append((np.array(ids), starts[[token.is_linked for token in window.tokens]]))
            layouts.append((starts[window.context :], sizes[window.context :]))
        return [
            Encoding(window, _means(states, *layout), attention.transpose(1, 2, 0))
            for window, layout, (states, attention) in zip(
                windows, layouts, self._model(rows), strict=True
            )
        ]

    def _tokenize(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _gloss(self, description: str) -> Vectors:
        """The mean embedding of a description's subwords."""
        vector: Vectors = self._embeddings[self._tokenize(f" {description.lower()}")].mean(0)
        return vector.astype(np.float16)


shared_encoder = lru_cache(maxsize=1)(Encoder)


@contextmanager
def one_thread() -> Iterator[None]:
    """PyTorch's sums depend on how many threads share them."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def fingerprint(tokenizer: Tokenizer, weights: Iterable[NDArray[np.float32]]) -> str:
    """Goes by the numbers in use, so that a copy saved by any release of the library passes."""
    sums = sorted(zlib.crc32(weight.data) for weight in weights)
    return f"{zlib.crc32(ascii((sums, sorted(tokenizer.get_vocab().items()))).encode()):08x}"


def _means(states: NDArray[np.float32], starts: Indices, sizes: Indices) -> Vectors:
    own = torch.from_numpy(states[starts[0] : -1])
    return torch.segment_reduce(own, "mean", lengths=torch.from_numpy(sizes)).half().numpy()
