"""The weights of features.

A feature's weight is the sum of a part for all roles and a part for each class of the role in hand,
such as "agent" or "noun".
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from operator import itemgetter
from typing import Self

from impar.errors import ImparError, check_choice
from impar.features import FeatureGroup
from impar.features.roles import ROLE_CLASSES, RoleClasses

_GROUPS = (
    *("default", "carried", "related", "history", "entity", "distance", "syntax", "form", "path"),
    *("link", "preference", "kind", "word", "speaker", "dialogue", "source", "route"),
    *("role", "meaning", "lexical", "rate", "human", "context"),
)
_LARGEST = 1e6
_REMEMBERED = 30_000


class WeightTable(dict[str, tuple[float, ...]]):
    """The parts of each feature's weight. As text, a line has them and then the feature."""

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
    def split(self) -> tuple[dict[str, float], dict[str, tuple[float, ...]]]:
        """The many features that weigh the same for every role, and the few others."""
        divided = {feature: parts for feature, parts in self.items() if any(parts[1:])}
        return {feature: parts[0] for feature, parts in self.items()}, divided

    def text(self) -> str:
        widths = [max(6, len(name) + 1) for name in ROLE_CLASSES]
        header = "#" + "".join(map(str.rjust, ROLE_CLASSES, widths))[1:]
        lines = (
            "".join(
                f"{part + 0:{width}g}" for part, width in zip(self[feature], widths, strict=True)
            )
            + f"  {feature}"
            for feature in sorted(self)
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


class Weights(dict[FeatureGroup, float]):
    """The weight of each feature group, for one kind of role. It is added up once."""

    def __init__(self, table: WeightTable, classes: RoleClasses) -> None:
        super().__init__()
        plain, divided = table.split
        own_parts = map(itemgetter(*classes), divided.values())
        self.of_feature = plain | dict(zip(divided, map(sum, own_parts), strict=True))

    def __missing__(self, features: FeatureGroup) -> float:
        if len(self) > _REMEMBERED:
            self.clear()
        weight = self[features] = self.total(features)
        return weight

    def total(self, features: Iterable[str]) -> float:
        """A feature that the table lacks weighs nothing."""
        return sum(filter(None, map(self.of_feature.get, features)))

    def of_groups(self, feature_groups: Iterable[FeatureGroup]) -> float:
        return sum(map(self.__getitem__, feature_groups))
