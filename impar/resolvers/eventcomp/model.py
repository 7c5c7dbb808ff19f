"""A trained event composition model (Figure 2), run with numpy alone.

Its file is a zip of `model.json` and one .npy file for each array. Nothing is pickled.
"""

import json
import zlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

import numpy as np

from impar.errors import ImparError
from impar.resolvers.eventcomp.encoding import EVENT_WIDTH, Floats, Numbers, encode, feature_count
from impar.resolvers.eventcomp.queries import ClozeQuery
from impar.resolvers.eventcomp.settings import Settings
from impar.resolvers.eventcomp.vocabulary import EventVocabulary
from impar.resources import RESOURCES
from impar.settings import build

SHIPPED_NAME = "eventcomp"
SHIPPED_PATH = RESOURCES / "eventcomp" / "eventcomp.npz"

_FORMAT = "impar event model"
_VERSION = 1
_HEADER = "model.json"
# What zipfile, json and numpy raise for bytes that are not what they should be.
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    MemoryError,
    LookupError,
    TypeError,
    ValueError,
)


@dataclass(frozen=True, eq=False)
class EventModel:
    settings: Settings
    vocabulary: EventVocabulary
    arrays: dict[str, Floats]  # as `array_shapes` lists them

    def coherence(self, query: ClozeQuery) -> list[float]:
        """Each candidate's best coherence with a context event (equation 2), as log-odds."""
        contexts, targets, features = encode(query, self.vocabulary, self.settings)
        # Rounding in a matrix product varies by row, and must not part candidates that look alike.
        rows = np.concatenate([targets, features.reshape(len(targets), -1)], axis=1)
        # Whole rows are compared far faster as bytes. Big-endian ones sort as the numbers do.
        keys = rows.astype(">f8").view(f"V{8 * rows.shape[1]}")
        _, first, copy = np.unique(keys, return_index=True, return_inverse=True)
        best = self.pair_scores(contexts, targets[first], features[first]).max(axis=1)
        scores: list[float] = best[copy.ravel()].tolist()
        return scores

    def similarity(self, query: ClozeQuery) -> list[float]:
        """The EventWord2vec baseline: the best cosine between sums of embeddings (equation 4)."""
        whole_text = replace(self.settings, context_window=None, identity=False, distance=False)
        contexts, targets, _ = encode(query, self.vocabulary, whole_text)
        distinct, copy = np.unique(targets, axis=0, return_inverse=True)
        cosines = self._direction(distinct) @ self._direction(contexts).T
        scores: list[float] = cosines.max(axis=1)[copy.ravel()].round(5).tolist()
        return scores

    def pair_scores(self, contexts: Numbers, targets: Numbers, features: Floats) -> Floats:
        """The log-odds of `coh` for each target and each context event."""
        context, target = self._compose(contexts), self._compose(targets)
        shape = (len(target), *context.shape)
        parts = (np.broadcast_to(context, shape), np.broadcast_to(target[:, None], shape), features)
        hidden = self._layers("pair", len(self.settings.pair_layers), np.concatenate(parts, -1))
        return self._linear("output", hidden)[..., 0]

    def _compose(self, events: Numbers) -> Floats:
        components = self.arrays["embedding.weight"][events].reshape(len(events), -1)
        return self._layers("argument", len(self.settings.argument_layers), components)

    def _layers(self, network: str, count: int, values: Floats) -> Floats:
        for layer in range(count):
            values = np.maximum(self._linear(f"{network}.{layer}", values), 0)
        return values

    def _linear(self, name: str, values: Floats) -> Floats:
        return values @ self.arrays[f"{name}.weight"].T + self.arrays[f"{name}.bias"]

    def _direction(self, events: Numbers) -> Floats:
        sums = self.arrays["word2vec"][events].sum(axis=1)
        direction: Floats = sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(min=1e-9)
        return direction


def layer_sizes(settings: Settings) -> dict[str, list[int]]:
    """The width of each network's input and of its layers."""
    pair_input = 2 * settings.argument_layers[-1] + feature_count(settings)
    return {
        "argument": [EVENT_WIDTH * settings.embedding_size, *settings.argument_layers],
        "pair": [pair_input, *settings.pair_layers],
    }


def array_shapes(settings: Settings, tokens: int) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The name and shape of every array of a model."""
    yield "word2vec", (tokens, settings.embedding_size)
    yield "embedding.weight", (tokens, settings.embedding_size)
    layers = {
        f"{network}.{layer}": widths
        for network, sizes in layer_sizes(settings).items()
        for layer, widths in enumerate(pairwise(sizes))
    }
    for name, (inputs, outputs) in (layers | {"output": (settings.pair_layers[-1], 1)}).items():
        yield f"{name}.weight", (outputs, inputs)
        yield f"{name}.bias", (outputs,)


def model_bytes(model: EventModel) -> bytes:
    """The content of a model's file."""
    header = {
        "format": _FORMAT,
        "version": _VERSION,
        "settings": asdict(model.settings),
        "vocabulary": model.vocabulary.tokens,
    }
    stream = BytesIO()
    with ZipFile(stream, "w") as archive:
        # A plain ZipInfo carries a fixed date, so equal models are equal files.
        archive.writestr(ZipInfo(_HEADER), json.dumps(header))
        for name, array in model.arrays.items():
            with archive.open(ZipInfo(f"{name}.npy"), "w") as member:
                np.save(member, array, allow_pickle=False)
    return stream.getvalue()


def load_model(name: str | Path = SHIPPED_NAME) -> EventModel:
    """The shipped model, or the one in a file."""
    path = SHIPPED_PATH if name == SHIPPED_NAME else Path(name)
    if not path.is_file():
        remedy = f"give {SHIPPED_NAME}, or a file that 'impar events train' wrote"
        raise ImparError("no such model", remedy, str(path))
    with path.open("rb") as stream:
        try:
            return _read(ZipFile(stream))
        except ImparError as error:
            raise ImparError(error.cause, error.remedy, str(path)) from None
        except _DAMAGE as error:
            cause = f"not an event model, or a damaged one ({error})"
            remedy = "copy it again, or make one with 'impar events train'"
            raise ImparError(cause, remedy, str(path)) from None


def _read(archive: ZipFile) -> EventModel:
    header = json.loads(archive.read(_HEADER))
    if header["format"] != _FORMAT:
        raise ValueError(f"its format is {header['format']!r}")
    if header["version"] != _VERSION:
        raise ImparError(
            f"this model has version {header['version']!r}, and impar reads version {_VERSION}",
            "upgrade impar, or train the model again",
        )
    try:
        settings = build(Settings, header["settings"])
    except ImparError as error:
        raise ValueError(error.cause) from None
    vocabulary = EventVocabulary(header["vocabulary"])
    arrays = {}
    for name, shape in array_shapes(settings, len(vocabulary.tokens)):
        with archive.open(f"{name}.npy") as member:
            arrays[name] = array = np.lib.format.read_array(member, allow_pickle=False)
        if array.shape != shape or array.dtype != np.float32 or not np.isfinite(array).all():
            raise ValueError(f"{name} is not an array of {shape} finite numbers")
    return EventModel(settings, vocabulary, arrays)
