"""The networks of Figure 2 in PyTorch, for training. `EventModel` runs the same sums in numpy."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from impar.resolvers.eventcomp.encoding import Floats
from impar.resolvers.eventcomp.model import layer_sizes
from impar.resolvers.eventcomp.settings import Settings
from impar.resolvers.eventcomp.vocabulary import ABSENT


class EventNetwork(nn.Module):
    def __init__(self, settings: Settings, word2vec: Floats) -> None:
        super().__init__()
        self.embedding = nn.Embedding.from_pretrained(
            torch.tensor(word2vec), freeze=not settings.tune_embeddings, padding_idx=ABSENT
        )
        self.argument, self.pair = (
            nn.ModuleList(nn.Linear(*widths) for widths in pairwise(sizes))
            for sizes in layer_sizes(settings).values()
        )
        self.output = nn.Linear(settings.pair_layers[-1], 1)
        self.dropout = nn.Dropout(settings.dropout)

    def forward(self, contexts: Tensor, targets: Tensor, features: Tensor) -> Tensor:
        """For a batch of `Pairs`, each target's best coherence (equation 2), as log-odds."""
        context, target = self._compose(contexts), self._compose(targets)
        # The first layer is linear, so each event's term is worked out once for all its pairs.
        widths = [part.size(-1) for part in (context, target, features)]
        of_context, of_target, of_features = torch.split(
            self.get_parameter("pair.0.weight"), widths, 1
        )
        context = context @ of_context.T
        target = target @ of_target.T + self.get_parameter("pair.0.bias")
        with torch.no_grad():
            sums = (features @ of_features.T).add_(context[:, None]).add_(target[:, :, None])
            best = self._score(sums).argmax(dim=-1)
        # Only the best pair has a gradient, so only that one is worked out again with it.
        context = context.take_along_dim(best[..., None], dim=1)
        features = features.take_along_dim(best[..., None, None], dim=2)[:, :, 0]
        return self._score(features @ of_features.T + context + target)

    def _compose(self, events: Tensor) -> Tensor:
        composed: Tensor = self.dropout(self.embedding(events).flatten(-2))
        for layer in self.argument:
            composed = layer(composed).relu()
        return composed

    def _score(self, first_sums: Tensor) -> Tensor:
        hidden = first_sums.relu()
        for layer in self.pair[1:]:
            hidden = layer(hidden).relu()
        scores: Tensor = self.output(hidden)[..., 0]
        return scores


def binary_loss(scores: Tensor) -> Tensor:
    """Equation 3, from the log-odds of each sample's positive event and then its negative ones."""
    softplus = nn.functional.softplus
    return softplus(-scores[:, 0]).mean() + softplus(scores[:, 1:]).mean()


def softmax_loss(scores: Tensor) -> Tensor:
    """The cross-entropy of choosing each sample's positive event among its events."""
    return -scores.log_softmax(dim=1)[:, 0].mean()


def best_device() -> torch.device:
    if torch.cuda.is_available():
        return torch.device("cuda")
    return torch.device("mps" if torch.backends.mps.is_available() else "cpu")
