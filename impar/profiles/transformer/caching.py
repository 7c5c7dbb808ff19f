"""For training, which reads each text many times: an encoder that keeps its work on disk."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from impar.profiles.transformer.encoder import Encoder, Encoding
from impar.profiles.transformer.windows import Window


class CachingEncoder(Encoder):
    """It needs some 25 kB for each word. Without a `cache`, that is freed with the encoder."""

    def __init__(self, encoder: Encoder, cache: Path | None = None) -> None:
        vars(self).update(vars(encoder))  # The two share one model.
        if cache is None:
            self._temporary = TemporaryDirectory(prefix="impar-")
            cache = Path(self._temporary.name)
        self.cache = cache / "-".join(map(str, (self.fingerprint, *self._layers)))
        self.cache.mkdir(parents=True, exist_ok=True)

    def read(self, windows: Sequence[Window]) -> list[Encoding]:
        if new := [window for window in windows if not self._paths(window)[-1].exists()]:
            for window, vectors, attention in super().read(new):
                arrays: list[NDArray[np.generic]] = [vectors, attention]
                for path, array in zip(self._paths(window), arrays, strict=True):
                    np.save(draft := path.with_suffix(f".{id(window)}.npy"), array)
                    draft.replace(path)
        return [Encoding(window, *map(np.load, self._paths(window))) for window in windows]

    def _paths(self, window: Window) -> list[Path]:
        content = repr((window.context, list(map(tuple, window.tokens))))
        key = hashlib.sha256(content.encode()).hexdigest()[:24]
        return [self.cache / f"{key}.{part}.npy" for part in ("vectors", "attention")]
