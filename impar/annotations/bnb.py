"""Gerber & Chai's Beyond NomBank XML, as gold or as predictions."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from impar.annotations.bnb_xml import REMEDY, Element, read_elements
from impar.annotations.gold import (
    AnnotatedPredicate,
    Markable,
    Position,
    Prediction,
    check_version,
    span,
)
from impar.annotations.lines import Pointer, located, parse_pointer, parse_role
from impar.annotations.treebank import Treebank
from impar.errors import ImparError
from impar.resources import by_member, load_yaml

_SPAN = re.compile(r"([0-9]{1,9}):([0-9]{1,9})")
_MARKS = ("explicit", "split", "")

_Pieces = list[tuple[Pointer, Element]]  # of one mention


def read_entries(
    lines: Iterable[tuple[int, str]],
    source: str,
    trees: Treebank | None,
    documents: Container[str] | None = None,
) -> Iterator[AnnotatedPredicate]:
    """Each predicate with its implicit fillers. Outside `documents`, only the name is read."""
    elements = read_elements(lines, source)
    root = next(elements)
    with located(source, root.line):
        pointers = _pointers(root.attributes, trees)
    for element in elements:
        with located(source, element.line):
            pointer = parse_pointer(element.required("for_node"))
            if documents is None or pointer.document in documents:
                position, word = pointers.predicate(pointer)
                lemma = element.attributes.get("lemma") or _lemma(word)
                entry = AnnotatedPredicate(
                    position, lemma, list(_fillers(element, position, lemma, pointers))
                )
            else:
                entry = AnnotatedPredicate(pointer[:3], "", [])
        yield entry


class _WordPointers:
    """Our own pointers without trees: the head word, and the span beside it."""

    def predicate(self, pointer: Pointer) -> tuple[Position, str]:
        return pointer[:3], ""

    def mention(self, pieces: _Pieces) -> Markable:
        spans = []
        for pointer, element in pieces:
            if not (found := _SPAN.fullmatch(element.required("span"))):
                raise ImparError("span= is not two numbers", 'write span="start:end"')
            spans.append(span(pointer.sentence, pointer.word, int(found[1]), int(found[2])))
        words = frozenset(word for piece in spans for word in piece.words)
        return Markable(spans[0].sentence, words, spans[0].heads)


@dataclass(frozen=True)
class _TreePointers:
    trees: Treebank

    def predicate(self, pointer: Pointer) -> tuple[Position, str]:
        tree = self.trees.tree(pointer.document, pointer.sentence)
        words = tree.words_at(pointer.word, pointer.height)
        if not words:
            raise ImparError(
                f"the predicate {tree.name}:{pointer.word} is a trace",
                "pointers must count the terminals of these trees, traces included",
            )
        word = tree.head(words)
        return (pointer.document, pointer.sentence, word), tree.words[word]

    def mention(self, pieces: _Pieces) -> Markable:
        """A trace gives a mention of no words: it fills or attempts its slot, and earns nothing."""
        first, element = pieces[0]
        tree = self.trees.tree(first.document, first.sentence)
        words = frozenset(w for piece, _ in pieces for w in tree.words_at(piece.word, piece.height))
        heads = [w for w in words if str(tree.terminal(w)) == element.attributes.get("head")]
        if words and not heads:
            heads = [tree.head(words)]
        return Markable(first.sentence, words, frozenset(heads))


def _pointers(root: dict[str, str], trees: Treebank | None) -> _WordPointers | _TreePointers:
    kind = root.get("pointers")
    if kind is not None:
        check_version(root.get("version", "1"))
    if kind == "words":
        return _WordPointers()
    if kind not in (None, "terminals"):
        raise ImparError(f"pointers={kind!r} is unknown", "write 'words' or 'terminals'")
    if trees is None:
        cause = "its pointers count the terminals of Penn Treebank trees"
        raise ImparError(cause, "name the trees' folder with --trees")
    return _TreePointers(trees)


def _fillers(
    predicate: Element, position: Position, lemma: str, pointers: _WordPointers | _TreePointers
) -> Iterator[Prediction]:
    itself = (position[1], frozenset([position[2]]))
    for role, groups in _implicit_pieces(predicate, position[0]).items():
        found = [(pointers.mention(pieces), pieces[0][1]) for pieces in groups]
        # Any other mentions of an incorporated filler only corefer with the predicate.
        if not any((mention.sentence, mention.words) == itself for mention, _ in found):
            for mention, element in found:
                origin = element.attributes.get("origin", "")
                confidence = _confidence(element)
                yield Prediction((*position, role), lemma, mention, origin, False, confidence)


def _confidence(element: Element) -> float | None:
    """Another system may mean something else by the name, and scoring does not need it."""
    try:
        return float(element.attributes.get("confidence", ""))
    except ValueError:
        return None


def _implicit_pieces(predicate: Element, document: str) -> dict[str, list[_Pieces]]:
    """For each role, the pieces of each of its implicit mentions."""
    roles: dict[str, dict[tuple[str, int], _Pieces]] = defaultdict(dict)
    for rank, element in enumerate(predicate.members):
        if unknown := [mark for mark in element.marks if mark not in _MARKS]:
            raise ImparError(f"the <attribute> {unknown[0]!r} is unknown", "use Explicit or Split")
        value = element.required("value")
        if "explicit" in element.marks or value in _modifiers():
            continue
        pointer = parse_pointer(element.required("node"))
        if pointer.document != document:
            raise ImparError(f"a filler of {document} lies in {pointer.document}", REMEDY)
        key = ("split", pointer.sentence) if "split" in element.marks else ("whole", rank)
        roles[parse_role(value)].setdefault(key, []).append((pointer, element))
    return {role: list(groups.values()) for role, groups in roles.items()}


def _lemma(word: str) -> str:
    lemmas = by_member(load_yaml("bnb-nouns.yaml"))
    parts = re.findall("[a-z]+", word.lower())
    return next((lemmas[part] for part in reversed(parts) if part in lemmas), word.lower())


@cache
def _modifiers() -> frozenset[str]:
    names = load_yaml("bnb-roles.yaml")
    return frozenset(name for role, name in names.items() if role.startswith("AM-"))
