"""The networks on disk: one safetensors file, whose metadata holds their shapes and features."""

import json
from collections.abc import Mapping
from dataclasses import astuple

import torch
from safetensors.torch import load, save

from impar.errors import ImparError
from impar.neural.batches import Vocabulary
from impar.neural.network import Ensemble, Network, Shape
from impar.probability import Calibration

Networks = Mapping[str, Ensemble]  # by task

# Version 2 may hold any tasks, each with classes and a calibration. Version 1 holds just three.
_VERSION = 2
_HEADER = "impar"
_SCALES = ".scales"
_FINEST = 2**-14  # Half precision holds smaller numbers too coarsely.
_STORED_NAMES = {
    "features": "cues",
    "feature_weights": "cue_weights",
    "anchor": "predicate",
    "output": "verdict",
}


def checkpoint_bytes(networks: Networks) -> bytes:
    """Half precision is enough, and for the features' vectors, which are most of it, a byte."""
    header: dict[str, object] = {"version": _VERSION}
    tensors = {}
    for task, ensemble in networks.items():
        header[task] = {
            "shape": ensemble.shape,
            "members": len(ensemble.members),
            "calibration": astuple(ensemble.calibration),
            "cues": list(ensemble.vocabulary),
        }
        for number, member in enumerate(ensemble.members):
            for name, tensor in member.state_dict().items():
                stored = _stored_name(task, number, name)
                if name == "features":
                    tensors[stored], tensors[stored + _SCALES] = _quantised(tensor)
                else:
                    tensors[stored] = tensor.half()
    return save(tensors, {_HEADER: json.dumps(header)})


def read_checkpoint(content: bytes) -> Networks:
    # The library gives the metadata of a path only. It is in the JSON after the first eight bytes.
    opening = json.loads(content[8 : 8 + int.from_bytes(content[:8], "little")])
    header = json.loads(opening["__metadata__"][_HEADER])
    if (version := header.pop("version")) not in range(1, _VERSION + 1):
        cause = f"the weights have version {version!r}, and impar reads up to version {_VERSION}"
        raise ImparError(cause, "upgrade impar")
    tensors, networks = load(content), {}
    for name in [name for name in tensors if name + _SCALES in tensors]:
        tensors[name] = tensors[name] * tensors[name + _SCALES].float()
    for task, own in header.items():
        with torch.random.fork_rng([]):
            members = [
                Network(Shape(*own["shape"]), len(own["cues"])) for _ in range(own["members"])
            ]
        for number, member in enumerate(members):
            state = {
                name: tensors[_stored_name(task, number, name)] for name in member.state_dict()
            }
            member.eval().load_state_dict(state)
        calibration = Calibration(*own.get("calibration", ()))
        networks[task] = Ensemble(Vocabulary(own["cues"]), members, calibration)
    return networks


def _quantised(rows: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Whole numbers, and the scale of each row."""
    scales = (rows.abs().amax(1, keepdim=True) / 127).clamp(min=_FINEST).half()
    return (rows / scales).round().to(torch.int8), scales


def _stored_name(task: str, member: int, name: str) -> str:
    layer, dot, part = name.partition(".")
    return f"{task}.{member}.{_STORED_NAMES.get(layer, layer)}{dot}{part}"
