"""The networks on disk: one safetensors file, whose metadata holds their shapes and cues."""

import json
from typing import NamedTuple

import torch
from safetensors.torch import load, save

from impar.errors import ImparError
from impar.profiles.transformer.network import Network, Panel, Shape
from impar.profiles.transformer.sheets import Vocabulary

_VERSION = 1
_HEADER = "impar"


class Checkpoint(NamedTuple):
    senses: Panel
    roles: Panel
    fillers: Panel


def checkpoint_bytes(checkpoint: Checkpoint) -> bytes:
    """Half precision is enough, and halves the file."""
    header: dict[str, object] = {"version": _VERSION}
    tensors = {}
    for task, (vocabulary, shape, members) in checkpoint._asdict().items():
        header[task] = {"shape": shape, "members": len(members), "cues": list(vocabulary)}
        for name, tensor in torch.nn.ModuleList(members).state_dict().items():
            tensors[f"{task}.{name}"] = tensor.half()
    return save(tensors, {_HEADER: json.dumps(header)})


def read_checkpoint(content: bytes) -> Checkpoint:
    # The library gives the metadata of a path only. It is in the JSON after the first eight bytes.
    opening = json.loads(content[8 : 8 + int.from_bytes(content[:8], "little")])
    header = json.loads(opening["__metadata__"][_HEADER])
    if header["version"] != _VERSION:
        cause = (
            f"the weights have version {header['version']!r}, and impar reads version {_VERSION}"
        )
        raise ImparError(cause, "upgrade impar")
    tensors, panels = load(content), []
    for task in Checkpoint._fields:
        shape, cues = Shape(*header[task]["shape"]), header[task]["cues"]
        with torch.random.fork_rng([]):
            members = [Network(shape, len(cues)).eval() for _ in range(header[task]["members"])]
        state = {
            name: tensors[f"{task}.{name}"] for name in torch.nn.ModuleList(members).state_dict()
        }
        torch.nn.ModuleList(members).load_state_dict(state)
        panels.append(Panel(Vocabulary(cues), shape, members))
    return Checkpoint(*panels)
