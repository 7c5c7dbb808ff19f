"""The roles that an entity has held so far, with any predicate."""

from collections.abc import Iterable

from impar.analysis.entities import Entity
from impar.lexicon import Role
from impar.profiles.ranker.defaults import Occurrence
from impar.profiles.ranker.weights import Cues

_SAME_MEANING = ("history: held a role of this meaning",)
_SAME_PARTNER = ("history: held this function beside one of the arguments",)


def record_roles(holders: list[tuple[Role, Entity]]) -> None:
    """Note the explicit arguments of one predicate."""
    for role, entity in holders:
        if (history := entity.history) is None:
            history = entity.history = set()
        history.add(role.meaning)
        for _, partner in holders:
            if partner is not entity:
                history.add((role.function, partner.word))


def history_cues(
    entities: Iterable[Entity], role: Role, occurrence: Occurrence
) -> list[tuple[Entity, Cues]]:
    pairs = [(role.function, mention.entity.word) for mention in occurrence.explicit.values()]
    found: list[tuple[Entity, Cues]] = []
    for entity in entities:
        if history := entity.history:
            if role.meaning in history:
                found.append((entity, _SAME_MEANING))
            if not history.isdisjoint(pairs):
                found.append((entity, _SAME_PARTNER))
    return found
