"""Finds and reads the encoder's files: in the user's folder, in the hub's cache, or on the hub."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from impar.errors import ImparError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_WEIGHT = re.compile(r"(?:roberta\.)?((?:embeddings|encoder\.layer\.(\d+))\..*\.(?:weight|bias))")


@dataclass(frozen=True)
class Pretrained:
    """The encoder that a profile's networks learnt to read."""

    name: str
    revision: str
    layers: tuple[int, ...]  # those that give the vectors; none above the last is run
    fingerprint: str
    arithmetic: Literal["float32", "int8"] = "float32"  # on a CPU; any other device uses floats
    outliers: tuple[int, ...] = ()  # the hidden dimensions that are too large for int8

    def folder(self, named: str | None) -> Path:
        """Where its files are, after a download if they are nowhere yet."""
        if named is None:
            return self._cached() or self._download()
        if lacking := [file for file in _FILES if not Path(named, file).is_file()]:
            raise ImparError(f"the encoder's folder has no {lacking[0]}", self.remedy, named)
        return Path(named).absolute()

    @property
    def remedy(self) -> str:
        command = f"hf download {self.name} {' '.join(_FILES)} --revision {self.revision}"
        return f"run `{command} --local-dir DIR` where there is a network, and give --encoder DIR"

    def _cached(self) -> Path | None:
        from huggingface_hub import try_to_load_from_cache

        paths = [try_to_load_from_cache(self.name, file, revision=self.revision) for file in _FILES]
        return Path(str(paths[0])).parent if all(isinstance(p, str) for p in paths) else None

    def _download(self) -> Path:
        from huggingface_hub import constants, hf_hub_download

        if constants.HF_HUB_OFFLINE:
            cause = "cannot download the encoder, since HF_HUB_OFFLINE is set"
            raise ImparError(cause, f"unset it, or {self.remedy}", self.name)
        notice = f"downloading the encoder {self.name} from the Hugging Face hub, this once"
        print(f"impar: {notice}", file=sys.stderr)
        try:
            paths = [hf_hub_download(self.name, file, revision=self.revision) for file in _FILES]
        except Exception as error:  # The hub's client raises those of whichever transport it uses.
            cause = f"cannot download the encoder ({type(error).__name__})"
            raise ImparError(cause, self.remedy, self.name) from None
        return Path(paths[0]).parent


def read_weights(folder: Path, depth: int) -> "dict[str, NDArray[np.float32]]":
    """Those of the embeddings and of the lowest `depth` layers."""
    from safetensors import safe_open

    with safe_open(folder / "model.safetensors", "numpy") as file:
        names = filter(None, map(_WEIGHT.fullmatch, file.keys()))
        return {name[1]: file.get_tensor(name[0]) for name in names if int(name[2] or 0) < depth}


@contextmanager
def unreadable(folder: Path) -> Iterator[None]:
    """Turn a library's complaint about the encoder's files into a clear error."""
    try:
        yield
    except Exception as error:  # The tokenizers library raises nothing narrower.
        cause = f"cannot load the encoder ({str(error).partition(chr(10))[0][:120]})"
        raise ImparError(cause, "delete this folder, and download it again", str(folder)) from None


def check_device(name: str) -> None:
    """Refuse a device that this machine's PyTorch cannot compute on."""
    if name == "cpu":
        return
    import torch

    try:
        torch.zeros(1, device=name).cpu()
    except (AssertionError, ImportError, RuntimeError) as error:
        cause = f"PyTorch cannot use the device {name!r} ({str(error).partition(chr(10))[0][:80]})"
        remedy = "give --device cpu, or install a PyTorch built for it"
        raise ImparError(cause, remedy, "--device") from None
