"""The light status stage: a linear model over the parse. docs/status.md describes it."""

from collections.abc import Iterable, Iterator, Sequence

from impar.documents import Sentence
from impar.stages import Stage
from impar.stages.classifier import (
    LOG_ODDS_UNIT,
    NONE,
    Choice,
    LabelFeatures,
    LinearClassifier,
    scores,
)
from impar.stages.roles.frames import Frames
from impar.stages.speakers import Speakers
from impar.stages.status import Statuses
from impar.stages.status.decision import NO_EVENT, STATUSES, decide, statuses_of
from impar.stages.status.features import StatusFeatures
from impar.syntax import Tree

WEIGHTS = "status/status-weights.tsv"
_LABELS = (NONE, *STATUSES)
_CLASSIFIER = LinearClassifier(_LABELS, WEIGHTS)


def status_choice(features: Sequence[str]) -> Choice:
    return Choice(_CLASSIFIER, _LABELS, (), LabelFeatures(features))


def log_odds(features: Sequence[str]) -> list[float]:
    """Of each status against no event. The weights are stored calibrated."""
    found = scores(status_choice(features))
    return [LOG_ODDS_UNIT * (found[status] - found[NONE]) for status in STATUSES]


def _classify(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    features = StatusFeatures()
    for sentence in sentences:
        predicted = {
            instance.predicate.token: decide(log_odds(own)) if own else NO_EVENT
            for instance, own in features.of(sentence)
        }
        yield sentence.add(statuses_of(sentence[Tree], predicted))


STAGE = Stage(requires=(Tree, Frames, Speakers), provides=Statuses, run=_classify)
