"""The frozen encoder: a vector for each token of a window, and the attention between tokens."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors import SafetensorError
from torch import Tensor

from impar.errors import ImparError
from impar.profiles.transformer.windows import Window

Vectors = NDArray[np.float16]

_MOST_THREADS = 4  # each holds a window's attention, some 150 MB
_GPU_BATCH = 16  # windows
_FAINTEST = 1.2e-7  # attention is kept as -16 times its logarithm, which then fits a byte


class Encoding(NamedTuple):
    """What the encoder makes of a window."""

    window: Window
    vectors: Vectors  # of the tokens after its context
    attention: NDArray[np.uint8]  # from each linked token, to each, in every head


class Encoder:
    """The lower layers of a model in the Hugging Face layout. `layers` give the vectors."""

    def __init__(self, folder: Path, layers: Sequence[int], device: str = "cpu") -> None:
        self._layers = layers
        self._tokenizer, self._model = _load(folder, max(layers))
        self.fingerprint = _fingerprint(self._tokenizer, self._model)
        self._embeddings: Tensor = self._model.get_input_embeddings().weight.detach()
        self._device = _usable(device)
        self._model.to(self._device)
        self._is_halved = self._device.type == "cpu" and has_bfloat16()
        for layer in self._model.modules():
            if self._is_halved and isinstance(layer, torch.nn.Linear):
                layer.bfloat16()
        self.cut = lru_cache(1 << 16)(self._cut)
        self.gloss = lru_cache(1 << 14)(self._gloss)

    def encode(self, windows: Iterable[Window]) -> Iterator[Encoding]:
        """A GPU reads a batch at once. On a CPU, each window of a batch gets a thread to itself.

        A window's sums are then added in one order, however many threads there are.
        """
        is_cpu, windows = self._device.type == "cpu", iter(windows)
        size = min(torch.get_num_threads(), _MOST_THREADS) if is_cpu else _GPU_BATCH
        while batch := list(islice(windows, size)):
            parts = [[window] for window in batch] if is_cpu else [batch]
            with (
                one_thread(),
                ThreadPoolExecutor(size, "impar", torch.set_num_threads, (1,)) as pool,
            ):
                encoded = list(pool.map(self.read, parts))
            yield from (encoding for part in encoded for encoding in part)

    @torch.inference_mode()
    def read(self, windows: Sequence[Window]) -> list[Encoding]:
        """One pass of the model."""
        with torch.autocast("cpu", enabled=self._is_halved):
            output = self._model(
                **self.inputs(windows), output_hidden_states=True, output_attentions=True
            )
        states = torch.cat([output.hidden_states[layer] for layer in self._layers], -1)
        return [
            _by_token(window, states[row], [layer[row] for layer in output.attentions])
            for row, window in enumerate(windows)
        ]

    def inputs(self, windows: Sequence[Window]) -> dict[str, Tensor]:
        opening, closing = self._tokenizer.cls_token_id, self._tokenizer.sep_token_id
        rows = [
            torch.tensor([opening, *(p for token in window.tokens for p in token.pieces), closing])
            for window in windows
        ]
        padding = self._tokenizer.pad_token_id
        pieces = torch.nn.utils.rnn.pad_sequence(rows, True, padding).to(self._device)
        return {"input_ids": pieces, "attention_mask": pieces != padding}

    def _cut(self, text: str) -> list[int]:
        return list(self._tokenizer.backend_tokenizer.encode(text, add_special_tokens=False).ids)

    def _gloss(self, description: str) -> Vectors:
        """The mean embedding of a description's pieces."""
        vector: Vectors = self._embeddings[self._cut(f" {description.lower()}")].numpy().mean(0)
        return vector.astype(np.float16)


shared_encoder = lru_cache(maxsize=1)(Encoder)


def has_bfloat16() -> bool:
    """Whether the CPU multiplies in half precision, which is thrice as fast and as accurate."""
    return torch.cpu._is_avx512_bf16_supported()


@contextmanager
def one_thread() -> Iterator[None]:
    """PyTorch's sums depend on how many threads share them."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


def _by_token(window: Window, states: Tensor, layers: list[Tensor]) -> Encoding:
    """A token's vector is the mean of its pieces', and its attention is that of the first."""
    sizes = torch.tensor([len(token.pieces) for token in window.tokens])
    vectors = torch.segment_reduce(states[1 : 1 + sizes.sum()].cpu(), "mean", lengths=sizes)
    linked = (1 + sizes.cumsum(0) - sizes)[torch.tensor([t.is_linked for t in window.tokens])]
    cells = (linked[:, None] * len(states) + linked).flatten().to(states.device)
    attention = torch.cat(
        [
            kept.float().clamp_(min=_FAINTEST).log_().mul_(-16).byte()
            for kept in (heads.flatten(1).index_select(1, cells) for heads in layers)
        ]
    )
    square = attention.T.contiguous().view(len(linked), len(linked), len(attention))
    return Encoding(window, vectors[window.context :].half().numpy(), square.cpu().numpy())


def _load(folder: Path, depth: int) -> tuple[Any, Any]:
    from transformers import AutoModel, AutoTokenizer

    try:
        with _hushed():
            # A "<mask>" in the user's text is text.
            tokenizer: Any = AutoTokenizer.from_pretrained(folder)
            tokenizer.backend_tokenizer.encode_special_tokens = True
            model = AutoModel.from_pretrained(
                folder,
                num_hidden_layers=depth,
                add_pooling_layer=False,
                attn_implementation="eager",  # the others do not give their attention
                use_safetensors=True,
                dtype=torch.float32,
            )
    except (OSError, ValueError, TypeError, KeyError, RuntimeError, SafetensorError) as error:
        cause = f"cannot load the encoder ({str(error).partition(chr(10))[0][:120]})"
        raise ImparError(cause, "delete this folder, and download it again", str(folder)) from None
    return tokenizer, model.eval()


@contextmanager
def _hushed() -> Iterator[None]:
    """The library would list the upper layers that we leave out, under a progress bar."""
    logging: Any
    from transformers.utils import logging

    verbosity, has_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if has_bars:
            logging.enable_progress_bar()


def _fingerprint(tokenizer: Any, model: Any) -> str:
    """Goes by the numbers in use, so that a copy saved by any release of the library passes."""
    sums = sorted(zlib.crc32(weight.detach().contiguous().numpy()) for weight in model.parameters())
    return f"{zlib.crc32(ascii((sums, sorted(tokenizer.get_vocab().items()))).encode()):08x}"


def _usable(name: str) -> torch.device:
    try:
        return torch.zeros(1, device=name).cpu().to(name).device
    except (AssertionError, ImportError, RuntimeError) as error:
        cause = f"PyTorch cannot use the device {name!r} ({str(error).partition(chr(10))[0][:80]})"
        raise ImparError(cause, "give --device cpu, or install a PyTorch built for it") from None
