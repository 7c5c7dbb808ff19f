"""The small network that every neural task uses, and an ensemble of them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from impar.neural.batches import UNKNOWN_FEATURE, Anchor, Batch, Collator, Vocabulary
from impar.neural.encoded import UNSEEN
from impar.neural.encoder import one_thread
from impar.probability import Calibration

_FEATURE_SCALE = 3  # a feature's own weight must grow faster than a hidden layer's
_LARGEST_BATCH = 3000  # rows, which bounds the memory


class Shape(NamedTuple):
    vector: int
    gloss: int
    attention: int  # 0 for a network whose queries have no candidates
    width: int = 128
    classes: int = 1  # the scores that such a network gives each query


class Network(nn.Module):
    """Scores each pair or, where there are none, each query: in log odds against "none"."""

    centre: Tensor
    spread: Tensor
    attention_centre: Tensor

    def __init__(self, shape: Shape, features: int, dropout: float = 0) -> None:
        super().__init__()
        width, self.shape, self.dropout = shape.width, shape, dropout
        self.register_buffer("centre", torch.zeros(shape.vector))
        self.register_buffer("spread", torch.ones(shape.vector))
        self.register_buffer("attention_centre", torch.zeros(shape.attention))
        self.features = nn.Parameter(torch.zeros(features + 1, width))
        self.feature_weights = nn.Parameter(torch.zeros(features + 1, shape.classes))
        self.anchor = nn.Linear(shape.vector, width)
        self.gloss = nn.Linear(shape.gloss, width)
        self.query = nn.Linear(3 * width, width)
        self.prior = nn.Linear(width, shape.classes)
        if shape.attention:
            self.head = nn.Linear(shape.vector, width)
            self.governor = nn.Linear(shape.vector, width // 2)
            self.attention = nn.Linear(shape.attention, width)
            self.pair = nn.Linear(3 * width, width)
            self.role = nn.Linear(width, 2 * width)
            self.match = nn.Linear(width, width)
            self.hidden = nn.Linear(width, width // 2)
            self.output = nn.Linear(width // 2, 1)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The scores, and the part of them that the features' own weights add."""
        words = self._drop(batch.words.float().sub_(self.centre).div_(self.spread))
        anchors = self.anchor(words[batch.anchor_words])
        (features, weights), of_candidates, of_pairs = self._look_up(batch)
        glosses = functional.layer_norm(batch.glosses.float(), batch.glosses.shape[1:])
        asked, owners = self.gloss(self._drop(glosses)) + features, anchors[batch.query_anchors]
        queries = self.query(self._drop(torch.cat([owners, asked, owners * asked], 1)))
        queries = functional.gelu(queries)
        priors = self.prior(queries)
        if not self.shape.attention:
            return (priors + weights).flatten(), weights.flatten()

        keys, links = self._candidates(batch, words, anchors, of_candidates[0])
        query, candidate = batch.pair_queries, batch.pair_candidates
        wants, biases = (part.index_select(0, query) for part in self.role(queries).chunk(2, 1))
        matches = self.match(keys.index_select(0, candidate) * wants)
        pairs = functional.relu(links.index_select(0, candidate) + biases + matches + of_pairs[0])
        outputs = self.output(functional.relu(self.hidden(pairs)))
        of_features = weights[query] + of_candidates[1][candidate] + of_pairs[1]
        return (outputs + priors[query] + of_features)[:, 0], of_features[:, 0]

    def _candidates(
        self, batch: Batch, words: Tensor, anchors: Tensor, features: Tensor
    ) -> tuple[Tensor, Tensor]:
        """What each candidate is, and how it stands to its anchor."""
        keys = self._drop(_project(self.head, words, batch.candidate_heads) + features)
        governors = _project(self.governor, words, batch.candidate_governors)
        owners = anchors.index_select(0, batch.candidate_anchors)
        # A governor that is much like the anchor may be the same event, told in other words.
        likeness = governors * owners[:, : governors.shape[1]]
        attention = (batch.attention - self.attention_centre).div_(24)
        attention.masked_fill_(batch.attention == UNSEEN, 0)
        links = self.pair(torch.cat([keys, keys * owners, governors, likeness], 1))
        return keys, self._drop(links + self.attention(attention))

    def _look_up(self, batch: Batch) -> list[tuple[Tensor, Tensor]]:
        """For each of the batch's bags, the sums of its features' vectors and of their weights."""
        rows = torch.cat([bags.features for bags in batch.bags])
        tables: list[Tensor] = [self.features, self.feature_weights]
        if self.training:  # Only the rows in use get a gradient, which saves most of a step's work.
            used, rows = rows.unique(return_inverse=True)
            tables = [functional.embedding(used, table, sparse=True) for table in tables]
        sizes = [bags.sizes for bags in batch.bags]
        starts = functional.pad(torch.cat(sizes).cumsum(0), (1, -1))
        vectors, weights = (
            functional.embedding_bag(rows, table, starts, mode="sum").split(list(map(len, sizes)))
            for table in tables
        )
        return [
            (own, _FEATURE_SCALE * weight) for own, weight in zip(vectors, weights, strict=True)
        ]

    def forget_unknown_features(self) -> None:
        """To be called after each step of training."""
        self.features.data[UNKNOWN_FEATURE] = self.feature_weights.data[UNKNOWN_FEATURE] = 0

    def _drop(self, values: Tensor) -> Tensor:
        """Dropout, from eight random bytes at a draw. PyTorch's own takes a fifth of a step."""
        if not self.training:
            return values
        draws = torch.empty(-(-values.numel() // 8), dtype=torch.int64).random_(-(2**63), None)
        is_kept = draws.view(torch.uint8)[: values.numel()] >= round(256 * self.dropout)
        return values * is_kept.view(values.shape).float().div_(1 - self.dropout)


class Scores(NamedTuple):
    """Those of one query: one for each of its pairs or, without candidates, for each class."""

    total: list[float]
    of_features: list[float]


class Ensemble(NamedTuple):
    """The networks of one task. If there are several, their mean counts."""

    vocabulary: Vocabulary
    members: Sequence[Network]
    calibration: Calibration = Calibration()

    @property
    def shape(self) -> Shape:
        return self.members[0].shape

    def score(self, anchors: Iterable[Anchor]) -> Iterator[list[Scores]]:
        """For each anchor, the scores of its queries. The anchors must be of one document.

        It takes them a batch at a time, so they may be made as they are needed.
        """
        collator, sizes = Collator(self.vocabulary.__getitem__), list[list[int]]()
        for anchor in anchors:
            if self.shape.attention:
                sizes.append([len(query.pairs) for query in anchor.queries])
            else:
                sizes.append([self.shape.classes] * len(anchor.queries))
            if any(sizes[-1]):
                collator.add(anchor)
            if collator.size >= _LARGEST_BATCH:
                yield from self._by_query(collator, sizes)
                collator, sizes = Collator(self.vocabulary.__getitem__), []
        yield from self._by_query(collator, sizes)

    def _by_query(self, collator: Collator, sizes: list[list[int]]) -> list[list[Scores]]:
        total, of_features = map(iter, self._run(collator.batch()) if len(collator) else ([], []))
        return [
            [Scores(list(islice(total, size)), list(islice(of_features, size))) for size in own]
            for own in sizes
        ]

    @torch.inference_mode()
    def _run(self, batch: Batch) -> list[list[float]]:
        with one_thread():
            parts = zip(*(member(batch) for member in self.members), strict=True)
            return [torch.stack(part).mean(0).tolist() for part in parts]


def _project(layer: nn.Linear, words: Tensor, rows: Tensor) -> Tensor:
    distinct, places = rows.unique(return_inverse=True)
    projected: Tensor = layer(words.index_select(0, distinct))
    return projected.index_select(0, places)
