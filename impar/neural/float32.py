"""The encoder's layers in single precision, on any device that PyTorch has."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel
from transformers.utils import logging

from impar.neural.encoder import Indices, Output
from impar.neural.pretrained import unreadable

_FAINTEST = 1.2e-7  # of the attention that a byte can hold


class Float32Model:
    def __init__(self, folder: Path, layers: Sequence[int], device: str) -> None:
        self._layers, self._device = layers, device
        with unreadable(folder), _hushed(logging):
            self._model = AutoModel.from_pretrained(
                folder,
                num_hidden_layers=max(layers),
                add_pooling_layer=False,
                attn_implementation="eager",  # the others do not give their attention
                use_safetensors=True,
                dtype=torch.float32,
            )
        self._model.eval().to(device)

    @torch.inference_mode()
    def __call__(self, rows: Sequence[tuple[Indices, Indices]]) -> list[Output]:
        padding = self._model.config.pad_token_id
        ids = pad_sequence([torch.from_numpy(own) for own, _ in rows], True, padding)
        ids = ids.to(self._device)
        output = self._model(ids, ids != padding, output_hidden_states=True, output_attentions=True)
        states = torch.cat([output.hidden_states[layer] for layer in self._layers], -1).cpu()
        found = []
        for row, (own, kept) in enumerate(rows):
            attention = torch.cat([_as_bytes(layer[row], kept) for layer in output.attentions])
            found.append((states[row, : len(own)].numpy(), attention.cpu().numpy()))
        return found


def _as_bytes(heads: Tensor, kept: Indices) -> Tensor:
    cells = torch.from_numpy(kept[:, None] * heads.shape[1] + kept).flatten().to(heads.device)
    logarithms = heads.flatten(1).index_select(1, cells).clamp_(min=_FAINTEST).log_()
    return logarithms.mul_(-16).byte().view(len(heads), len(kept), len(kept))


@contextmanager
def _hushed(library: Any) -> Iterator[None]:
    """The library would list the upper layers that we leave out, under a progress bar."""
    verbosity, has_bars = library.get_verbosity(), library.is_progress_bar_enabled()
    library.set_verbosity_error()
    library.disable_progress_bar()
    try:
        yield
    finally:
        library.set_verbosity(verbosity)
        if has_bars:
            library.enable_progress_bar()
