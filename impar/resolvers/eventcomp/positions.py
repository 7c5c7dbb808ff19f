"""From a predicate and its roles to a verb and its positions (section 5.2)."""

from functools import cache, lru_cache
from typing import NamedTuple

from impar.documents import Inventory
from impar.lexicon import Role, Roleset, find_roleset
from impar.resolvers.eventcomp.script import PREPOSITIONAL
from impar.resources import RESOURCES, load_yaml

PREPOSITIONS_PATH = RESOURCES / "eventcomp" / "prepositions.tsv"


class VerbSlot(NamedTuple):
    position: int
    preposition: str = ""


class VerbFrame(NamedTuple):
    """How a verb would say what a predicate says."""

    verb: str
    places: dict[str, VerbSlot]  # by the predicate's own names for its roles


@lru_cache(maxsize=1 << 14)
def frame_of(roleset: Roleset, inventory: Inventory) -> VerbFrame:
    """A verb's first two roles that take no preposition are its subject and object.

    A noun that has no verb stands in for one itself.
    """
    event = find_roleset(roleset.event, inventory, is_verb=True) or roleset
    order = sorted(role.event_role for role in event.roles.values())
    plain = [name for name in order if (roleset.event, name) not in _prepositions()]
    # A later role, such as the start point of "rise", is no object just because that place is free.
    direct = [name for name in plain if name <= "A2"][:PREPOSITIONAL]
    places = {
        role.name: VerbSlot(direct.index(role.event_role))
        if role.event_role in direct
        else VerbSlot(PREPOSITIONAL, _preposition(roleset.event, role))
        for role in roleset.roles.values()
    }
    return VerbFrame(roleset.event.rpartition(".")[0], places)


def _preposition(event: str, role: Role) -> str:
    by_function: dict[str, str] = load_yaml("eventcomp/functions.yaml")
    usual = by_function.get(role.function, by_function["else"])
    return _prepositions().get((event, role.event_role), usual)


@cache
def _prepositions() -> dict[tuple[str, str], str]:
    _header, *lines = PREPOSITIONS_PATH.read_text(encoding="utf-8").splitlines()
    return {(event, role): word for event, role, word in map(str.split, lines)}
