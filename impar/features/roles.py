"""Features that the lexicon gives a role: how often it goes unsaid, and what it prefers."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from impar.features import BIN_SIGN
from impar.lexicon import Role, Roleset
from impar.lexicon.categories import AGENT_KINDS

RoleClass = Literal["all", "agent", "patient", "oblique", "animate", "inanimate", "verb", "noun"]
ROLE_CLASSES: tuple[RoleClass, ...] = get_args(RoleClass)
RoleClasses = tuple[int, ...]  # places in ROLE_CLASSES

_FUNCTIONS: dict[str, RoleClass] = {"PAG": "agent", "PPT": "patient"}
_RATES = (0.02, 0.06, 0.15, 0.3, 0.5, 0.7, 0.9)
_LOW_RATES = (0.01, 0.02, 0.04, 0.07, 0.11, 0.17, 0.25)
_SHARES = (0.01, 0.03, 0.06, 0.12, 0.25, 0.5, 0.75)
_CLAUSE_SHARE = 0.1  # a role with fewer clauses among its arguments gets none as candidates


@dataclass(frozen=True, slots=True, eq=False)
class RoleKnowledge:
    """A role as a noun has it, or as a verb has it."""

    role: Role
    classes: RoleClasses
    features: tuple[str, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Preferences:
    """The features that a candidate gets for its semantic kind and for its head word."""

    kinds: dict[str, tuple[str, ...]]
    words: dict[str, tuple[str, ...]]


@cache
def role_knowledge(roleset: Roleset, role: Role, is_verb: bool) -> RoleKnowledge:
    features = [
        "role: any",
        f"role: {role.name}",
        f"role: function {role.function}",
        f"role: mostly {_commonest_kind(role)}",
        f"role: one of {min(len(roleset.roles), 5)}",
        _binned("rate: explicit", role.verb_rate if is_verb else role.noun_rate, _RATES),
        _binned("rate: instances", roleset.count, (2, 8, 32, 128, 512)),
        _binned("human: filled", role.implicit_rate, _LOW_RATES),
        f"lexical: {roleset.event} {role.event_role}",
        *(f"meaning: {word}" for word in _meaning_words(role)[:2]),
    ]
    if not is_verb:
        features.append(_binned("rate: explicit with the verb", role.verb_rate, _RATES))
        features.append(_binned("rate: incorporated", role.incorporated_rate, (0.1, 0.5)))
        features.append(f"role: class {re.split('[/ ]', roleset.noun_class)[0] or 'deverbal'}")
        if role.news_rate is not None:
            features.append(_binned("human: filled in news", role.news_rate, _RATES))
            # Corpora that follow NomBank fill these roles far more often than others do.
            features.append(
                _binned(f"human: filled in news, {roleset.source}", role.news_rate, _RATES)
            )
            features.append(f"lexical: {roleset.name} {role.name}, {roleset.source}")
    return RoleKnowledge(role, role_classes(role, is_verb), tuple(features))


@cache
def preferences(event: str, role: Role) -> Preferences:
    usual = _commonest_kind(role)
    kinds: dict[str, tuple[str, ...]] = {
        kind: (
            _binned("preference: share of its kind", share, _SHARES),
            f"preference: {kind} for a role that is mostly {usual}",
            f"preference: {kind} for function {role.function}",
            f"preference: {kind} for {event} {role.event_role}",
        )
        for kind, share in role.kinds.items()
    }
    kinds[""] = ("preference: kind unknown",)
    words: dict[str, tuple[str, ...]]
    words = dict.fromkeys(role.words, ("preference: word seen in the role",))
    for word in set(_meaning_words(role)):
        words[word] = (*words.get(word, ()), "preference: word names the role")
    return Preferences(kinds, words)


def takes_clauses(role: Role) -> bool:
    return role.kinds["clause"] >= _CLAUSE_SHARE


def agent_share(role: Role) -> float:
    """The share of people and organisations among its explicit arguments."""
    return sum(role.kinds[kind] for kind in AGENT_KINDS)


def _binned(fact: str, value: float, bounds: tuple[float, ...]) -> str:
    return f"{fact}{BIN_SIGN}{bisect_right(bounds, value)}"


def _commonest_kind(role: Role) -> str:
    return max(role.kinds, key=role.kinds.__getitem__)


def _meaning_words(role: Role) -> list[str]:
    return re.findall("[a-z]+", role.meaning.lower())


def role_classes(role: Role, is_verb: bool) -> RoleClasses:
    is_animate = sum(role.kinds[kind] for kind in AGENT_KINDS) > 0.5
    classes = (
        "all",
        _FUNCTIONS.get(role.function, "oblique"),
        "animate" if is_animate else "inanimate",
        "verb" if is_verb else "noun",
    )
    return tuple(map(ROLE_CLASSES.index, classes))
