"""Finds the encoder's files: in the user's folder, in the hub's cache, or on the hub."""

import sys
from dataclasses import dataclass
from pathlib import Path

from impar.errors import ImparError

_FILES = ("config.json", "tokenizer.json", "model.safetensors")


@dataclass(frozen=True)
class Pretrained:
    """The encoder that a profile's networks learnt to read."""

    name: str
    revision: str
    layers: tuple[int, ...]  # those that give the vectors; none above the last is run
    fingerprint: str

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
        from huggingface_hub import hf_hub_download

        notice = f"downloading the encoder {self.name} from the Hugging Face hub, this once"
        print(f"impar: {notice}", file=sys.stderr)
        try:
            paths = [hf_hub_download(self.name, file, revision=self.revision) for file in _FILES]
        except Exception as error:  # The hub's client raises those of whichever transport it uses.
            cause = f"cannot download the encoder ({type(error).__name__})"
            raise ImparError(cause, self.remedy) from None
        return Path(paths[0]).parent
