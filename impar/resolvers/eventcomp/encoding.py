"""A query as arrays: the input of Figure 2, for every candidate and every context event."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from impar.resolvers.eventcomp.queries import ClozeQuery
from impar.resolvers.eventcomp.script import POSITIONS, ScriptEntity, ScriptEvent
from impar.resolvers.eventcomp.settings import Settings
from impar.resolvers.eventcomp.vocabulary import EventVocabulary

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


def encode(query: ClozeQuery, vocabulary: EventVocabulary, settings: Settings) -> Pairs:
    """Complete the target with each candidate (equation 1), and pair it with its context."""
    context = _context(query, settings.context_window)
    role = query.target.role(query.position)
    targets = np.array([vocabulary.event(query.target)] * len(query.candidates), np.int32)
    targets[:, 1 + query.position] = [vocabulary.argument(c, role) for c in query.candidates]
    blocks = [np.eye(len(POSITIONS))[query.position], _salience(query, settings.salience)]
    if settings.identity:
        blocks += _identity(query, list(context.values()))
    if settings.distance:
        blocks.append(_distance(query.target, context))
    shape = (len(targets), len(context))
    features = [np.broadcast_to(block, (*shape, block.shape[-1])) for block in blocks]
    contexts = np.array([vocabulary.event(event) for event in context.values()], np.int32)
    return Pairs(contexts, targets, np.concatenate(features, axis=-1, dtype=np.float32))


def feature_count(settings: Settings) -> int:
    """The width of `Pairs.features`."""
    salience = sum(len(_SALIENCE_COLUMNS[name]) for name in settings.salience)
    extras = _IDENTITY_WIDTH * settings.identity + _DISTANCE_WIDTH * settings.distance
    return len(POSITIONS) + salience + extras


def _context(query: ClozeQuery, window: int | None) -> dict[int, ScriptEvent[ScriptEntity]]:
    """The context events by their offset from the target. A lone event has a blank one."""
    before = query.before[-window:] if window else query.before
    after = query.after[:window] if window else query.after
    context = dict(enumerate(before, -len(before))) | dict(enumerate(after, 1))
    return context or {-1: query.target._replace(verb="", arguments=(None,) * len(POSITIONS))}


_SALIENCE_COLUMNS = {
    "1st_loc": ("first_sentence",),
    "head_count": ("head_count",),
    "mentions": ("named", "nominal", "pronominal", "mentions"),
}


def _salience(query: ClozeQuery, names: Iterable[str]) -> NDArray[np.float64]:
    """Table 1, as logarithms: a count in the hundreds would swamp the event vectors."""
    columns = [column for name in names for column in _SALIENCE_COLUMNS[name]]
    counts = [[[getattr(entity, c) for c in columns]] for entity in query.candidates]
    return np.log1p(np.array(counts, np.float64))


def _identity(
    query: ClozeQuery, context: list[ScriptEvent[ScriptEntity]]
) -> list[NDArray[np.float64]]:
    """What embeddings cannot say: which words are the very same entity, or the same verb."""
    candidates = np.array([entity.first_mention for entity in query.candidates])
    holders = [
        [_NOBODY if entity is None else entity.first_mention for entity in event.arguments]
        for event in (query.target, *context)
    ]
    holds = np.equal.outer(candidates, holders).astype(np.float64)
    in_target, in_context = holds[:, :1].max(axis=-1, keepdims=True), holds[:, 1:]
    in_same_position = in_context[:, :, [query.position]]
    same_verb = np.array([[event.verb == query.target.verb] for event in context], np.float64)
    return [in_target, in_context, in_same_position, same_verb]


def _distance(
    target: ScriptEvent[ScriptEntity], context: dict[int, ScriptEvent[ScriptEntity]]
) -> NDArray[np.float64]:
    """Whether the context event comes later, and how many events and sentences away it is."""
    rows = [
        (offset > 0, abs(offset), abs(event.sentence - target.sentence))
        for offset, event in context.items()
    ]
    return np.log1p(np.array(rows, np.float64))
