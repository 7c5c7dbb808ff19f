"""`impar lookup`: a word's events and their like, as lines for the `events` of a schema."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from textwrap import fill

from impar.errors import ImparError
from impar.lexicon import Role, Roleset, find_roleset
from impar.lexicon.categories import AGENT_KINDS
from impar.lexicon.english import base_forms
from impar.lexicon.events import events_named
from impar.lexicon.links import members_of, sense_of
from impar.lexicon.tables import keys
from impar.tables.schema import OWN_FIELDS, ColumnType

_NEAREST = 8  # like events
_WIDTH = 100
_MONEY = re.compile(r"\b(price|money|amount|cash|cost|fee|wages?)\b")


def look_up(words: Iterable[str], shows_all: bool = False) -> str:
    """YAML, in which no event stands twice. The commonest sense of a word comes first."""
    rolesets = {each.name: each for word in words for each in _rolesets(word)}
    listed = set(rolesets)
    blocks = ("\n".join(_describe(each, listed, shows_all)) for each in rolesets.values())
    return "\n\n".join(blocks) + "\n"


def _rolesets(word: str) -> list[Roleset]:
    word = word.strip().lower()
    for form in (word, *base_forms(word)):
        # PropBank 1's names for an event are implied by today's.
        events = [name for name in events_named(form) if any(sense_of(name)[1:3])]
        if found := [each for name in events if (each := _find(name))]:
            return sorted(found, key=lambda roleset: (-roleset.count, roleset.name))
    similar = get_close_matches(word.partition(".")[0], dict.fromkeys(keys("lemmas", word[:1])))
    remedy = f"try {', '.join(similar)}" if similar else "give a verb or a noun, such as sell"
    raise ImparError(f"no frame file knows {word!r}", remedy)


def _find(name: str) -> Roleset | None:
    return find_roleset(name, "unified", is_verb=True) or find_roleset(name, "unified", False)


def _describe(roleset: Roleset, listed: set[str], shows_all: bool) -> Iterator[str]:
    sense, columns = sense_of(roleset.name), _columns(roleset)
    yield _comment(f"{roleset.name}: {sense.gloss}" if sense.gloss else roleset.name, 0)
    for label, lemmas in (("verbs", sense.verbs), ("nouns", sense.nouns)):
        if lemmas:
            yield _comment(f"{label}: {', '.join(lemmas).replace('_', ' ')}")
    yield from (_comment(f"{name}: {role.meaning}") for name, role in roleset.roles.items())
    if not columns:
        yield _comment("It has no numbered role.")
        return
    types = {columns[name]: _type(role) for name, role in roleset.roles.items()}
    yield f"  #   columns: {_flow(types)}"
    yield f"  {roleset.name}: {_flow(columns)}"
    like = [each for each in _like_events(roleset, columns) if each[0] not in listed]
    if like:
        classes = ", ".join(name.replace(":", " ") for name in sense.classes)
        yield _comment(f"Similar events, by {classes}:", 0)
    for name, mapped in like if shows_all else like[:_NEAREST]:
        listed.add(name)
        yield f"  {name}: {_flow(mapped)}  # {sense_of(name).gloss}".removesuffix("  # ")
    if like[_NEAREST:] and not shows_all:
        yield _comment(f"--all lists {len(like) - _NEAREST} more.", 0)


def _like_events(roleset: Roleset, columns: Mapping[str, str]) -> list[tuple[str, dict[str, str]]]:
    """Each with the columns of its roles. Sharing several classes, or a small one, is nearest."""
    nearness: Counter[str] = Counter()
    mapped: dict[str, dict[str, str]] = {}
    classes = sense_of(roleset.name).classes
    for name in sorted(classes, key=lambda each: len(members_of(each))):
        by_element = {e: columns[role] for role, e in classes[name].items() if role in columns}
        members = members_of(name)
        for member in members:
            nearness[member] += 1000 + 1000 // len(members)
            own, other = mapped.setdefault(member, {}), _find(member)
            for role, element in sense_of(member).classes[name].items():
                column = by_element.get(element)
                if column and column not in own.values() and other and role in other.roles:
                    own.setdefault(role, column)
    counts = {name: found.count for name in nearness if (found := _find(name))}
    ranked = sorted(counts, key=lambda name: (-nearness[name], -counts[name], name))
    return [(name, dict(sorted(mapped[name].items()))) for name in ranked if mapped[name]]


def _columns(roleset: Roleset) -> dict[str, str]:
    """A name for each role, from the start of its meaning."""
    columns: dict[str, str] = {}
    for name, role in roleset.roles.items():
        first = re.split(r"[,;(/]| or ", role.meaning)[0]
        column = "_".join(re.findall(r"[a-z][a-z0-9]*", first)[:3]) or "role"
        is_taken = column in (*columns.values(), *OWN_FIELDS, "document", "status")
        columns[name] = f"{column}_{name[1:]}" if is_taken else column
    return columns


def _type(role: Role) -> ColumnType:
    if _MONEY.search(role.meaning):
        return "money"
    return "party" if sum(role.kinds[kind] for kind in AGENT_KINDS) > 0.5 else "thing"


def _flow(mapping: Mapping[str, str]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in mapping.items()) + "}"


def _comment(text: str, depth: int = 2) -> str:
    indent = "  # " + " " * depth
    return fill(text, _WIDTH, initial_indent=indent, subsequent_indent=f"{indent}  ")
