"""Estimates how each role is used. A noun and its verb pool their evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from impar.lexicon import Source
from impar.lexicon.categories import KINDS
from impar.lexicon.tagger import noun_tag
from impar.resources import by_member, load_yaml
from scripts.build.lexicon import evidence
from scripts.build.lexicon.frame_files import FrameEntry, FrameRole

Outcome = TypeVar("Outcome")

_WORDS_PER_ROLE = 25


class BackOff(Generic[Outcome]):
    """Counts outcomes under a chain of keys, from the most general to the most specific."""

    def __init__(self, outcomes: Sequence[Outcome], strength: float) -> None:
        self._outcomes = outcomes
        self._strength = strength  # how many observations the more general estimate is worth
        self._counts: dict[tuple[int, Hashable], Counter[Outcome]] = defaultdict(Counter)

    def add(self, keys: Sequence[Hashable], outcome: Outcome) -> None:
        for level in enumerate(keys):
            self._counts[level][outcome] += 1

    def shares(self, keys: Sequence[Hashable]) -> dict[Outcome, float]:
        shares = dict.fromkeys(self._outcomes, 1 / len(self._outcomes))
        for level in enumerate(keys):
            if counts := self._counts.get(level):
                total = counts.total() + self._strength
                shares = {o: (counts[o] + self._strength * p) / total for o, p in shares.items()}
        return shares


@dataclass(frozen=True)
class LinkedRole:
    frame: FrameEntry
    name: str
    meaning: str
    event_role: str
    function: str
    family: str

    @property
    def keys(self) -> list[tuple[str, ...]]:
        """The groups that it belongs to, from the widest to itself."""
        keyword = _keyword(self.meaning)
        return [
            (self.function, self.name),
            (self.function, noun_tag(keyword)),
            (self.function, keyword),
            (event_of(self.frame), self.event_role),
            (self.frame.source, self.frame.name, self.name),
        ]


def event_of(frame: FrameEntry) -> str:
    """The verb's roleset. A noun without one must not share with a verb that is spelt like it."""
    return frame.verb or (f"{frame.name}-n" if frame.source == "nombank" else frame.name)


def link_roles(frames: list[FrameEntry]) -> dict[tuple[Source, str], dict[str, LinkedRole]]:
    """The roles of each frame, by its source and name."""
    unified = {
        (f.name, role.name): role for f in frames if f.source == "unified" for role in f.roles
    }
    functions: dict[str, Counter[str]] = defaultdict(Counter)
    for role in unified.values():
        functions[_keyword(role.meaning) + role.name][role.function] += 1
        functions[role.name][role.function] += 1
    families = by_member(load_yaml("role-families.yaml"))

    def link(frame: FrameEntry, role: FrameRole) -> LinkedRole:
        event, event_role = event_of(frame), _event_role(frame, role)
        twin = unified.get((event, event_role))
        usual = functions.get(_keyword(role.meaning) + role.name) or functions.get(role.name)
        function = twin.function if twin else usual.most_common(1)[0][0] if usual else ""
        # "commerce_buy.goods" and "commerce_sell.goods" are one family.
        element = re.sub(r"_\w*\.", ".", twin.frame_element) if twin else ""
        family = families.get(f"{event}:{event_role}", element)
        return LinkedRole(frame, role.name, role.meaning, event_role, function.strip(), family)

    return {(f.source, f.name): {role.name: link(f, role) for role in f.roles} for f in frames}


def _event_role(frame: FrameEntry, role: FrameRole) -> str:
    """The verb's number for a role, or a name of the noun's own where the verb has no such role."""
    if role.verb_role[1:].isdigit():
        return role.verb_role
    is_displaced = any(other.verb_role == role.name for other in frame.roles)
    return f"{role.name}-{frame.name}" if role.verb_role or is_displaced else role.name


def _keyword(meaning: str) -> str:
    """The word that says most about a role's meaning: its first, articles aside."""
    words = re.findall("[a-z]+", meaning.lower())
    return next((word for word in words if word not in ("the", "a", "an")), "")


class Estimates:
    """Gathers the evidence on every role, and gives the cells of its row."""

    def __init__(self, frames: list[FrameEntry]) -> None:
        self.roles = link_roles(frames)
        self.instances: Counter[tuple[Source, str]] = Counter()
        self._incorporated: Counter[tuple[Source, str, str]] = Counter()
        self._explicit = {is_verb: BackOff((False, True), 3) for is_verb in (False, True)}
        self._implicit = BackOff((False, True), 15)
        self._news: dict[tuple[str, str], list[bool]] = defaultdict(list)
        self._kinds = BackOff(KINDS, 4)
        self._words: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def add_use(self, use: evidence.Use) -> None:
        self.instances[use.source, use.roleset] += 1
        for name, role in self.roles.get((use.source, use.roleset), {}).items():
            if name in use.incorporated:
                self._incorporated[use.source, use.roleset, name] += 1
            else:
                self._explicit[use.is_verb].add(role.keys, name in use.explicit)

    def add_argument(self, argument: evidence.ObservedArgument) -> None:
        if role := self.roles.get((argument.source, argument.roleset), {}).get(argument.role):
            self._kinds.add(role.keys, argument.kind)
            if argument.word.isalpha():
                self._words[event_of(role.frame), role.event_role][argument.word] += 1

    def add_judgement(self, judgement: evidence.Judgement) -> None:
        if judgement.corpus == "nombank":
            self._news[judgement.roleset, judgement.role].append(judgement.is_filled)
        elif role := self.roles.get(("unified", judgement.roleset), {}).get(judgement.role):
            self._implicit.add(role.keys[:-1], judgement.is_filled)

    def cells(self, role: LinkedRole) -> list[str]:
        frame = role.frame
        incorporated = self._incorporated[frame.source, frame.name, role.name]
        rates = [
            *(self._explicit[is_verb].shares(role.keys)[True] for is_verb in (False, True)),
            incorporated / max(1, self.instances[frame.source, frame.name]),
            self._implicit.shares(role.keys)[True],
        ]
        words = self._words[event_of(frame), role.event_role].most_common(_WORDS_PER_ROLE)
        return [
            *(role.meaning, role.event_role, role.function, role.family),
            *(f"{rate:.3f}" for rate in rates),
            self._news_rate(role),
            " ".join(str(round(100 * share)) for share in self._kinds.shares(role.keys).values()),
            " ".join(sorted(word for word, _ in words)),
        ]

    def _news_rate(self, role: LinkedRole) -> str:
        frame = role.frame
        judged = self._news[frame.name, role.name] or self._news[event_of(frame), role.event_role]
        # Of a role that unified PropBank lacks, the conversion kept only the filled instances.
        if all(judged) or frame.source == "propbank":
            return ""
        return f"{(sum(judged) + 1) / (len(judged) + 3):.3f}"
