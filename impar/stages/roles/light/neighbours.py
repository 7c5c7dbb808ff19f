"""The phrases that may be explicit arguments of a predicate."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from impar.documents import ROOT
from impar.syntax import Relation, Tree

SELF = "self"  # the slot of a noun that holds one of its own roles, as "buyer" does
_REACH = 4  # governors above the predicate
_BREADTH = 8  # dependents of each of them; a table read as a sentence may have hundreds
_NEVER_ARGUMENTS = frozenset[Relation](
    {"punctuation", "marker", "auxiliary", "coordinator", "particle", "determiner", "conjunct"}
)
_CONTROLLERS = frozenset[Relation]({"subject", "object", "indirect", "possessor", "agent"})
_NOUN_NEIGHBOURS = _CONTROLLERS | {"oblique", "compound", "modifier", "predicative"}
_ADJECTIVE_NEIGHBOURS = _CONTROLLERS | {"oblique", "adverbial", "complement"}
_NEIGHBOURS = {"noun": _NOUN_NEIGHBOURS, "adjective": _ADJECTIVE_NEIGHBOURS}
_MODIFIES_GOVERNOR = frozenset[Relation]({"relative", "compound", "modifier", "parenthetical"})
# A relative pronoun may lie this way below its clause: "the plan that he tried to sell".
_INSIDE_CLAUSE = frozenset[Relation]({"conjunct", "open complement", "complement", "predicative"})


@dataclass(slots=True)
class Neighbour:
    head: int
    slot: str  # what it would be to the predicate in a plain clause: "subject", "+for"
    path: str  # the relations from the predicate up (^) and then down to it
    link: int  # the word through which it is reached; for a dependent, the predicate
    pronoun: int | None = None  # the relative pronoun that stands for it

    @property
    def site(self) -> int:
        """The token that has the syntactic position."""
        return self.head if self.pronoun is None else self.pronoun


def find_candidates(tree: Tree, predicate: int) -> list[Neighbour]:
    """Dependents first, then the phrases that the predicate shares with the words above it."""
    found: dict[int, Neighbour] = {}
    for candidate in (*_dependents(tree, predicate), *_shared(tree, predicate)):
        antecedent = _antecedent(tree, candidate.head)
        if antecedent is not None:
            candidate = replace(candidate, head=antecedent, pronoun=candidate.head)
        found.setdefault(candidate.head, candidate)
    if tree.classes[predicate] == "noun":
        for candidate in _subjects_of_relatives(tree, predicate):
            found.setdefault(candidate.head, candidate)
        found[predicate] = Neighbour(predicate, SELF, SELF, predicate)
    elif (shared_object := _object_of_next_conjunct(tree, predicate)) is not None:
        found.setdefault(shared_object.head, shared_object)
    return list(found.values())


def _dependents(tree: Tree, predicate: int) -> Iterator[Neighbour]:
    for child in tree.children[predicate]:
        if (relation := tree.relations[child]) not in _NEVER_ARGUMENTS:
            yield Neighbour(child, _slot(tree, child), relation, predicate)


def _subjects_of_relatives(tree: Tree, noun: int) -> Iterator[Neighbour]:
    """A support verb may hang below its noun: "the offer that she made"."""
    for clause in tree.children[noun]:
        if tree.relations[clause] == "relative":
            for child in tree.children[clause]:
                is_subject = tree.relations[child] in ("subject", "agent")
                if is_subject and _antecedent(tree, child) is None:
                    yield Neighbour(child, "subject", "relative subject", clause)


def _object_of_next_conjunct(tree: Tree, verb: int) -> Neighbour | None:
    """In "bought and repaired the boat", a parser may give the object to either verb."""
    conjunct = tree.child(verb, "conjunct")
    if conjunct is None or tree.child(verb, "object") is not None:
        return None
    head = tree.child(conjunct, "object")
    path = "adjacent conjunct" if conjunct - verb <= 2 else "distant conjunct"
    return None if head is None else Neighbour(head, "object", path, conjunct)


def _slot(tree: Tree, token: int) -> str:
    """A marker says more than the relation does, and parsers agree on it better."""
    relation, marker = tree.relations[token], tree.markers.get(token)
    return f"+{marker}" if marker and relation != "subject" else relation


def _shared(tree: Tree, predicate: int) -> Iterator[Neighbour]:
    """Controllers, antecedents, and the arguments of a first conjunct or of a support verb."""
    is_noun = tree.classes[predicate] == "noun"
    neighbours = _NEIGHBOURS.get(tree.classes[predicate], _CONTROLLERS)
    lacks_subject = tree.child(predicate, "subject") is None
    below, path = predicate, ""
    for link in islice(tree.ancestors(predicate), _REACH):
        relation = tree.relations[below]
        path += f"{relation}^"
        is_first_step = below == predicate
        if relation in _MODIFIES_GOVERNOR or (is_noun and is_first_step and relation == "oblique"):
            slot = "modified" if is_noun else "subject" if lacks_subject else "object"
            yield Neighbour(link, slot, path, link)
        if lacks_subject:
            wanted = neighbours if is_first_step else _CONTROLLERS
            others = [c for c in tree.children[link] if c != below and tree.relations[c] in wanted]
            if len(others) > _BREADTH:
                others = sorted(sorted(others, key=lambda c: abs(c - predicate))[:_BREADTH])
            for child in others:
                slot = _shared_slot(tree, child, below, predicate)
                yield Neighbour(child, slot, path + tree.relations[child], link)
            lacks_subject = tree.child(link, "subject") is None
        if not lacks_subject and relation not in _INSIDE_CLAUSE and relation != "object":
            return
        below = link


def _shared_slot(tree: Tree, token: int, below: int, predicate: int) -> str:
    relation = tree.relations[token]
    if tree.classes[predicate] != "verb":
        return _slot(tree, token) if below == predicate else "subject"
    return "object" if relation == "object" and tree.relations[below] == "conjunct" else "subject"


def _antecedent(tree: Tree, token: int) -> int | None:
    """The noun that `token` stands for, if it is a relative pronoun."""
    if tree.classes[token] != "wh" and tree.lemmas[token] != "that":
        return None
    for clause in tree.ancestors(token):
        relation, noun = tree.relations[clause], tree.governors[clause]
        if relation == "relative" and noun != ROOT and noun < token < clause:
            return noun
        if relation not in _INSIDE_CLAUSE:
            break
    return None
