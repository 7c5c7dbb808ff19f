"""A profile's work on a document, as the scorer sees it."""

import hashlib
from collections.abc import Iterable, Iterator

from impar.annotations.gold import Gold, Position, Prediction, from_phrase
from impar.annotations.jsonl import is_numbered
from impar.documents import Sentence
from impar.events import assemble
from impar.profiles import Profile
from impar.records import Event
from impar.stages.roles.frames import Frames


def profile_digest(profile: Profile) -> str:
    """A hash of a profile's settings and weights."""
    return hashlib.sha256(ascii(profile).encode()).hexdigest()[:12]


def predicates_of(name: str, sentences: Iterable[Sentence]) -> set[tuple[Position, str]]:
    """The position and the lemma of each predicate."""
    return {
        ((name, instance.phrase.sentence, instance.phrase.head), instance.lemma)
        for sentence in sentences
        for instance in sentence[Frames].instances
    }


def predictions_for(gold: Gold, name: str, sentences: Iterable[Sentence]) -> list[Prediction]:
    """The fillers of the targets, and their explicit roles too if the gold has any."""
    found: list[Prediction] = []
    for resolved in assemble(name, sentences, "participants" if gold.explicit else "fillers"):
        if gold.explicit:
            found += (prediction for event in resolved.events for prediction in _predictions(event))
        else:
            found += map(Prediction.from_filler, resolved.fillers)
    return [prediction for prediction in found if prediction.slot[:3] in gold.targets]


def _predictions(event: Event) -> Iterator[Prediction]:
    position = (event.document, event.predicate.sentence, event.predicate.head)
    for argument in event.arguments:
        if argument.filler:
            prediction = Prediction.from_filler(argument.filler)
        else:
            mention = from_phrase(argument.phrase)
            prediction = Prediction(
                (*position, argument.role), event.lemma, mention, "stated", True
            )
        if is_numbered(argument.role) and not prediction.is_incorporated:
            yield prediction
