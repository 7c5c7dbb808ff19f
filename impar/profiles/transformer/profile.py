"""The profile's settings. PyTorch is loaded only once there is text to read."""

import hashlib
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import yaml

from impar.analysis.instances import AnalysedSentence
from impar.errors import ImparError, missing_extra
from impar.files.output import open_output
from impar.profiles.fittable import Texts
from impar.profiles.protocol import Analysis, Request
from impar.profiles.ranker.parameters import Calibration
from impar.profiles.transformer.hub import Pretrained, check_device
from impar.records import Document
from impar.settings import PROFILE_VERSION, Fraction

if TYPE_CHECKING:
    from impar.annotations.gold import Gold
    from impar.profiles.transformer.caching import CachingEncoder
    from impar.profiles.transformer.resolver import Engine

_PACKAGES = ("numpy", "onnxruntime", "safetensors", "torch", "transformers")
_REMEDY = "copy the file again with its profile or, if it came with impar, reinstall impar"


@dataclass(frozen=True)
class TransformerProfile:
    """docs/profiles.md explains each setting. The repr has those that decide the results."""

    min_confidence: Fraction
    calibration: Calibration
    encoder: Pretrained
    digest: str  # of the checkpoint
    checkpoint: str = field(repr=False)
    fitted_on: frozenset[str] = field(default=frozenset(), repr=False)
    encoder_folder: str | None = field(default=None, repr=False)
    device: str = field(default="cpu", repr=False)

    def __post_init__(self) -> None:
        """What would fail for every input fails here, once."""
        if not all(map(find_spec, _PACKAGES)):
            raise missing_extra("the transformer profile", "transformer")
        check_device(self.device)
        self._content()
        self.encoder.folder(self.encoder_folder)

    @property
    def needs(self) -> frozenset[Analysis]:
        return frozenset()

    @property
    def keeps_weights_apart(self) -> bool:
        return True

    @cached_property
    def engine(self) -> "Engine":
        from impar.profiles.transformer.checkpoint import read_checkpoint
        from impar.profiles.transformer.encoder import shared_encoder
        from impar.profiles.transformer.resolver import Engine

        folder = self.encoder.folder(self.encoder_folder)
        encoder = shared_encoder(self.encoder, folder, self.device)
        return Engine(encoder, read_checkpoint(self._content()), self.calibration)

    def check_min_confidence(self, min_confidence: float | None) -> None:
        """Any threshold will do."""

    def resolve(self, document: Document, request: Request) -> Iterator[AnalysedSentence]:
        asked = request.min_confidence
        return self.engine.resolve(
            document, request, self.min_confidence if asked is None else asked
        )

    def fit(self, texts: Texts, gold: "Gold") -> "TransformerProfile":
        """The new checkpoint lies in the encoder's temporary cache until it is saved."""
        from impar.profiles.transformer.checkpoint import checkpoint_bytes, read_checkpoint
        from impar.profiles.transformer.fitting import adapt

        encoder = self._caching_encoder
        content = checkpoint_bytes(adapt(self.engine.checkpoint, encoder, texts, gold))
        path = encoder.cache / (digest := digest_of(content))
        path.write_bytes(content)
        fitted_on = self.fitted_on | (gold.documents & texts.keys())
        fitted = replace(self, checkpoint=str(path), digest=digest, fitted_on=fitted_on)
        engine = self.engine._replace(encoder=encoder, checkpoint=read_checkpoint(content))
        vars(fitted)["engine"] = engine  # It then reads no text that fitting has read.
        return fitted

    def save(self, stream: TextIO, path: Path | None) -> None:
        """The checkpoint goes beside it, named by its digest so as to replace no other."""
        assert path is not None
        checkpoint = path.with_name(f"{path.stem}.{self.digest[:8]}.safetensors")
        with open_output(checkpoint) as weights:
            weights.buffer.write(self._content())
        stream.write(self.text(checkpoint.name))

    def text(self, checkpoint: str) -> str:
        """The profile as a YAML file."""
        settings = {
            "version": PROFILE_VERSION,
            "algorithm": "transformer",
            "min_confidence": self.min_confidence,
            "calibration": asdict(self.calibration),
            "encoder": asdict(self.encoder),
            "checkpoint": checkpoint,
            "digest": self.digest,
        }
        return (
            "# Written by `impar fit`. docs/profiles.md explains each setting.\n"
            + yaml.safe_dump(settings, sort_keys=False)
            + yaml.safe_dump({"fitted_on": sorted(self.fitted_on)}, default_flow_style=None)
        )

    @cached_property
    def _caching_encoder(self) -> "CachingEncoder":
        from impar.profiles.transformer.caching import CachingEncoder

        return CachingEncoder(self.engine.encoder)

    def _content(self) -> bytes:
        try:
            content = Path(self.checkpoint).read_bytes()
        except OSError as error:
            raise ImparError(f"cannot read {self.checkpoint} ({error.strerror})", _REMEDY) from None
        if digest_of(content) != self.digest:
            raise ImparError(f"{self.checkpoint} is damaged, or another profile's", _REMEDY)
        return content


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
