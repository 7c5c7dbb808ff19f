"""Rolesets, their roles, and how annotated corpora use each role."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from impar.documents import Inventory
from impar.lexicon.categories import KINDS
from impar.lexicon.spelling import american_spelling
from impar.lexicon.tables import has_rows, keys, rows

Source = Literal["propbank", "nombank", "unified"]

_USUALLY = 0.7
LIGHT_VERB = ".LV"  # as in "make a decision", where the roles are the noun's
_SHARES = {str(percent): percent / 100 for percent in range(101)}


@dataclass(frozen=True, slots=True, eq=False)
class Role:
    """A core role of a roleset. docs/resources.md says how each estimate is made."""

    name: str
    meaning: str
    event_role: str  # its name in the roleset's `event`; outputs show its `plain_role`
    function: str  # PropBank's function tag: PAG (agent), PPT (patient), GOL (goal) and so on
    family: str  # shared with the like roles of related predicates, or ""
    noun_rate: float  # how often it is explicit with a noun
    verb_rate: float  # the same with the verb of the `event`
    incorporated_rate: float  # how often the predicate's own word holds it
    implicit_rate: float  # how often people found it filled when open, in any genre
    news_rate: float | None  # the same in Beyond NomBank, where that covers it
    kinds: dict[str, float]  # the share of each semantic kind among its explicit arguments
    words: frozenset[str]  # the heads of those arguments


@dataclass(frozen=True, slots=True, eq=False)
class Roleset:
    """One sense of a predicate."""

    name: str
    source: Source
    event: str  # the same for a noun and its verb
    noun_class: str  # NomBank's class of a noun that has no verb, or ""
    count: int  # its annotated instances
    roles: dict[str, Role]


@lru_cache(maxsize=1 << 15)
def find_roleset(name: str, inventory: Inventory, is_verb: bool, lemma: str = "") -> Roleset | None:
    """The roleset that an input means by `name`, if a frame file knows it."""
    if name.endswith(LIGHT_VERB):
        return Roleset(name, "unified", name, "", 0, {})
    sources: tuple[Source, ...]
    if inventory == "conll2008":
        sources = ("propbank", "unified") if is_verb else ("nombank", "propbank")
    elif is_verb:
        sources = ("unified", "propbank")
    elif name in _listed(lemma, "n", "nombank") and not _listed(lemma, "n", "unified"):
        sources = ("nombank",)
    else:
        sources = ("unified", "nombank")
    return next((_load(name, source) for source in sources if has_rows(source, name)), None)


def rolesets_of(lemma: str, part_of_speech: str, inventory: Inventory) -> list[str]:
    """The names of the rolesets of a verb ("v"), noun ("n") or adjective ("j")."""
    if inventory == "unified":
        unified = _listed(lemma, part_of_speech, "unified")
        return unified or _listed(lemma, part_of_speech, "nombank")
    return _listed(lemma, part_of_speech, "propbank" if part_of_speech == "v" else "nombank")


@lru_cache(maxsize=1 << 14)
def phrases_of(lemma: str) -> frozenset[str]:
    """The entries of several words that start with `lemma`, such as give_up."""
    return frozenset(keys("lemmas", f"{lemma}_"))


@lru_cache(maxsize=1 << 15)
def roles_named_by(noun: str, roleset: Roleset) -> tuple[str, ...]:
    """The roles of a unified roleset that a noun itself holds, as "price" is the A2 of price.01.

    Unified PropBank never marks these, so they come from NomBank's entry for the same event.
    """
    entries = (_load(name, "nombank") for name in _listed(noun, "n", "nombank"))
    return tuple(
        role.event_role
        for entry in entries
        if entry.event == roleset.event
        for role in entry.roles.values()
        if role.incorporated_rate > _USUALLY
    )


def plain_role(name: str) -> str:
    """A1 for A1-flight.01, the key that keeps a noun's own role from pooling with its verb's A1."""
    return name.partition("-")[0] if "." in name else name


def _listed(lemma: str, part_of_speech: str, source: Source) -> list[str]:
    return _entries(lemma).get((part_of_speech, source), "").split()


@lru_cache(maxsize=1 << 14)
def _entries(lemma: str) -> dict[tuple[str, str], str]:
    found = rows("lemmas", lemma) or rows("lemmas", american_spelling(lemma))
    return {(part, source): names for part, source, names in found}


@cache
def _load(name: str, source: Source) -> Roleset:
    found = rows(source, name)
    event, noun_class, count = found[0][1:4]
    roles = {row[0]: _role(row[0], *row[4:]) for row in found if row[0]}
    return Roleset(name, source, event, noun_class, int(count), roles)


def _role(name: str, meaning: str, event_role: str, function: str, family: str, *rest: str) -> Role:
    noun, verb, incorporated, implicit, news, kinds, words = rest
    return Role(
        name,
        meaning,
        event_role,
        function,
        family,
        float(noun),
        float(verb),
        float(incorporated),
        float(implicit),
        float(news) if news else None,
        dict(zip(KINDS, map(_SHARES.__getitem__, kinds.split()), strict=True)),
        frozenset(words.split()),
    )
