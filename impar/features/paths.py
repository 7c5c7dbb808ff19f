"""Features that tie a predicate to the other phrases of its own sentence.

They stand in for rules on control, support verbs, possessors and noun modifiers.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from impar.documents import ROOT
from impar.features import FeatureGroup, bins
from impar.stages.roles.frames import Instance
from impar.syntax import Tree

# Its length, its feature groups of features, and a name for it if it is short.
Path = tuple[int, tuple[FeatureGroup, ...], str]

_FAR = 7  # longer paths are not told apart
_DEEP = 20  # climbing stops here, so that a freakishly deep tree stays quick
_SHORT = 3  # a path up to this length is a feature as a whole
_BOUNDS = bins("path: steps", _FAR)
_GAP = bins("path: words between", 5)


class Surroundings:
    """A predicate's place in its tree."""

    def __init__(self, tree: Tree, instance: Instance, form: str) -> None:
        self._tree, self._instance, self._form = tree, instance, form
        self._token = token = instance.predicate.token
        # For the predicate and each ancestor: the steps up to it, the relation of the last one,
        # and the clauses left on the way.
        self._ways: dict[int, tuple[int, str, int]] = {token: (0, "", 0)}
        clauses = 0
        while token != ROOT:
            relation, token = tree.relations[token], tree.governors[token]
            self._ways[token] = (len(self._ways), relation, clauses)
            clauses += clauses < 2 and tree.classes[token] == "verb"

    def path(self, head: int) -> Path:
        """The way from the predicate to `head`."""
        tree, ways, governors = self._tree, self._ways, self._tree.governors
        down, branch, top = 0, head, head
        while top not in ways and down < _DEEP:
            down, branch, top = down + 1, top, governors[top]
        up, last_up, clauses = ways.get(top) or ways[ROOT]
        gap, length, relation = head - self._token, up + down, tree.relations[branch]
        place = _place(length, gap)
        if not up:
            features = _below(place, relation)
        elif not down:
            features = (*place, "path: above the predicate")
        else:
            at_verb = tree.classes[top] == "verb"
            features = _across(place, last_up, clauses, at_verb, relation, down == 1, self._form)
        if length > _SHORT:
            return length, (features,), ""
        upward, downward = self._relations(self._token, top), self._relations(head, top)
        route, whole = _route(upward, downward, tree.markers.get(head, ""), self._form)
        if up and down == 1 and top != ROOT:
            return (
                length,
                (features, whole, (f"link: {relation} of {tree.lemmas[top]}",)),
                route,
            )
        return length, (features, whole), route

    def links(self, instances: Sequence[Instance]) -> Iterator[tuple[int, FeatureGroup]]:
        """The arguments of the predicates that are tied to this one, each with a feature."""
        own = set(self._instance.explicit.values()) - {self._token}
        for other in instances:
            if other is not self._instance and (tie := self._tie(other, own)):
                for role, head in other.explicit.items():
                    if head != other.predicate.token:
                        yield head, (f"link: {_coarse(role)} of {tie}",)

    def _relations(self, token: int, top: int) -> tuple[str, ...]:
        relations: tuple[str, ...] = ()
        while token != top:
            relations += (self._tree.relations[token],)
            token = self._tree.governors[token]
        return relations

    def _tie(self, other: Instance, own: set[int]) -> str:
        place, governors, ways = other.predicate.token, self._tree.governors, self._ways
        kind = "verb" if other.is_verb else "noun"
        for role, head in other.explicit.items():
            if head in ways and head != place and head not in own and ways[head][0] <= 2:
                verb = "takes" if head == self._token else "holds"
                return f"a {kind} that {verb} the predicate as {_coarse(role)}"
        if place in own:
            return "an argument"
        if governors[self._token] == place:
            return f"the governing {kind}"
        if not own.isdisjoint(other.explicit.values()):
            return "a predicate that shares an argument"
        return "a dependent" if governors[place] == self._token else ""


@lru_cache(maxsize=1 << 12)
def _place(length: int, gap: int) -> FeatureGroup:
    side = "path: after" if gap > 0 else "path: before"
    return _BOUNDS[min(length, _FAR)], side, _GAP[min(gap.bit_length() - 1, 5)]


@cache
def _below(place: FeatureGroup, first_down: str) -> FeatureGroup:
    return *place, "path: below the predicate", f"path: below its {first_down}"


@lru_cache(maxsize=1 << 15)
def _across(
    place: FeatureGroup,
    last_up: str,
    clauses: int,
    meets_at_verb: bool,
    first_down: str,
    ends_there: bool,
    form: str,
) -> FeatureGroup:
    """A path that climbs from the predicate, and then goes down another branch."""
    part = f"{'the' if ends_there else 'in the'} {first_down}"
    holder = f"path: {part} of a {'verb' if meets_at_verb else 'noun'} {clauses} clauses up"
    return *place, holder, f"{holder}, for {form}", f"path: {part}, the predicate in the {last_up}"


@lru_cache(maxsize=1 << 14)
def _route(
    upward: tuple[str, ...], downward: tuple[str, ...], marker: str, form: str
) -> tuple[str, FeatureGroup]:
    route = f"up ({', '.join(upward)}) down ({', '.join(reversed(downward))})"
    features = f"path: {route}", f"path: {route}, for {form}"
    return (
        (f"{route} {marker}", (*features, f"path: {route} {marker}"))
        if marker
        else (route, features)
    )


def _coarse(role: str) -> str:
    return role if role in ("A0", "A1") else "another role"
