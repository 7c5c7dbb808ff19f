"""A word that may be a predicate, and the phrases that may be its explicit arguments."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from impar.documents import ROOT
from impar.lexicon.categories import kind_of
from impar.lexicon.tagger import semantic_tag
from impar.resources import word_list
from impar.syntax import Relation, Tree

WEIGHTS = "labeller/weights.tsv"  # of the choices of predicates, rolesets and roles
SELF = "self"  # the slot of a noun that holds one of its own roles, as "buyer" does
_REACH = 4  # governors above the predicate
_BREADTH = 8  # dependents of each of them; a table read as a sentence may have hundreds
_NEVER_ARGUMENTS = frozenset[Relation](
    {"punctuation", "marker", "auxiliary", "coordinator", "particle", "determiner", "conjunct"}
)
_CONTROLLERS = frozenset[Relation]({"subject", "object", "indirect", "possessor", "agent"})
_SHARED_BY_NOUNS = _CONTROLLERS | {"oblique", "compound", "modifier", "predicative"}
_SHARED_BY_ADJECTIVES = _CONTROLLERS | {"oblique", "adverbial", "complement"}
_SHARED_RELATIONS = {"noun": _SHARED_BY_NOUNS, "adjective": _SHARED_BY_ADJECTIVES}
_MODIFIES_GOVERNOR = frozenset[Relation]({"relative", "compound", "modifier", "parenthetical"})
# A relative pronoun may lie this way below its clause: "the plan that he tried to sell".
_INSIDE_CLAUSE = frozenset[Relation]({"conjunct", "open complement", "complement", "predicative"})
_PARTS_OF_SPEECH = {"verb": "v", "noun": "n", "adjective": "j"}


@dataclass(slots=True)
class ArgumentCandidate:
    head: int
    slot: str  # what it would be to the predicate in a plain clause: "subject", "+for"
    path: str  # the relations from the predicate up (^) and then down to it
    link: int  # the word through which it is reached; for a dependent, the predicate
    pronoun: int | None = None  # the relative pronoun that stands for it

    @property
    def site(self) -> int:
        """The token that has the syntactic position."""
        return self.head if self.pronoun is None else self.pronoun


class Word:
    """A possible predicate. Many prove to be none, so candidates are found only on demand."""

    __slots__ = (
        "_candidates",
        "_kinds",
        "dependents",
        "lemma",
        "part_of_speech",
        "token",
        "tree",
        "voice",
    )

    def __init__(self, tree: Tree, token: int, part_of_speech: str, lemma: str = "") -> None:
        self.tree, self.token, self.lemma = tree, token, lemma or tree.lemmas[token]
        self.part_of_speech = self.voice = part_of_speech  # "v", "n" or "j"
        if part_of_speech == "v":
            self.voice = "passive" if _is_passive(tree, token) else "active"
        self._candidates: list[ArgumentCandidate] | None = None
        self.dependents = _dependents(tree, token)  # the candidates that hang from the word itself
        self._kinds: dict[int, str] = {}

    @property
    def candidates(self) -> list[ArgumentCandidate]:
        """The dependents, then the phrases that the word shares with the words above it."""
        if self._candidates is None:
            self._candidates = _find_candidates(self.tree, self.token, self.dependents)
        return self._candidates

    @property
    def setting(self) -> str:
        """How the word hangs in its sentence."""
        tree, token = self.tree, self.token
        governor = tree.governors[token]
        side = "" if governor == ROOT else "before" if token < governor else "after"
        return f"{tree.relations[token]} {side}"

    @property
    def governor_lemma(self) -> str:
        governor = self.tree.governors[self.token]
        return "" if governor == ROOT else self.tree.lemmas[governor]

    def kind(self, candidate: ArgumentCandidate) -> str:
        """Its semantic kind, or else its word class."""
        if (head := candidate.head) not in self._kinds:
            self._kinds[head] = _kind(self.tree, head)
        return self._kinds[head]

    def child_lemma(self, relation: Relation) -> str:
        child = self.tree.child(self.token, relation)
        return "" if child is None else self.tree.lemmas[child]


def part_of_speech(tree: Tree, token: int) -> str | None:
    """None for a word that cannot be a predicate: an auxiliary, a name, a symbol and the like."""
    if tree.relations[token] in ("auxiliary", "marker") or tree.tags[token] == "MD":
        return None
    return _PARTS_OF_SPEECH.get(tree.classes[token])


def _kind(tree: Tree, token: int) -> str:
    return kind_of(semantic_tag(tree, token)) or tree.classes[token]


def _find_candidates(
    tree: Tree, predicate: int, dependents: list[ArgumentCandidate]
) -> list[ArgumentCandidate]:
    found = {each.head: each for each in dependents}
    for candidate in _shared(tree, predicate):
        resolved = _with_antecedent(tree, candidate)
        found.setdefault(resolved.head, resolved)
    if tree.classes[predicate] == "noun":
        for candidate in _subjects_of_relatives(tree, predicate):
            found.setdefault(candidate.head, candidate)
        found[predicate] = ArgumentCandidate(predicate, SELF, SELF, predicate)
    elif (shared_object := _object_of_next_conjunct(tree, predicate)) is not None:
        found.setdefault(shared_object.head, shared_object)
    return list(found.values())


def _dependents(tree: Tree, predicate: int) -> list[ArgumentCandidate]:
    found: dict[int, ArgumentCandidate] = {}
    for child in tree.children[predicate]:
        if (relation := tree.relations[child]) not in _NEVER_ARGUMENTS:
            candidate = ArgumentCandidate(child, _slot(tree, child), relation, predicate)
            candidate = _with_antecedent(tree, candidate)
            found.setdefault(candidate.head, candidate)
    return list(found.values())


def _with_antecedent(tree: Tree, candidate: ArgumentCandidate) -> ArgumentCandidate:
    if (antecedent := _antecedent(tree, candidate.head)) is None:
        return candidate
    return replace(candidate, head=antecedent, pronoun=candidate.head)


def _subjects_of_relatives(tree: Tree, noun: int) -> Iterator[ArgumentCandidate]:
    """A support verb may hang below its noun: "the offer that she made"."""
    for clause in tree.children[noun]:
        if tree.relations[clause] == "relative":
            for child in tree.children[clause]:
                is_subject = tree.relations[child] in ("subject", "agent")
                if is_subject and _antecedent(tree, child) is None:
                    yield ArgumentCandidate(child, "subject", "relative subject", clause)


def _object_of_next_conjunct(tree: Tree, verb: int) -> ArgumentCandidate | None:
    """In "bought and repaired the boat", a parser may give the object to either verb."""
    conjunct = tree.child(verb, "conjunct")
    if conjunct is None or tree.child(verb, "object") is not None:
        return None
    head = tree.child(conjunct, "object")
    path = "adjacent conjunct" if conjunct - verb <= 2 else "distant conjunct"
    return None if head is None else ArgumentCandidate(head, "object", path, conjunct)


def _slot(tree: Tree, token: int) -> str:
    """A marker says more than the relation does, and parsers agree on it better."""
    relation, marker = tree.relations[token], tree.markers.get(token)
    return f"+{marker}" if marker and relation != "subject" else relation


def _shared(tree: Tree, predicate: int) -> Iterator[ArgumentCandidate]:
    """Controllers, antecedents, and the arguments of a first conjunct or of a support verb."""
    is_noun = tree.classes[predicate] == "noun"
    relations = _SHARED_RELATIONS.get(tree.classes[predicate], _CONTROLLERS)
    lacks_subject = tree.child(predicate, "subject") is None
    below, path = predicate, ""
    for link in islice(tree.ancestors(predicate), _REACH):
        relation = tree.relations[below]
        path += f"{relation}^"
        is_first_step = below == predicate
        if relation in _MODIFIES_GOVERNOR or (is_noun and is_first_step and relation == "oblique"):
            slot = "modified" if is_noun else "subject" if lacks_subject else "object"
            yield ArgumentCandidate(link, slot, path, link)
        if lacks_subject:
            wanted = relations if is_first_step else _CONTROLLERS
            others = [c for c in tree.children[link] if c != below and tree.relations[c] in wanted]
            if len(others) > _BREADTH:
                others = sorted(sorted(others, key=lambda c: abs(c - predicate))[:_BREADTH])
            for child in others:
                slot = _shared_slot(tree, child, below, predicate)
                yield ArgumentCandidate(child, slot, path + tree.relations[child], link)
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


def _is_passive(tree: Tree, verb: int) -> bool:
    """A tagger may take the participle of "was refunded $399" for a past tense."""
    if tree.tags[verb] == "VBD" and (auxiliary := tree.child(verb, "auxiliary")) is not None:
        return tree.lemmas[auxiliary] in word_list("copulas")
    return tree.is_passive(verb)
