"""Reads a document ahead, window by window, and hands it on sentence by sentence."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from impar.profiles.transformer.encoder import Encoder, Encoding, Vectors
from impar.profiles.transformer.windows import Spelt, spell, windows
from impar.records import Sentence

UNSEEN = 255  # the attention between two tokens that share no window


class Passage(NamedTuple):
    """A sentence's vectors. A *place* counts tokens from the start of the document."""

    start: int  # the place of its first token
    vectors: Vectors


class _Stretch:
    """An encoding, by places."""

    def __init__(self, encoding: Encoding) -> None:
        window, self.vectors, self.attention = encoding
        self.start, self.end = window.start + window.context, window.start + len(window.tokens)
        linked = (at for at, token in enumerate(window.tokens, window.start) if token.is_linked)
        self.rows = {place: row for row, place in enumerate(linked)}


class Attention:
    """What the tokens of one sentence attend to."""

    def __init__(self, stretches: Sequence[_Stretch]) -> None:
        self._stretches = stretches

    def between(self, place: int, groups: Sequence[Sequence[int]]) -> NDArray[np.uint8]:
        """For each group of places, the strongest attention from `place` to it, and back."""
        stretch = next(stretch for stretch in self._stretches if place < stretch.end)
        rows, square = stretch.rows, stretch.attention
        unseen, heads = len(rows), square.shape[2]
        both_ways = np.full((unseen + 1, 2 * heads), UNSEEN, np.uint8)
        if (row := rows.get(place)) is not None:
            both_ways[:unseen, :heads], both_ways[:unseen, heads:] = square[row], square[:, row]
        if not groups:
            return both_ways[:0]
        width = max(map(len, groups))
        members = [[rows.get(at, unseen) for at in g] + [unseen] * (width - len(g)) for g in groups]
        strongest: NDArray[np.uint8] = both_ways[members].min(1)
        return strongest


class Reading(NamedTuple):
    sentence: Sentence
    passage: Passage
    attention: Attention


def read(sentences: Iterable[Sentence], encoder: Encoder) -> Iterator[Reading]:
    """It holds no more than one batch of windows."""
    waiting: deque[Sentence] = deque()

    def spelt() -> Iterator[list[Spelt]]:
        for sentence in sentences:
            waiting.append(sentence)
            yield spell(sentence.forms, encoder.cut)

    start, held = 0, list[_Stretch]()
    for stretch in map(_Stretch, encoder.encode(windows(spelt()))):
        held = [*(earlier for earlier in held if earlier.end > start), stretch]
        while waiting and (end := start + len(waiting[0].forms)) <= stretch.end:
            parts = [part.vectors[max(start - part.start, 0) : end - part.start] for part in held]
            yield Reading(waiting.popleft(), Passage(start, np.concatenate(parts)), Attention(held))
            start = end
