"""The neural status stage: a network over the encoder's vectors, joined with the light model."""

from collections.abc import Iterable, Iterator, Sequence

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


def status_anchor(sentence: Sentence, token: int, features: Sequence[str]) -> Anchor:
    """The network reads the word's vector and its governor's, which often decides the status."""
    tree, encoded = sentence[Tree], sentence[Encoded]
    governor = tree.governors[tree.first_conjunct(token)]
    above = encoded.vectors.vectors[token if governor == ROOT else governor]
    return Anchor(encoded, token, [Query(above, features)])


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
