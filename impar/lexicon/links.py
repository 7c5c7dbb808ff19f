"""A roleset's gloss and words, and its links to VerbNet's classes and FrameNet's frames."""

from collections.abc import Mapping
from typing import NamedTuple

from impar.lexicon.tables import rows


class Sense(NamedTuple):
    """What unified PropBank says of a roleset, beyond its roles."""

    gloss: str = ""
    verbs: tuple[str, ...] = ()
    nouns: tuple[str, ...] = ()
    # For each class, such as "FrameNet:Commerce_buy", its name for each role.
    classes: Mapping[str, Mapping[str, str]] = {}


def sense_of(roleset: str) -> Sense:
    """Empty for a roleset that is no event of unified PropBank or NomBank."""
    for gloss, verbs, nouns, links in rows("senses", roleset):
        classes = {}
        for link in filter(None, links.split(";")):
            name, *roles = link.split()
            classes[name] = dict(role.split("=") for role in roles)
        return Sense(gloss, tuple(verbs.split()), tuple(nouns.split()), classes)
    return Sense()


def members_of(name: str) -> list[str]:
    """The rolesets that are linked to a class."""
    return [roleset for (members,) in rows("classes", name) for roleset in members.split()]
