"""The neural status stage: a network over the encoder's vectors, joined with the light model."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from impar.documents import ROOT, Sentence
from impar.neural.batches import Anchor, Query
from impar.neural.encoded import Encoded, by_window
from impar.neural.model import NeuralModel, network_for
from impar.stages import Stage
from impar.stages.roles.frames import Frames
from impar.stages.speakers import Speakers
from impar.stages.status import Statuses, light
from impar.stages.status.decision import NO_EVENT, decide, statuses_of
from impar.stages.status.features import StatusFeatures
from impar.syntax import Tree

TASK = "status"
_NETWORK_SHARE, _LIGHT_SHARE = 0.75, 0.25  # of the log odds
_DEPENDENTS, _NEARBY = 8, 30  # words, so that an endless sentence costs no more for each


def status_anchor(sentence: Sentence, token: int, features: Sequence[str]) -> Anchor:
    """The network also reads the word's two governors, its dependents and its sentence."""
    tree, encoded = sentence[Tree], sentence[Encoded]
    whole = encoded.vectors.vectors
    vectors = whole[:, 2 * whole.shape[1] // 3 :]  # the highest of the three layers
    governor = _governor(tree, token)
    dependents = list(tree.children[token][:_DEPENDENTS]) or [token]
    nearby = vectors[max(token - _NEARBY, 0) : token + _NEARBY]
    means = (each.mean(0, np.float32).astype(np.float16) for each in (vectors[dependents], nearby))
    context = np.concatenate([vectors[governor], vectors[_governor(tree, governor)], *means])
    return Anchor(encoded, token, [Query(context, features)])


def _governor(tree: Tree, token: int) -> int:
    governor = tree.governors[tree.first_conjunct(token)]
    return token if governor == ROOT else governor


def joined(of_network: Sequence[float], features: Sequence[str]) -> list[float]:
    pairs = zip(of_network, light.log_odds(features), strict=True)
    return [_NETWORK_SHARE * neural + _LIGHT_SHARE * linear for neural, linear in pairs]


def _classify(sentences: Iterable[Sentence], model: NeuralModel | None) -> Iterator[Sentence]:
    network, features = network_for(TASK, model), StatusFeatures()
    for window in by_window(sentences):
        described = [
            (sentence, {instance.predicate.token: own for instance, own in features.of(sentence)})
            for sentence in window
        ]
        scores = network.score(
            status_anchor(sentence, token, own)
            for sentence, by_token in described
            for token, own in by_token.items()
            if own
        )
        for sentence, by_token in described:
            predicted = {
                token: decide(joined(next(scores)[0].total, own), network.calibration)
                if own
                else NO_EVENT
                for token, own in by_token.items()
            }
            yield sentence.add(statuses_of(sentence[Tree], predicted))


STAGE = Stage(requires=(Tree, Frames, Speakers, Encoded), provides=Statuses, run=_classify)
