"""Models on disk: a zip of `model.json` and one .npy file for each array. Nothing is pickled."""

import json
import zlib
from dataclasses import asdict
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile, ZipInfo

import numpy as np

from impar.errors import ImparError
from impar.resolvers.eventcomp.model import EventModel, array_shapes
from impar.resolvers.eventcomp.settings import Settings
from impar.resolvers.eventcomp.vocabulary import Vocabulary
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
        # A bare ZipInfo carries a fixed date, so equal models are equal files.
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
    vocabulary = Vocabulary(header["vocabulary"])
    arrays = {}
    for name, shape in array_shapes(settings, len(vocabulary.tokens)):
        with archive.open(f"{name}.npy") as member:
            arrays[name] = array = np.lib.format.read_array(member, allow_pickle=False)
        if array.shape != shape or array.dtype != np.float32 or not np.isfinite(array).all():
            raise ValueError(f"{name} is not an array of {shape} finite numbers")
    return EventModel(settings, vocabulary, arrays)
