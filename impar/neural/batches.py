"""The networks' input.

An *anchor* is a word about which something is asked, such as a predicate. A *query* is one thing
asked of it, such as a role or a sense. A *candidate* is a phrase that may answer the anchor's
queries, and a *pair* is one candidate for one query.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from impar.documents import ROOT
from impar.neural.encoded import UNSEEN, Encoded, SentenceVectors
from impar.neural.encoder import Vectors

UNKNOWN_FEATURE = 0
_BEYOND = "window: beyond"


class EncodedCandidate(NamedTuple):
    sentence: SentenceVectors
    head: int
    governor: int  # ROOT if it has none
    features: Sequence[str]
    # The places of the other mentions of its entity, each with that of its governor.
    coreferents: Sequence[tuple[int, int]] = ()


class Query(NamedTuple):
    gloss: Vectors  # any vector that says what is asked, such as that of a role's description
    features: Sequence[str]
    pairs: Sequence[tuple[int, Sequence[str]]] = ()  # a candidate's number, and the pair's features


class Anchor(NamedTuple):
    sentence: Encoded
    token: int
    queries: Sequence[Query]
    candidates: Sequence[EncodedCandidate] = ()


class Bags(NamedTuple):
    """Lists of features, by their numbers."""

    features: Tensor
    sizes: Tensor


class Batch(NamedTuple):
    """Anchors as flat arrays. A tensor of whole numbers holds rows of another, but `attention`."""

    words: Tensor
    anchor_words: Tensor
    query_anchors: Tensor
    glosses: Tensor
    query_features: Bags
    candidate_anchors: Tensor
    candidate_heads: Tensor
    candidate_governors: Tensor
    attention: Tensor
    candidate_features: Bags
    pair_queries: Tensor
    pair_candidates: Tensor
    pair_features: Bags

    @property
    def bags(self) -> tuple[Bags, ...]:
        return self.query_features, self.candidate_features, self.pair_features


class Vocabulary(dict[str, int]):
    """The number of each feature that a network has a weight for."""

    def __init__(self, features: Iterable[str] = ()) -> None:
        super().__init__((name, at) for at, name in enumerate(features, UNKNOWN_FEATURE + 1))

    def __missing__(self, feature: str) -> int:
        return UNKNOWN_FEATURE


class Collator:
    """Gathers anchors of one document into a batch. Each word that they share is kept once."""

    def __init__(self, number: Callable[[str], int]) -> None:
        self._number = number
        self._word_rows: dict[int, int] = {}
        self._words: list[Vectors] = []
        self._anchors: list[int] = []
        self._queries: list[tuple[int, Query]] = []
        self._candidates: list[tuple[int, int, int]] = []
        self._candidate_features: list[Sequence[str]] = []
        self._attention: list[NDArray[np.uint8]] = []
        self._pair_queries: list[int] = []
        self._pair_candidates: list[int] = []

    def __len__(self) -> int:
        return len(self._anchors)

    @property
    def size(self) -> int:
        """What the batch will cost, in rows."""
        return len(self._queries) + len(self._candidates) + len(self._pair_queries)

    def add(self, anchor: Anchor) -> None:
        sentence, token, queries, candidates = anchor
        row, first, word = len(self._anchors), len(self._candidates), self._word
        self._anchors.append(word(sentence.vectors, token))
        for query in queries:
            self._pair_queries += [len(self._queries)] * len(query.pairs)
            self._pair_candidates += [first + candidate for candidate, _ in query.pairs]
            self._queries.append((row, query))
        if not candidates:
            return
        heads, governors = [], []
        for home, head, governor, _, coreferents in candidates:
            above = head if governor == ROOT else governor
            self._candidates.append((row, word(home, head), word(home, above)))
            own = (home.start + head, home.start + above)
            head_places, governor_places = zip(own, *coreferents, strict=True)
            heads.append(head_places)
            governors.append(governor_places)
        attention = np.hstack(np.split(sentence.attention(token, heads + governors), 2))
        self._attention.append(attention)
        self._candidate_features += [
            (*candidate.features, _BEYOND) if is_unseen else candidate.features
            for candidate, is_unseen in zip(
                candidates, (attention[:, 0] == UNSEEN).tolist(), strict=True
            )
        ]

    def batch(self) -> Batch:
        queries = [query for _, query in self._queries]
        candidates = _rows(self._candidates).view(-1, 3)
        return Batch(
            words=torch.from_numpy(np.array(self._words)),
            anchor_words=_rows(self._anchors),
            query_anchors=_rows([anchor for anchor, _ in self._queries]),
            glosses=torch.from_numpy(np.array([query.gloss for query in queries])),
            query_features=self._bags([query.features for query in queries]),
            candidate_anchors=candidates[:, 0],
            candidate_heads=candidates[:, 1],
            candidate_governors=candidates[:, 2],
            attention=torch.from_numpy(np.vstack(self._attention or [np.zeros((0, 0), np.uint8)])),
            candidate_features=self._bags(self._candidate_features),
            pair_queries=_rows(self._pair_queries),
            pair_candidates=_rows(self._pair_candidates),
            pair_features=self._bags([own for query in queries for _, own in query.pairs]),
        )

    def _word(self, sentence: SentenceVectors, token: int) -> int:
        row = self._word_rows.setdefault(sentence.start + token, len(self._words))
        if row == len(self._words):
            self._words.append(sentence.vectors[token])
        return row

    def _bags(self, lists: Sequence[Sequence[str]]) -> Bags:
        features = np.fromiter(map(self._number, chain.from_iterable(lists)), np.int32)
        sizes = np.fromiter(map(len, lists), np.int32)
        return Bags(torch.from_numpy(features), torch.from_numpy(sizes))


def join(batches: Sequence[Batch]) -> Batch:
    """Several batches as one."""

    def stacked(name: str) -> Tensor:
        return torch.cat([getattr(batch, name) for batch in batches])

    def bags(name: str) -> Bags:
        return Bags(*map(torch.cat, zip(*(getattr(batch, name) for batch in batches), strict=True)))

    def moved(name: str, target: str) -> Tensor:
        parts, start = [], 0
        for batch in batches:
            parts.append(getattr(batch, name) + start)
            start += len(getattr(batch, target))
        return torch.cat(parts)

    return Batch(
        words=stacked("words"),
        anchor_words=moved("anchor_words", "words"),
        query_anchors=moved("query_anchors", "anchor_words"),
        glosses=stacked("glosses"),
        query_features=bags("query_features"),
        candidate_anchors=moved("candidate_anchors", "anchor_words"),
        candidate_heads=moved("candidate_heads", "words"),
        candidate_governors=moved("candidate_governors", "words"),
        attention=stacked("attention"),
        candidate_features=bags("candidate_features"),
        pair_queries=moved("pair_queries", "glosses"),
        pair_candidates=moved("pair_candidates", "candidate_heads"),
        pair_features=bags("pair_features"),
    )


def _rows(numbers: Sequence[object]) -> Tensor:
    return torch.from_numpy(np.array(numbers, np.int64))
