"""For training, which reads each text many times: an encoder that keeps its work on disk."""

import hashlib
import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from impar.neural.checkpoint import Networks
from impar.neural.encoder import Encoder, Encoding
from impar.neural.model import NeuralModel
from impar.neural.pretrained import Pretrained
from impar.neural.windows import Window, split

_PROBE = "The council sold its ferry , and the sale angered residents ."


class CachingEncoder(Encoder):
    """It needs some 25 kB for each word. Without a `cache`, that is freed with the encoder."""

    def __init__(self, encoder: Encoder, cache: Path | None = None) -> None:
        vars(self).update(vars(encoder))  # The two share one model.
        if cache is None:
            self._temporary = TemporaryDirectory(prefix="impar-")
            cache = Path(self._temporary.name)
        # Named by what it makes of a sentence, so that other weights or code get another folder.
        (probe,) = encoder.read([Window(0, 0, split(_PROBE.split(), self.tokenize))])
        self.cache = cache / _digest(probe.vectors.tobytes() + probe.attention.tobytes())
        self.cache.mkdir(parents=True, exist_ok=True)

    def read(self, windows: Sequence[Window]) -> list[Encoding]:
        if new := [window for window in windows if not self._paths(window)[-1].exists()]:
            for window, vectors, attention in super().read(new):
                arrays: list[NDArray[np.generic]] = [vectors, attention]
                for path, array in zip(self._paths(window), arrays, strict=True):
                    np.save(
                        temporary := path.with_suffix(f".{os.getpid()}-{id(window)}.npy"), array
                    )
                    temporary.replace(path)
        return [Encoding(window, *map(np.load, self._paths(window))) for window in windows]

    def _paths(self, window: Window) -> list[Path]:
        key = _digest(repr((window.context, list(map(tuple, window.tokens)))).encode())
        return [self.cache / f"{key}.{part}.npy" for part in ("vectors", "attention")]


class ModelInTraining(NamedTuple):
    """A `NeuralModel` whose networks are not yet in a file."""

    encoder: Pretrained
    loaded_encoder: CachingEncoder
    networks: Networks


@lru_cache(maxsize=1)
def _caching(encoder: Encoder) -> CachingEncoder:
    return encoder if isinstance(encoder, CachingEncoder) else CachingEncoder(encoder)


def in_memory(model: NeuralModel) -> ModelInTraining:
    """The same model, which then encodes no text twice."""
    return ModelInTraining(model.encoder, _caching(model.loaded_encoder), model.networks)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
