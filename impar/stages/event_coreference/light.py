"""Light event coreference: a linear model ranks the earlier mentions of a like event."""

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
from impar.stages.event_coreference import EventInstances
from impar.stages.event_coreference.linking import EventLinker
from impar.stages.event_coreference.mentions import (
    EventMention,
    event_mentions,
    mention_features,
    pair_features,
)
from impar.stages.roles.frames import Frames
from impar.stages.status import Statuses
from impar.syntax import Tree

WEIGHTS = "status/coreference-weights.tsv"
THRESHOLD = 0.4
_LABELS = (NONE, *map(str, range(16)))
_CLASSIFIER = LinearClassifier(_LABELS, WEIGHTS)


def antecedent_choice(of_mention: Sequence[str], of_pairs: Sequence[Sequence[str]]) -> Choice:
    """A label is a candidate's number."""
    own = {str(number): features for number, features in enumerate(of_pairs)}
    labels = _LABELS[: len(of_pairs) + 1]
    return Choice(_CLASSIFIER, labels, (), LabelFeatures(own={NONE: of_mention, **own}))


def log_odds(of_mention: Sequence[str], of_pairs: Sequence[Sequence[str]]) -> list[float]:
    """Of each candidate against a new event."""
    of_none, *found = scores(antecedent_choice(of_mention, of_pairs)).values()
    return [LOG_ODDS_UNIT * (score - of_none) for score in found]


def features_of(
    mention: EventMention, candidates: Sequence[EventMention]
) -> tuple[list[str], list[list[str]]]:
    pairs = [pair_features(mention, each, rank) for rank, each in enumerate(candidates)]
    return mention_features(mention), pairs


def _link(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    linker = EventLinker(THRESHOLD)
    for sentence in sentences:
        instances = {}
        for mention in event_mentions(sentence):
            candidates = linker.candidates(mention)
            found = log_odds(*features_of(mention, candidates)) if candidates else []
            instances[mention.token] = linker.link(mention, candidates, found)
        yield sentence.add(EventInstances(instances))


STAGE = Stage(requires=(Tree, Frames, Statuses), provides=EventInstances, run=_link)
