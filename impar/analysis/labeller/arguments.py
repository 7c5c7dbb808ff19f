"""Which candidate holds which role."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from impar.analysis.labeller.choices import NONE, Choice, scores
from impar.analysis.labeller.neighbours import Neighbour
from impar.analysis.labeller.usage import instances, plain_event, usage, usage_slots
from impar.analysis.labeller.words import Word, kind
from impar.analysis.syntax import Tree
from impar.lexicon import Role, Roleset
from impar.records import ROOT

# An explicit role that is missed would be looked for as an implicit one, so a doubtful one is kept.
_BENEFIT_OF_DOUBT = 8


def label_arguments(word: Word, roleset: Roleset) -> list[tuple[str, int]]:
    """Give each role to at most one candidate, settling the clearest cases first."""
    offers = []
    for position, choice in enumerate(argument_choices(word, roleset)):
        found = scores(choice)
        floor = found.pop(NONE) - _BENEFIT_OF_DOUBT
        best = max(found.values(), default=floor)
        offers += [
            (best - score, floor - score, position, role)
            for role, score in found.items()
            if score > floor
        ]
    holders: dict[str, Neighbour] = {}
    for *_, position, role in sorted(offers):
        candidate = word.candidates[position]
        if role not in holders and candidate not in holders.values():
            holders[role] = candidate
    arguments = [(role, outermost(word.tree, word.token, c.head)) for role, c in holders.items()]
    arguments += [
        (f"R-{role}", outermost(word.tree, word.token, c.pronoun))
        for role, c in holders.items()
        if c.pronoun is not None
    ]
    return sorted(arguments, key=lambda argument: argument[1])


def argument_choices(word: Word, roleset: Roleset) -> Iterator[Choice]:
    """For each candidate, the choice among the roles and `NONE`."""
    tree = word.tree
    slots = usage_slots(word)
    shape = _shape(word, slots)
    rivals: Counter[str] = Counter()
    for candidate, slot in zip(word.candidates, slots, strict=True):
        place = f"{word.voice} {candidate.slot}"
        head = _Head(tree.sentence.lemmas[candidate.head], kind(tree, candidate.head))
        counts = usage(word, roleset, slot)
        evidence = f"{roleset.source} {word.voice} {'+' if slot[0] == '+' else slot}"
        options: dict[str, Sequence[str]] = {
            role.name: [
                *_role_features(roleset, role, place, shape, head),
                f"usage {evidence} {_share(counts, role.event_role)}",
            ]
            for role in roleset.roles.values()
        }
        options[NONE] = [f"unused {evidence} {_rate(word, roleset, counts)}"]
        shared = [
            *_path_features(word, roleset, candidate, shape),
            *_head_features(word, candidate, place, head),
            *_roleset_features(roleset, candidate, place, shape, head),
            f"{place} {candidate.path} rivals {min(rivals[candidate.slot], 2)}",
        ]
        rivals[candidate.slot] += 1
        yield Choice(shared, options)


class _Head(NamedTuple):
    lemma: str
    kind: str


def _shape(word: Word, slots: Sequence[str]) -> str:
    """Which of the usual arguments the predicate has."""
    if word.part_of_speech == "n":
        present = {candidate.slot for candidate in word.dependents}
        return ",".join(slot for slot in ("possessor", "+of") if slot in present)
    return "two" if "second" in slots else "one" if "object" in slots else "no object"


def _path_features(word: Word, roleset: Roleset, candidate: Neighbour, shape: str) -> list[str]:
    tree, sentence = word.tree, word.tree.sentence
    side = "before" if candidate.head < word.token else "after"
    route = f"{word.voice} {candidate.slot} {candidate.path}"
    features = [
        route,
        f"{route} {side} {shape}",
        f"{route} {roleset.source} {sentence.scheme}",
        f"{route} {side} {sentence.tags[candidate.site]}",
        f"{route} {sentence.tags[word.token]} {tree.markers.get(word.token)}",
        f"{word.voice} {side} {sentence.labels[outermost(word.tree, word.token, candidate.site)]}",
    ]
    if candidate.pronoun is not None:
        features.append(f"{word.voice} {candidate.slot} as {sentence.lemmas[candidate.pronoun]}")
    if (link := candidate.link) != word.token:
        has_object = tree.child(link, "object") is not None
        last_step = candidate.path.rpartition("^")[2]
        features += [
            f"{route} via {sentence.lemmas[link]}",
            f"{route} via {tree.classes[link]} {tree.is_passive(link)} {has_object}",
            f"{route} via {tree.classes[link]} {kind(tree, candidate.head)}",
            f"{word.part_of_speech} {last_step} via {sentence.lemmas[link]}",
            f"{word.voice} {last_step} {side} up {candidate.path.count('^')} {shape}",
        ]
    return features


def _head_features(word: Word, candidate: Neighbour, place: str, head: _Head) -> list[str]:
    tree, part = word.tree, word.part_of_speech
    offset = candidate.site - word.token
    distance = f"{'-' if offset < 0 else '+'}{abs(offset).bit_length()}"
    start = min([candidate.site, *tree.children[candidate.site][:1]])
    after_comma = "," in tree.sentence.tags[max(start - 1, 0) : start + 1]
    return [
        place,
        f"{place} is {head.kind}",
        f"{place} word {head.lemma}",
        f"{part} word {head.lemma}",
        f"{part} is {head.kind}",
        f"{place} at {distance} {candidate.pronoun is None}",
        f"{part} {candidate.path} comma={after_comma}",
    ]


def _roleset_features(
    roleset: Roleset, candidate: Neighbour, place: str, shape: str, head: _Head
) -> list[str]:
    # NomBank reuses verbs' names for rolesets whose roles have other numbers.
    name = f"noun {roleset.name}" if roleset.source == "nombank" else roleset.name
    return [
        name,
        f"{name} {place}",
        f"{name} {place} {shape}",
        f"{name} {place} {head.kind}",
        f"{name} {candidate.path}",
        f"{name} word {head.lemma}",
        f"roles {''.join(roleset.roles)} {place} {shape}",
        f"class {roleset.noun_class} {roleset.source} {place}",
    ]


def _role_features(roleset: Roleset, role: Role, place: str, shape: str, head: _Head) -> list[str]:
    event_role = f"{plain_event(roleset)} {role.event_role}"
    rank = list(roleset.roles).index(role.name)
    return [
        f"role {event_role} {place.partition(' ')[2]}",
        f"role {event_role} is {head.kind}",
        f"role {event_role} word {head.lemma}",
        f"rank {rank} {place} {shape}",
        f"function {role.function} {place} {shape}",
        f"function {role.function} {role.name} {place}",
        f"function {role.function} {place} {head.kind}",
        *(f"means {term} {place}" for term in _terms(role.meaning)),
        *(f"means {term} is {head.kind}" for term in _terms(role.meaning)),
    ]


@lru_cache(maxsize=1 << 12)
def _terms(meaning: str) -> list[str]:
    """The first and last words of a role's description, and its ending: "seller", "thing sold"."""
    words = re.findall("[a-z]+", meaning.lower().partition(",")[0]) or [""]
    return list(dict.fromkeys([words[0], words[-1], f"-{words[-1][-2:]}"]))


def _share(counts: dict[str, int], role: str) -> str:
    """The role's share of a slot in fifths, and roughly how much evidence there is for that."""
    total = sum(counts.values())
    fifths = -(-5 * counts.get(role, 0) // total) if total else ""
    return f"{fifths} of {min((total.bit_length() + 1) // 2, 3)}"


def _rate(word: Word, roleset: Roleset, counts: dict[str, int]) -> str:
    """How many times rarer than the roleset itself the slot is, in whole bits."""
    seen, filled = instances(word, roleset), sum(counts.values())
    return f"{(seen // filled).bit_length()}" if filled else f"never {seen.bit_length() // 2}"


def outermost(tree: Tree, predicate: int, head: int) -> int:
    """The token that stands for `head` in the input's own scheme, such as its preposition."""
    heads, token = tree.sentence.heads, head
    if tree.dominates(head, predicate):
        return head
    while heads[token] != ROOT and tree.argument_head(predicate, heads[token]) == head:
        token = heads[token]
    return token
