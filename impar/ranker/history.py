"""The roles that an entity has held so far, with any predicate."""

from collections.abc import Iterable
from functools import cache

from impar.entities import Entity
from impar.lexicon import Role
from impar.ranker.defaults import Occurrence
from impar.ranker.weights import Cues, grades, step

_SAME_FUNCTION = grades("history: roles of this function")
_MOST = 20  # counts stop here, past the last grade


def record_roles(holders: list[tuple[Role, Entity]]) -> None:
    """Note the explicit arguments of one predicate."""
    for role, entity in holders:
        if (history := entity.history) is None:
            history = entity.history = {}
        history[role.function] = min(history.get(role.function, 0) + 1, _MOST)
        history[role.meaning] = 1
        for _, partner in holders:
            if partner is not entity:
                history[role.function, partner.word] = 1


def history_cues(
    entities: Iterable[Entity], role: Role, occurrence: Occurrence
) -> list[tuple[Entity, Cues]]:
    function, meaning = role.function, role.meaning
    pairs = [(function, mention.entity.word) for mention in occurrence.explicit.values()]
    return [
        (entity, _cues(held.get(function, 0), meaning in held, not held.keys().isdisjoint(pairs)))
        for entity in entities
        if (held := entity.history)
    ]


@cache
def _cues(same_function: int, has_meaning: bool, has_partner: bool) -> Cues:
    cues = ["history: has held a role"]
    if same_function:
        cues.append(_SAME_FUNCTION[step(same_function)])
    if has_partner:
        cues.append("history: held this function beside one of the arguments")
    if has_meaning:
        cues.append("history: held a role of this meaning")
    return tuple(cues)
