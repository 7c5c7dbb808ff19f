"""The stage that runs the encoder, once for all the stages that read its output."""

from collections import deque
from collections.abc import Iterable, Iterator

import numpy as np

from impar.documents import Sentence
from impar.neural.encoded import Encoded, EncodedWindow, SentenceVectors
from impar.neural.encoder import Encoder
from impar.neural.model import NeuralModel, required
from impar.neural.windows import Subwords, split, windows
from impar.stages import Stage
from impar.stages.speakers import Speakers
from impar.syntax import Tree


def encode(sentences: Iterable[Sentence], encoder: Encoder) -> Iterator[Sentence]:
    """It reads ahead by one batch of windows, and holds no more than that."""
    waiting: deque[Sentence] = deque()

    def subwords() -> Iterator[list[Subwords]]:
        for sentence in sentences:
            waiting.append(sentence)
            yield split(sentence.forms, encoder.tokenize)

    start, held = 0, list[EncodedWindow]()
    for window in map(EncodedWindow, encoder.encode(windows(subwords()))):
        held = [*(earlier for earlier in held if earlier.end > start), window]
        while waiting and (end := start + len(waiting[0].forms)) <= window.end:
            parts = [part.vectors[max(start - part.start, 0) : end - part.start] for part in held]
            vectors, sentence = SentenceVectors(start, np.concatenate(parts)), waiting.popleft()
            is_last = not waiting or end + len(waiting[0].forms) > window.end
            yield sentence.add(Encoded(vectors, held, is_last))
            start = end


def _run(sentences: Iterable[Sentence], model: NeuralModel | None) -> Iterator[Sentence]:
    return encode(sentences, required(model).loaded_encoder)


# It reads neither layer, but must come after them. Trees are kept for long and speakers read far
# ahead, and either would hold on to the attention of many windows.
STAGE = Stage(requires=(Tree, Speakers), provides=Encoded, run=_run)
