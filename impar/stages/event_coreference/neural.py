"""Neural event coreference: a network ranks the earlier events that are most like a mention."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from impar.documents import Sentence
from impar.neural.batches import Anchor, EncodedCandidate, Query
from impar.neural.encoded import Encoded, SentenceVectors, by_window
from impar.neural.model import NeuralModel, network_for
from impar.stages import Stage
from impar.stages.event_coreference import EventInstances, light
from impar.stages.event_coreference.linking import REMEMBERED, EventLinker
from impar.stages.event_coreference.mentions import EventMention, event_mentions
from impar.stages.roles.frames import Frames
from impar.stages.status import Statuses
from impar.stages.status import neural as status
from impar.syntax import Tree

TASK = "event coreference"
_THRESHOLD = 0.3
_NEAREST = 4  # candidates that are there for their vectors alone
_LEAST_COSINE = 0.15
_COSINE_STEPS = 20
_NO_GLOSS = np.zeros(1, np.float16)


class AntecedentQuery(NamedTuple):
    mention: EventMention
    candidates: Sequence[EventMention] = ()
    anchor: Anchor | None = None  # None without candidates


class AntecedentQueries:
    """Give it the sentences of one document, in order."""

    def __init__(self, linker: EventLinker, model: NeuralModel | None) -> None:
        # The status network knows the mean and the spread of predicates' vectors.
        network = network_for(status.TASK, model).members[0]
        self._centre, self._spread = network.centre.numpy(), network.spread.numpy()
        self._linker = linker
        self._recent: deque[tuple[EventMention, SentenceVectors]] = deque(maxlen=REMEMBERED)
        self._directions = np.zeros((REMEMBERED, len(self._centre)), np.float32)  # a ring
        self._count = 0

    def of(self, sentence: Sentence) -> Iterator[AntecedentQuery]:
        encoded = sentence[Encoded]
        for mention in event_mentions(sentence):
            if mention.status == "generic":
                yield AntecedentQuery(mention)
                continue
            direction = (encoded.vectors.vectors[mention.token] - self._centre) / self._spread
            direction /= np.sqrt(np.square(direction).sum())
            rows = (self._count - 1 - np.arange(len(self._recent))) % REMEMBERED
            # Unlike a matrix product, this adds in one order however many threads there are.
            cosines = np.einsum("ij,j->i", self._directions[: len(rows)], direction)[rows]
            yield self._query(encoded, mention, cosines.tolist())
            self._directions[self._count % REMEMBERED] = direction
            self._recent.appendleft((mention, encoded.vectors))
            self._count += 1

    def _query(
        self, encoded: Encoded, mention: EventMention, cosines: list[float]
    ) -> AntecedentQuery:
        """The light stage's candidates, and those whose vectors are nearest."""
        alike = set(map(id, self._linker.candidates(mention)))
        order = sorted(range(len(cosines)), key=cosines.__getitem__, reverse=True)
        ranks = {
            at: rank
            for rank, at in enumerate(order)
            if id(self._recent[at][0]) in alike
            or (rank < _NEAREST and cosines[at] >= _LEAST_COSINE)
        }
        if not ranks:
            return AntecedentQuery(mention)
        candidates = [self._recent[at][0] for at in sorted(ranks)]
        of_mention, of_pairs = light.features_of(mention, candidates)
        described = []
        for at, features in zip(sorted(ranks), of_pairs, strict=True):
            earlier, vectors = self._recent[at]
            features += (f"cosine over {n}" for n in range(int(cosines[at] * _COSINE_STEPS)))
            features.append(f"cosine rank {min(ranks[at], _NEAREST)}")
            described.append(EncodedCandidate(vectors, earlier.token, earlier.governor, features))
        query = Query(_NO_GLOSS, of_mention, [(number, ()) for number in range(len(ranks))])
        return AntecedentQuery(
            mention, candidates, Anchor(encoded, mention.token, [query], described)
        )


def _link(sentences: Iterable[Sentence], model: NeuralModel | None) -> Iterator[Sentence]:
    network, linker = network_for(TASK, model), EventLinker(_THRESHOLD)
    queries = AntecedentQueries(linker, model)
    for window in by_window(sentences):
        asked = [list(queries.of(sentence)) for sentence in window]
        scores = network.score(each.anchor for own in asked for each in own if each.anchor)
        for sentence, own in zip(window, asked, strict=True):
            instances = {
                mention.token: linker.link(
                    mention, candidates, next(scores)[0].total if anchor else ()
                )
                for mention, candidates, anchor in own
            }
            yield sentence.add(EventInstances(instances))


STAGE = Stage(requires=(Tree, Frames, Statuses, Encoded), provides=EventInstances, run=_link)
