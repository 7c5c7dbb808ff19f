"""The small networks that answer a sheet's questions."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from impar.profiles.transformer.encoder import one_thread
from impar.profiles.transformer.reading import UNSEEN
from impar.profiles.transformer.sheets import UNKNOWN_CUE, Sheet, Vocabulary

_CUE_SCALE = 3  # a cue's own weight must grow faster than a hidden layer's


class Shape(NamedTuple):
    vector: int
    gloss: int
    attention: int  # 0 for a network whose questions have no options
    width: int = 128


class Scores(NamedTuple):
    """Log odds against the answer "none"."""

    total: Tensor
    of_cues: Tensor  # the part that the cues' own weights add


class Network(nn.Module):
    """Scores each offer or, where there are none, each question."""

    centre: Tensor
    spread: Tensor
    attention_centre: Tensor

    def __init__(self, shape: Shape, cues: int, dropout: float = 0) -> None:
        super().__init__()
        width, self.dropout = shape.width, dropout
        self.register_buffer("centre", torch.zeros(shape.vector))
        self.register_buffer("spread", torch.ones(shape.vector))
        self.register_buffer("attention_centre", torch.zeros(shape.attention))
        self.cues = nn.Parameter(torch.zeros(cues + 1, width))
        self.cue_weights = nn.Parameter(torch.zeros(cues + 1, 1))
        self.predicate = nn.Linear(shape.vector, width)
        self.gloss = nn.Linear(shape.gloss, width)
        self.query = nn.Linear(3 * width, width)
        self.prior = nn.Linear(width, 1)
        if shape.attention:
            self.head = nn.Linear(shape.vector, width)
            self.governor = nn.Linear(shape.vector, width // 2)
            self.attention = nn.Linear(shape.attention, width)
            self.pair = nn.Linear(3 * width, width)
            self.role = nn.Linear(width, 2 * width)
            self.match = nn.Linear(width, width)
            self.hidden = nn.Linear(width, width // 2)
            self.verdict = nn.Linear(width // 2, 1)

    def forward(self, sheet: Sheet) -> Scores:
        words = self._drop(sheet.words.float().sub_(self.centre).div_(self.spread))
        predicates = self.predicate(words[sheet.predicate_words])
        (cues, weights), option_cues, (offer_cues, offer_weights) = self._look_up(sheet)
        glosses = functional.layer_norm(sheet.glosses.float(), sheet.glosses.shape[1:])
        roles, owners = (
            self.gloss(self._drop(glosses)) + cues,
            predicates[sheet.question_predicates],
        )
        queries = functional.gelu(
            self.query(self._drop(torch.cat([owners, roles, owners * roles], 1)))
        )
        priors = self.prior(queries)[:, 0]
        if not len(self.attention_centre):
            return Scores(priors + weights, weights)

        keys, pairs = self._options(sheet, words, predicates, option_cues[0])
        asked, offered = sheet.offer_questions, sheet.offer_options
        wants, biases = (part.index_select(0, asked) for part in self.role(queries).chunk(2, 1))
        matches = self.match(keys.index_select(0, offered) * wants)
        offers = functional.relu(pairs.index_select(0, offered) + biases + matches + offer_cues)
        verdicts = self.verdict(functional.relu(self.hidden(offers)))[:, 0]
        of_cues = weights[asked] + option_cues[1][offered] + offer_weights
        return Scores(verdicts + priors[asked] + of_cues, of_cues)

    def _options(
        self, sheet: Sheet, words: Tensor, predicates: Tensor, cues: Tensor
    ) -> tuple[Tensor, Tensor]:
        """What each option is, and how it stands to its predicate."""
        keys = self._drop(_project(self.head, words, sheet.option_heads) + cues)
        governors = _project(self.governor, words, sheet.option_governors)
        owners = predicates.index_select(0, sheet.option_predicates)
        # A governor that is much like the predicate may be the same event, told in other words.
        echoes = governors * owners[:, : governors.shape[1]]
        attention = (sheet.attention - self.attention_centre) * (sheet.attention != UNSEEN) / 24
        pairs = self.pair(torch.cat([keys, keys * owners, governors, echoes], 1))
        return keys, self._drop(pairs + self.attention(attention))

    def _look_up(self, sheet: Sheet) -> list[tuple[Tensor, Tensor]]:
        """For each of the sheet's bags, the sums of its cues' vectors and of their weights."""
        # Only the rows in use get a gradient, which saves most of a step's work.
        used, rows = torch.cat([bags.cues for bags in sheet.bags]).unique(return_inverse=True)
        tables = (functional.embedding(used, t, sparse=True) for t in (self.cues, self.cue_weights))
        sizes = [bags.sizes for bags in sheet.bags]
        starts = functional.pad(torch.cat(sizes).cumsum(0), (1, -1))
        sums = functional.embedding_bag(rows, torch.cat([*tables], 1), starts, mode="sum")
        parts = sums.split(list(map(len, sizes)))
        return [(part[:, :-1], _CUE_SCALE * part[:, -1]) for part in parts]

    def forget_unknown_cues(self) -> None:
        """To be called after each step of training."""
        self.cues.data[UNKNOWN_CUE] = self.cue_weights.data[UNKNOWN_CUE] = 0

    def _drop(self, values: Tensor) -> Tensor:
        """Dropout, from eight random bytes at a draw. PyTorch's own takes a fifth of a step."""
        if not self.training:
            return values
        draws = torch.empty(-(-values.numel() // 8), dtype=torch.int64).random_(-(2**63), None)
        is_kept = draws.view(torch.uint8)[: values.numel()] >= round(256 * self.dropout)
        return values * is_kept.view(values.shape).float().div_(1 - self.dropout)


class Panel(NamedTuple):
    """Networks that learnt the same task apart. Their mean is better than any one of them."""

    vocabulary: Vocabulary
    shape: Shape
    members: Sequence[Network]

    @torch.inference_mode()
    def scores(self, sheet: Sheet) -> tuple[list[float], list[float]]:
        """The two parts of `Scores`."""
        with one_thread():
            parts = zip(*(member(sheet) for member in self.members), strict=True)
            total, of_cues = (torch.stack(part).mean(0).tolist() for part in parts)
        return total, of_cues


def chances(scores: Sequence[float]) -> list[float]:
    """A softmax, in which the answer "none" has the score 0."""
    top = max(0, *scores)
    odds = [exp(score - top) for score in scores]
    total = sum(odds) + exp(-top)
    return [each / total for each in odds]


def _project(layer: nn.Linear, words: Tensor, rows: Tensor) -> Tensor:
    distinct, places = rows.unique(return_inverse=True)
    projected: Tensor = layer(words.index_select(0, distinct))
    return projected.index_select(0, places)
