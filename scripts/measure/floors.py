"""What a run is compared with: the CPU time of one step that it cannot do without.

Loading a model is not counted.
"""

import json
import time
from collections.abc import Callable, Iterable
from pathlib import Path

from impar.analysis.parser import parse_prose
from impar.profiles.loading import load_profile
from impar.profiles.transformer.profile import TransformerProfile
from impar.profiles.transformer.windows import spell, windows
from impar.readers import ReadOptions, read_documents

_PASSES = 10
_MODEL = ReadOptions().spacy_model


def splitting(path: Path) -> float:
    start = time.process_time()
    for _ in range(_PASSES):
        with path.open(encoding="utf-8") as file:
            for line in file:
                line.split("\t")
    return (time.process_time() - start) / _PASSES


def spacy_alone(collection: Path) -> float:
    import spacy

    texts = [json.loads(line)["text"] for line in collection.read_bytes().splitlines()]
    return _timed(spacy.load(_MODEL).pipe(texts))


def encoder_alone(collection: Path) -> tuple[float, float]:
    """The profile's windows through the stock model's same layers in float32, and through ours."""
    import torch
    from transformers import AutoModel

    profile = load_profile("transformer")
    assert isinstance(profile, TransformerProfile)
    encoder = profile.engine.encoder
    documents = []
    for document in read_documents(collection):
        sentences = parse_prose(document.passages or (), _MODEL)
        documents.append(list(windows(spell(each.forms, encoder.cut) for each in sentences)))
    stock: Callable[..., object] = AutoModel.from_pretrained(
        profile.encoder.folder(None),
        num_hidden_layers=max(profile.encoder.layers),
        add_pooling_layer=False,
        dtype=torch.float32,
    )
    with torch.inference_mode():
        plain = _timed(stock(**encoder.inputs([window])) for own in documents for window in own)
    return plain, _timed(encoding for own in documents for encoding in encoder.encode(own))


def _timed(steps: Iterable[object]) -> float:
    start = time.process_time()
    for _ in steps:
        pass
    return time.process_time() - start
