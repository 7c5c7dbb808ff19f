"""The encoder's layers with 8-bit integer products, on a CPU.

resources/transformer/layer.onnxtxt has the graph, and says why every processor gives the same bits.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from impar.neural.encoder import Indices, Output
from impar.resources import RESOURCES

_Floats = NDArray[np.float32]

# Seven bits, since a processor without VNNI adds two products in sixteen and would overflow.
_LARGEST_WEIGHT = 63
_FIRST_POSITION = 2  # RoBERTa's positions count from after its padding id
_HEAD_WIDTH = 64


class Int8Model:
    """The few `outliers` among the hidden dimensions stay in floats (Dettmers et al. 2022)."""

    def __init__(
        self, weights: Mapping[str, _Floats], layers: Sequence[int], outliers: Sequence[int]
    ) -> None:
        self._layers = layers
        self._embeddings = {
            name.removeprefix("embeddings."): weight
            for name, weight in weights.items()
            if name.startswith("embeddings.")
        }
        graph = (RESOURCES / "transformer/layer.onnx").read_bytes()
        self._sessions = [
            _session(graph, _layer_weights(weights, f"encoder.layer.{layer}.", list(outliers)))
            for layer in range(max(layers))
        ]

    def __call__(self, rows: Sequence[tuple[Indices, Indices]]) -> list[Output]:
        return [self._run(*row) for row in rows]

    def _run(self, ids: Indices, kept: Indices) -> Output:
        states, attention = [self._embed(ids)], []
        # ONNX Runtime refuses some operations on nothing, as in a window of only punctuation.
        inputs = {"kept": kept if len(kept) else np.zeros(1, np.int64)}
        for session in self._sessions:
            state, heads = session.run(None, {"x": states[-1], **inputs})
            states.append(state)
            attention.append(heads[:, : len(kept), : len(kept)])
        return np.hstack([states[layer] for layer in self._layers]), np.concatenate(attention)

    def _embed(self, ids: Indices) -> _Floats:
        tables = self._embeddings
        positions = tables["position_embeddings.weight"][_FIRST_POSITION:][: len(ids)]
        summed = tables["word_embeddings.weight"][ids] + tables["token_type_embeddings.weight"][0]
        # In double precision, the order of the sums cannot reach the bits that are kept.
        centred = (summed + positions).astype(np.float64)
        centred -= centred.mean(1, keepdims=True)
        centred /= np.sqrt(np.square(centred).mean(1, keepdims=True) + 1e-5)
        normal: _Floats = centred.astype(np.float32)
        return normal * tables["LayerNorm.weight"] + tables["LayerNorm.bias"]


def _layer_weights(
    weights: Mapping[str, _Floats], prefix: str, outliers: list[int]
) -> dict[str, NDArray[Any]]:
    """One layer's weights, under the names that the graph gives them."""

    def pair(name: str) -> tuple[_Floats, _Floats]:
        return weights[f"{prefix}{name}.weight"], weights[f"{prefix}{name}.bias"]

    query = [part / np.float32(_HEAD_WIDTH**0.5) for part in pair("attention.self.query")]
    parts = zip(query, pair("attention.self.key"), pair("attention.self.value"), strict=True)
    qkv_weight, qkv_bias = map(np.concatenate, parts)
    inliers = np.ones(qkv_weight.shape[1], np.float32)
    inliers[outliers] = 0
    found: dict[str, NDArray[Any]] = {"outliers": np.array(outliers), "inliers": inliers}
    for name, (weight, bias) in ("qkv", (qkv_weight, qkv_bias)), ("up", pair("intermediate.dense")):
        found |= {f"{name}_outliers": weight[:, outliers].T}
        found |= _quantised(name, weight * inliers, bias)
    for name, block in ("merge", "attention.output"), ("down", "output"):
        found |= _quantised(name, *pair(f"{block}.dense"))
        found[f"{name}_gain"], found[f"{name}_shift"] = pair(f"{block}.LayerNorm")
    return found


def _quantised(name: str, weight: _Floats, bias: _Floats) -> dict[str, NDArray[Any]]:
    scale = np.maximum(weight.max(1), -weight.min(1)) / np.float32(_LARGEST_WEIGHT)
    steps = weight / scale[:, None]
    rounded = np.rint(steps, out=steps).astype(np.int8)
    return {f"{name}_weight": rounded.T, f"{name}_scale": scale, f"{name}_bias": bias}


def _session(graph: bytes, weights: Mapping[str, NDArray[Any]]) -> Any:
    _share_memory()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3  # errors
    options.enable_mem_pattern = False  # it would keep a plan for each length of window
    options.add_session_config_entry("session.use_env_allocators", "1")
    arrays = map(np.ascontiguousarray, weights.values())
    values = list(map(onnxruntime.OrtValue.ortvalue_from_numpy, arrays))
    options.add_external_initializers(list(weights), values)
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


@cache
def _share_memory() -> None:
    """One arena of working memory serves all the layers."""
    arena = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR
    memory = onnxruntime.OrtMemoryInfo("Cpu", arena, 0, onnxruntime.OrtMemType.DEFAULT)
    onnxruntime.create_and_register_allocator(memory, None)
