"""A question as arrays: the input of Figure 2, for every candidate and every context event."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from impar.resolvers.eventcomp.questions import Question
from impar.resolvers.eventcomp.script import POSITIONS, Entity, Event
from impar.resolvers.eventcomp.settings import Settings
from impar.resolvers.eventcomp.vocabulary import Vocabulary

Numbers = NDArray[np.int32]
Floats = NDArray[np.float32]

EVENT_WIDTH = 1 + len(POSITIONS)
_IDENTITY_WIDTH = len(POSITIONS) + 3
_DISTANCE_WIDTH = 3
_NOBODY = -1


class Pairs(NamedTuple):
    contexts: Numbers  # context event, component
    targets: Numbers  # candidate, component
    features: Floats  # candidate, context event, feature


def encode(question: Question, vocabulary: Vocabulary, settings: Settings) -> Pairs:
    """Complete the target with each candidate (equation 1), and pair it with its context."""
    context = _context(question, settings.context_window)
    role = question.target.role(question.position)
    targets = np.array([vocabulary.event(question.target)] * len(question.candidates), np.int32)
    targets[:, 1 + question.position] = [vocabulary.argument(c, role) for c in question.candidates]
    blocks = [np.eye(len(POSITIONS))[question.position], _salience(question, settings.salience)]
    if settings.identity:
        blocks += _identity(question, list(context.values()))
    if settings.distance:
        blocks.append(_distance(question.target, context))
    shape = (len(targets), len(context))
    features = [np.broadcast_to(block, (*shape, block.shape[-1])) for block in blocks]
    contexts = np.array([vocabulary.event(event) for event in context.values()], np.int32)
    return Pairs(contexts, targets, np.concatenate(features, axis=-1, dtype=np.float32))


def feature_count(settings: Settings) -> int:
    """The width of `Pairs.features`."""
    salience = sum(len(_SALIENCE_COLUMNS[name]) for name in settings.salience)
    extras = _IDENTITY_WIDTH * settings.identity + _DISTANCE_WIDTH * settings.distance
    return len(POSITIONS) + salience + extras


def _context(question: Question, window: int | None) -> dict[int, Event[Entity]]:
    """The context events by their offset from the target. A lone event has a blank one."""
    before = question.before[-window:] if window else question.before
    after = question.after[:window] if window else question.after
    context = dict(enumerate(before, -len(before))) | dict(enumerate(after, 1))
    return context or {-1: question.target._replace(verb="", arguments=(None,) * len(POSITIONS))}


_SALIENCE_COLUMNS = {
    "1st_loc": ("first_sentence",),
    "head_count": ("head_count",),
    "mentions": ("named", "nominal", "pronominal", "mentions"),
}


def _salience(question: Question, names: Iterable[str]) -> NDArray[np.float64]:
    """Table 1, as logarithms: a count in the hundreds would swamp the event vectors."""
    columns = [column for name in names for column in _SALIENCE_COLUMNS[name]]
    counts = [[[getattr(entity, c) for c in columns]] for entity in question.candidates]
    return np.log1p(np.array(counts, np.float64))


def _identity(question: Question, context: list[Event[Entity]]) -> list[NDArray[np.float64]]:
    """What embeddings cannot say: which words are the very same entity, or the same verb."""
    candidates = np.array([entity.first_mention for entity in question.candidates])
    holders = [
        [_NOBODY if entity is None else entity.first_mention for entity in event.arguments]
        for event in (question.target, *context)
    ]
    holds = np.equal.outer(candidates, holders).astype(np.float64)
    in_target, in_context = holds[:, :1].max(axis=-1, keepdims=True), holds[:, 1:]
    in_same_position = in_context[:, :, [question.position]]
    same_verb = np.array([[event.verb == question.target.verb] for event in context], np.float64)
    return [in_target, in_context, in_same_position, same_verb]


def _distance(target: Event[Entity], context: dict[int, Event[Entity]]) -> NDArray[np.float64]:
    """Whether the context event comes later, and how many events and sentences away it is."""
    rows = [
        (offset > 0, abs(offset), abs(event.sentence - target.sentence))
        for offset, event in context.items()
    ]
    return np.log1p(np.array(rows, np.float64))
