"""Cues and their weights.

A cue is a fact about a role or a candidate, written "group: fact". Its weight is the sum of a part
for all roles and a part for each class of the role in hand, such as "agent" or "noun".
"""

from bisect import bisect_right
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from operator import itemgetter
from typing import Literal, Self, get_args

from impar.errors import ImparError, check_choice
from impar.lexicon import Role
from impar.lexicon.categories import AGENT_KINDS

RoleClass = Literal["all", "agent", "patient", "oblique", "animate", "inanimate", "verb", "noun"]
ROLE_CLASSES: tuple[RoleClass, ...] = get_args(RoleClass)
Cues = tuple[str, ...]
RoleClasses = tuple[int, ...]  # places in ROLE_CLASSES

GRADE_SIGN = " = "

_FUNCTIONS: dict[str, RoleClass] = {"PAG": "agent", "PPT": "patient"}
_GROUPS = (
    *("default", "carried", "related", "history", "entity", "distance", "syntax", "form", "path"),
    *("link", "preference", "kind", "word", "speaker", "dialogue", "source", "route"),
    *("role", "meaning", "lexical", "rate", "human", "context"),
)
_LARGEST = 1e6
_REMEMBERED = 30_000
_STEPS = (1, 2, 3, 5, 9, 17)
TOP_STEP = len(_STEPS)


def role_classes(role: Role, is_verb: bool) -> RoleClasses:
    is_animate = sum(role.kinds[kind] for kind in AGENT_KINDS) > 0.5
    classes = (
        "all",
        _FUNCTIONS.get(role.function, "oblique"),
        "animate" if is_animate else "inanimate",
        "verb" if is_verb else "noun",
    )
    return tuple(map(ROLE_CLASSES.index, classes))


class Table(dict[str, tuple[float, ...]]):
    """The parts of each cue's weight. As text, it has a line for each cue, with the cue last."""

    @classmethod
    def from_text(cls, text: str) -> Self:
        table = cls()
        starts: dict[str, tuple[tuple[float, ...], str]] = {}  # many lines start alike
        for line in text.splitlines():
            start, colon, fact = line.partition(":")
            if start not in starts:
                if line.lstrip()[:1] in ("", "#"):
                    continue
                *numbers, group = start.split(maxsplit=len(ROLE_CLASSES)) or [""]
                starts[start] = _parts(numbers, line), group.strip()
                check_choice("the group of a cue", group.strip(), _GROUPS)
            parts, group = starts[start]
            table[group + colon + fact.rstrip()] = parts
        return table

    @cached_property
    def sorted_out(self) -> tuple[dict[str, float], dict[str, tuple[float, ...]]]:
        """The many cues that weigh the same for every role, and the few others."""
        divided = {cue: parts for cue, parts in self.items() if any(parts[1:])}
        return {cue: parts[0] for cue, parts in self.items()}, divided

    def text(self) -> str:
        widths = [max(6, len(name) + 1) for name in ROLE_CLASSES]
        header = "#" + "".join(map(str.rjust, ROLE_CLASSES, widths))[1:]
        lines = (
            "".join(f"{part + 0:{width}g}" for part, width in zip(self[cue], widths, strict=True))
            + f"  {cue}"
            for cue in sorted(self)
        )
        return "\n".join((f"{header}  cue", *lines)) + "\n"


def _parts(numbers: list[str], line: str) -> tuple[float, ...]:
    with suppress(ValueError):
        parts = tuple(map(float, numbers))
        if len(parts) == len(ROLE_CLASSES) and abs(sum(parts)) < _LARGEST:
            return parts
    raise ImparError(
        f"cannot read the weights in {line.strip()[:80]!r}",
        f"a line has {len(ROLE_CLASSES)} numbers, then a cue",
    )


class Weights(dict[Cues, float]):
    """The weight of each bundle of cues, for one kind of role. It is added up once."""

    def __init__(self, table: Table, classes: RoleClasses) -> None:
        super().__init__()
        plain, divided = table.sorted_out
        own_parts = map(itemgetter(*classes), divided.values())
        self.of_cue = plain | dict(zip(divided, map(sum, own_parts), strict=True))

    def __missing__(self, cues: Cues) -> float:
        if len(self) > _REMEMBERED:
            self.clear()
        weight = self[cues] = self.total(cues)
        return weight

    def total(self, cues: Iterable[str]) -> float:
        """A cue that the table lacks weighs nothing."""
        return sum(filter(None, map(self.of_cue.get, cues)))

    def of_bundles(self, bundles: Iterable[Cues]) -> float:
        return sum(map(self.__getitem__, bundles))


def grades(fact: str, top: int = TOP_STEP) -> list[str]:
    """The cues "FACT = 0" to "FACT = TOP". Fitting keeps the weights of neighbours alike."""
    return [f"{fact}{GRADE_SIGN}{grade}" for grade in range(top + 1)]


def step(count: int) -> int:
    """The grade of a count or a distance: 0, 1, 2, 3-4, 5-8, 9-16, more."""
    return bisect_right(_STEPS, count)
