"""The feature templates for a candidate argument.

Each template takes only what its features depend on, so that most calls recur and are cached.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from impar.lexicon import Role, Roleset
from impar.lexicon.categories import AGENT_KINDS
from impar.resources import word_list
from impar.stages.classifier import NONE, LabelFeatures, Template
from impar.stages.roles.light.usage import counts_of, plain_event, total_of
from impar.stages.roles.light.words import ArgumentCandidate, Word

_NEARLY_ALWAYS = 0.8


class CandidatePosition(NamedTuple):
    """Where a candidate stands among the others of its predicate."""

    usage_slot: str
    shape: str
    rivals: int  # earlier candidates in its slot
    label: str  # the input's own dependency label


class _Frame(NamedTuple):
    """The names under which a roleset's features are filed."""

    name: str
    event: str
    outline: str  # each role's name and function: "A0:PAG A1:PPT"
    terms: dict[str, list[str]]  # of each role's description


def shape_of(word: Word, usage_slots: Sequence[str]) -> str:
    """Which of the usual arguments the predicate has."""
    if word.part_of_speech == "n":
        present = [candidate.slot for candidate in word.dependents]
        return ",".join([slot for slot in ("possessor", "+of") if slot in present])
    return "two" if "second" in usage_slots else "one" if "object" in usage_slots else "no object"


def argument_features(
    word: Word, roleset: Roleset, candidate: ArgumentCandidate, position: CandidatePosition
) -> tuple[list[Template], LabelFeatures]:
    tree, token, part, voice = word.tree, word.token, word.part_of_speech, word.voice
    site, path = candidate.site, candidate.path
    lemmas, tags = tree.lemmas, tree.tags
    usage_slot, shape, rivals, label = position
    lemma, kind, frame = lemmas[candidate.head], word.kind(candidate), _frame(roleset)
    place = f"{voice} {candidate.slot}"
    if _is_promoted_recipient(word, candidate, usage_slot) or is_payee(word, roleset, candidate):
        # These are rare, so they borrow what is known of "sent Ann a letter".
        voice, place = "active", "active indirect"
        path = "indirect" if candidate.link == token else path
    route = f"{place} {path}"
    deep = _deep_place(word, candidate, usage_slot)
    side = "before" if candidate.head < token else "after"
    below = tree.children[site]
    start = below[0] if below and below[0] < site else site
    after_comma = tags[start] == "," or (start > 0 and tags[start - 1] == ",")
    distance = abs(site - token).bit_length() * (-1 if site < token else 1)

    words = [
        f"{place} word {lemma}",
        f"{part} word {lemma}",
        f"{frame.event} word {lemma}",
        f"{frame.name} {place} {kind}",
        f"{frame.name} {place} {shape}",
        f"{frame.name} {path}",
    ]
    if start != site and candidate.link == token:
        words.append(f"{part} {path} opens {lemmas[start]}")
    if candidate.pronoun is not None:
        words.append(f"{place} as {lemmas[site]}")
    origin = f"{roleset.source} {tree.scheme}"
    templates: list[Template] = [
        (_route, voice, route, side, shape, origin, rivals, label),
        (_clause, route, tags[token], tree.markers.get(token)),
        (_phrase, part, place, path, side, tags[site], kind),
        (_spacing, part, place, path, distance, candidate.pronoun is None, after_comma),
        (_roleset_place, roleset, part, word.lemma, place, deep, usage_slot),
        (_roleset_kind, roleset, kind),
        (_outline_place, frame.outline, place, deep, shape),
        (_outline_kind, frame.outline, deep, kind),
    ]
    if (link := candidate.link) != token:
        last_step = path.rpartition("^")[2]
        words += [f"{route} via {lemmas[link]}", f"{part} {last_step} via {lemmas[link]}"]
        if link != tree.governors[token]:
            words.append(f"{part} {path.partition('^')[0]} {last_step} past {word.governor_lemma}")
        has_object = tree.child(link, "object") is not None
        governor = f"{tree.classes[link]} {tree.is_passive(link)} {has_object}"
        templates.append((_link, voice, route, path, side, shape, governor, kind))
    return templates, LabelFeatures(words)


def is_payee(word: Word, roleset: Roleset, candidate: ArgumentCandidate) -> bool:
    """Whether it is a person or firm in the place of a sum of money: "refunded you"."""
    if word.part_of_speech != "v" or not _transfers_money(roleset):
        return False
    is_person = word.tree.lemmas[candidate.head] in word_list("pronouns for people")
    in_place = candidate.slot == ("subject" if word.voice == "passive" else "object")
    return in_place and (is_person or word.kind(candidate) in AGENT_KINDS)


def money_share(role: Role) -> float:
    """How many of the role's arguments are sums or assets."""
    return role.kinds["amount"] + role.kinds["asset"]


@cache
def _transfers_money(roleset: Roleset) -> bool:
    theme = roleset.roles.get("A1")
    has_goal = any(role.function == "GOL" for role in roleset.roles.values())
    return has_goal and theme is not None and money_share(theme) >= _NEARLY_ALWAYS


def _is_promoted_recipient(word: Word, candidate: ArgumentCandidate, usage_slot: str) -> bool:
    """Whether it is the subject of a passive that keeps an object: "Ann was sent a letter"."""
    is_first = usage_slot == "first" and candidate.slot == "subject"
    return (
        is_first and word.voice == "passive" and word.tree.child(word.token, "object") is not None
    )


def _deep_place(word: Word, candidate: ArgumentCandidate, usage_slot: str) -> str:
    """The slot that it would have in an active clause, so that the two voices teach each other."""
    if word.part_of_speech != "v":
        return f"{word.voice} {candidate.slot}"
    is_agent = word.voice == "passive" and candidate.slot in ("+by", "agent")
    return f"v {'subject' if is_agent else usage_slot}"


def _route(
    voice: str, route: str, side: str, shape: str, origin: str, rivals: int, label: str
) -> LabelFeatures:
    return LabelFeatures(
        [
            route,
            f"{route} {side} {shape}",
            f"{route} {origin}",
            f"{route} rivals {rivals}",
            f"{voice} {side} {label}",
        ]
    )


def _clause(route: str, tag: str, marker: str | None) -> LabelFeatures:
    return LabelFeatures([f"{route} {tag} {marker}"])


def _phrase(part: str, place: str, path: str, side: str, tag: str, kind: str) -> LabelFeatures:
    return LabelFeatures(
        [place, f"{place} {path} {side} {tag}", f"{place} is {kind}", f"{part} is {kind}"]
    )


def _spacing(
    part: str, place: str, path: str, distance: int, is_itself: bool, after_comma: bool
) -> LabelFeatures:
    return LabelFeatures(
        [f"{place} at {distance} {is_itself}", f"{part} {path} comma={after_comma}"]
    )


def _link(
    voice: str, route: str, path: str, side: str, shape: str, governor: str, kind: str
) -> LabelFeatures:
    """For a phrase that the predicate shares with another word."""
    return LabelFeatures(
        [
            f"{route} via {governor}",
            f"{route} via {governor.partition(' ')[0]} {kind}",
            f"{voice} {path.rpartition('^')[2]} {side} up {path.count('^')} {shape}",
        ]
    )


def _roleset_place(
    roleset: Roleset, part: str, lemma: str, place: str, deep: str, usage_slot: str
) -> LabelFeatures:
    frame, counts = _frame(roleset), counts_of(part, lemma, roleset, usage_slot)
    total, voice = sum(counts.values()), place.partition(" ")[0]
    evidence = f"{roleset.source} {voice} {'+' if usage_slot[0] == '+' else usage_slot}"
    own = {
        name: [
            f"usage {evidence} {_share(counts.get(role.event_role, 0), total)}",
            *[f"{term} {deep}" for term in frame.terms[name]],
        ]
        for name, role in roleset.roles.items()
    }
    own[NONE] = [f"unused {evidence} {_rarity(total, total_of(part, lemma, roleset))}"]
    shared = [
        frame.name,
        f"{frame.name} {place}",
        f"{frame.event} as {deep.partition(' ')[2]}",
        f"class {roleset.noun_class} {roleset.source} {place}",
    ]
    return LabelFeatures(shared, own)


def _roleset_kind(roleset: Roleset, kind: str) -> LabelFeatures:
    frame = _frame(roleset)
    own = {name: [f"{term} is {kind}" for term in frame.terms[name][1:]] for name in frame.terms}
    return LabelFeatures([f"{frame.event} is {kind}"], own)


def _outline_place(outline: str, place: str, deep: str, shape: str) -> LabelFeatures:
    own = {
        name: [
            f"rank {rank} {place} {shape}",
            f"function {function} {place} {shape}",
            f"function {function} {name} {deep}",
        ]
        for rank, (name, function) in enumerate(_functions(outline))
    }
    return LabelFeatures([f"roles {''.join(own)} {place} {shape}"], own)


def _outline_kind(outline: str, deep: str, kind: str) -> LabelFeatures:
    functions = _functions(outline)
    return LabelFeatures(
        own={name: [f"function {tag} {deep} is {kind}"] for name, tag in functions}
    )


@cache
def _functions(outline: str) -> list[list[str]]:
    return [role.split(":") for role in outline.split()]


@cache
def _frame(roleset: Roleset) -> _Frame:
    roles = roleset.roles.values()
    # NomBank reuses verbs' names for rolesets whose roles have other numbers.
    name = f"noun {roleset.name}" if roleset.source == "nombank" else roleset.name
    is_numbered_alike = all(role.name == role.event_role for role in roles)
    return _Frame(
        name,
        f"event {plain_event(roleset) if is_numbered_alike else name}",
        " ".join(f"{role.name}:{role.function}" for role in roles),
        {role.name: _terms(role.meaning) for role in roles},
    )


def _terms(meaning: str) -> list[str]:
    """The ending of a role's description, and its first and last words: "seller", "thing sold"."""
    words = re.findall("[a-z]+", meaning.lower().partition(",")[0]) or [""]
    return [f"means {term}" for term in dict.fromkeys([f"-{words[-1][-2:]}", words[0], words[-1]])]


def _share(count: int, total: int) -> str:
    """A role's share of a slot in fifths, and roughly how much evidence there is for that."""
    fifths = -(-5 * count // total) if total else ""
    return f"{fifths} of {min((total.bit_length() + 1) // 2, 3)}"


def _rarity(filled: int, seen: int) -> str:
    """How many times rarer than the roleset itself a slot is, in whole bits."""
    return f"{(seen // filled).bit_length()}" if filled else f"never {seen.bit_length() // 2}"
