"""What a run is compared with: the CPU time of one step that it cannot do without.

Loading a model is not counted.
"""

import json
import time
from collections.abc import Iterable
from pathlib import Path

from impar.readers import ReadOptions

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


def _timed(steps: Iterable[object]) -> float:
    start = time.process_time()
    for _ in steps:
        pass
    return time.process_time() - start
