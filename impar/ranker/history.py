"""The roles that an entity has held so far, with any predicate."""

from impar.entities import Entity
from impar.lexicon import Role
from impar.ranker.weights import grades, step

_SAME_FUNCTION = grades("history: roles of this function")


def record_roles(holders: list[tuple[Role, Entity]]) -> None:
    """Note the explicit arguments of one predicate."""
    for role, entity in holders:
        if entity.history is None:
            entity.history = {}
        history = entity.history
        history[role.function] = history.get(role.function, 0) + 1
        history[role.meaning] = 1
        for _, partner in holders:
            if partner is not entity:
                history[role.function, partner.word] = 1


def history_cues(history: dict[object, int], role: Role, partners: list[str]) -> list[str]:
    """`partners` are the head words of the predicate's explicit arguments."""
    cues = ["history: has held a role"]
    if count := history.get(role.function):
        cues.append(_SAME_FUNCTION[step(count)])
        for partner in partners:
            if (role.function, partner) in history:
                cues.append("history: held this function beside one of the arguments")
                break
    if role.meaning in history:
        cues.append("history: held a role of this meaning")
    return cues
