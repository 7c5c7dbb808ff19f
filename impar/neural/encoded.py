"""The encoder's layer: a sentence's vectors, and what its tokens attend to.

A *place* counts tokens from the start of the document.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from impar.documents import Sentence
from impar.neural.encoder import Encoding, Vectors

UNSEEN = 255  # the attention between two tokens that share no window


class SentenceVectors(NamedTuple):
    """All that later sentences need of an earlier one."""

    start: int  # the place of its first token
    vectors: Vectors


class EncodedWindow:
    """An encoding, by places."""

    def __init__(self, encoding: Encoding) -> None:
        window, self.vectors, self._attention = encoding
        self.start, self.end = window.start + window.context, window.start + len(window.tokens)
        linked = (at for at, token in enumerate(window.tokens, window.start) if token.is_linked)
        self._rows = {place: row for row, place in enumerate(linked)}

    def attention(self, place: int, groups: Sequence[Sequence[int]]) -> NDArray[np.uint8]:
        """For each group of places, the strongest attention from `place` to it, and back."""
        rows, square = self._rows, self._attention
        unseen, heads = len(rows), square.shape[2]
        both_ways = np.full((unseen + 1, 2 * heads), UNSEEN, np.uint8)
        if (row := rows.get(place)) is not None:
            both_ways[:unseen, :heads], both_ways[:unseen, heads:] = square[row], square[:, row]
        members = both_ways[[rows.get(at, unseen) for at in chain.from_iterable(groups)]]
        if len(members) == len(groups):
            return members
        starts = np.fromiter(accumulate(map(len, groups), initial=0), np.int64)
        lasts, strongest = starts[1:] - 1, members[starts[:-1]]
        for rank in range(1, max(map(len, groups))):
            np.minimum(strongest, members[np.minimum(starts[:-1] + rank, lasts)], out=strongest)
        return strongest


class Encoded(NamedTuple):
    vectors: SentenceVectors
    windows: Sequence[EncodedWindow]  # several only for a sentence that is longer than one
    ends_window: bool

    def attention(self, token: int, groups: Sequence[Sequence[int]]) -> NDArray[np.uint8]:
        """As the window that holds this token has it."""
        place = self.vectors.start + token
        return next(each for each in self.windows if place < each.end).attention(place, groups)


def by_window(sentences: Iterable[Sentence]) -> Iterator[list[Sentence]]:
    """The sentences of each window, for a network to score in one call."""
    held = []
    for sentence in sentences:
        held.append(sentence)
        if sentence[Encoded].ends_window:
            yield held
            held = []
    if held:
        yield held
