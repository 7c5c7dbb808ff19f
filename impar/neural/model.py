"""A profile's encoder and networks. PyTorch is loaded only once there is text to read."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from impar.errors import ImparError, missing_extra
from impar.neural.pretrained import Pretrained, check_device

if TYPE_CHECKING:
    from impar.neural.checkpoint import Networks
    from impar.neural.encoder import Encoder
    from impar.neural.network import Ensemble

_PACKAGES = ("numpy", "onnxruntime", "safetensors", "torch", "transformers")
_REMEDY = "copy the file again with its profile or, if it came with impar, reinstall impar"


class NeuralModel(Protocol):
    """What the neural stages and the neural resolver work with."""

    @property
    def encoder(self) -> Pretrained: ...

    @property
    def loaded_encoder(self) -> "Encoder": ...

    @property
    def networks(self) -> "Networks": ...


@dataclass(frozen=True)
class StoredModel:
    """docs/profiles.md explains each setting. The repr has those that decide the results."""

    encoder: Pretrained
    digest: str  # of the checkpoint
    checkpoint: str = field(repr=False)
    encoder_folder: str | None = field(default=None, repr=False)
    device: str = field(default="cpu", repr=False)

    def __post_init__(self) -> None:
        """What would fail for every input fails here, once."""
        if not all(map(find_spec, _PACKAGES)):
            raise missing_extra("the transformer profile", "transformer")
        check_device(self.device)
        self._content()
        self.encoder.folder(self.encoder_folder)

    @cached_property
    def loaded_encoder(self) -> "Encoder":
        from impar.neural.encoder import shared_encoder

        return shared_encoder(self.encoder, self.encoder.folder(self.encoder_folder), self.device)

    @cached_property
    def networks(self) -> "Networks":
        from impar.neural.checkpoint import read_checkpoint

        return read_checkpoint(self._content())

    def _content(self) -> bytes:
        try:
            content = Path(self.checkpoint).read_bytes()
        except OSError as error:
            raise ImparError(f"cannot read {self.checkpoint} ({error.strerror})", _REMEDY) from None
        if digest_of(content) != self.digest:
            raise ImparError(f"{self.checkpoint} is damaged, or another profile's", _REMEDY)
        return content


def required(model: NeuralModel | None) -> NeuralModel:
    if model is None:
        raise ImparError(
            "the profile has a neural stage, but no encoder and checkpoint",
            "copy those settings from the transformer profile, or use the light stage",
        )
    return model


def network_for(task: str, model: NeuralModel | None) -> "Ensemble":
    if task not in (networks := required(model).networks):
        remedy = "take the stage that needs it out of the profile's `stages`"
        raise ImparError(f"the profile's checkpoint has no network for {task}", remedy)
    return networks[task]


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
