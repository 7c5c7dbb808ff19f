"""Cues that tie a predicate to the other phrases of its own sentence.

They stand in for rules on control, support verbs, possessors and noun modifiers.
"""

from collections.abc import Iterator
from functools import lru_cache

from impar.document import ROOT
from impar.ranker.weights import grades
from impar.resolver import Instance
from impar.syntax import Tree

_FAR = 7  # longer paths are not told apart
_SHORT = 3  # a path up to this length is a cue as a whole
_STEPS = grades("path: steps", _FAR)
_GAP = grades("path: words between", 5)

Way = tuple[str, ...]  # the relations on the way up from a token


class Surroundings:
    """A predicate's place in its tree."""

    def __init__(self, tree: Tree, instance: Instance) -> None:
        self._tree, self._instance = tree, instance
        self._token = token = instance.predicate.token
        # For the predicate and each ancestor: the way there, and the clauses left on it.
        self._ways: dict[int, tuple[Way, int]] = {token: ((), 0)}
        way: Way = ()
        clauses = 0
        while token != ROOT:
            way = _extended(way, tree.relations[token])
            token = tree.governors[token]
            self._ways[token] = (way, min(clauses, 2))
            clauses += tree.classes[token] == "verb"

    def path(self, head: int) -> tuple[int, list[str]]:
        """The length of the path from the predicate to `head`, and its cues."""
        tree, ways = self._tree, self._ways
        down: Way = ()
        top = head
        while top not in ways:
            down = _extended(down, tree.relations[top])
            top = tree.governors[top]
        up, clauses = ways[top]
        length = len(up) + len(down)
        gap = head - self._token
        shape = _shape(
            up[-_SHORT:], down[-_SHORT:], min(length, _FAR), clauses, tree.classes[top] == "verb"
        )
        side = "path: after" if gap > 0 else "path: before"
        return length, [*shape, side, _GAP[min(abs(gap).bit_length() - 1, 5)]]

    def links(self, instances: list[Instance]) -> Iterator[tuple[int, str]]:
        """The arguments of the predicates that are tied to this one, each with a cue."""
        own = set(self._instance.explicit.values()) - {self._token}
        for other in instances:
            if other is not self._instance and (tie := self._tie(other, own)):
                for role, head in other.explicit.items():
                    if head != other.predicate.token:
                        yield head, f"link: {_coarse(role)} of {tie}"

    def _tie(self, other: Instance, own: set[int]) -> str:
        place, governors, ways = other.predicate.token, self._tree.governors, self._ways
        kind = "verb" if other.is_verb else "noun"
        for role, head in other.explicit.items():
            if head in ways and head != place and head not in own and len(ways[head][0]) <= 2:
                verb = "takes" if head == self._token else "holds"
                return f"a {kind} that {verb} the predicate as {_coarse(role)}"
        if place in own:
            return "an argument"
        if governors[self._token] == place:
            return f"the governing {kind}"
        if not own.isdisjoint(other.explicit.values()):
            return "a predicate that shares an argument"
        return "a dependent" if governors[place] == self._token else ""


def _extended(way: Way, relation: str) -> Way:
    return (*way[1 - _FAR :], relation)


@lru_cache(maxsize=1 << 14)
def _shape(up: Way, down: Way, length: int, clauses: int, meets_at_verb: bool) -> tuple[str, ...]:
    cues = [_STEPS[length]]
    if length <= _SHORT:
        cues.append(f"path: up ({', '.join(up)}) down ({', '.join(reversed(down))})")
    if not up:
        cues += ["path: below the predicate", f"path: below its {down[-1]}"]
    elif not down:
        cues.append("path: above the predicate")
    else:
        part = f"{'the' if len(down) == 1 else 'in the'} {down[-1]}"
        cues.append(f"path: {part} of a {'verb' if meets_at_verb else 'noun'} {clauses} clauses up")
        cues.append(f"path: {part}, the predicate in the {up[-1]}")
    return tuple(cues)


def _coarse(role: str) -> str:
    return role if role in ("A0", "A1") else "another role"
