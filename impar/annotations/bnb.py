"""Gerber & Chai's Beyond NomBank XML, as gold or as predictions."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from xml.parsers import expat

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

_REMEDY = "give BNB XML, as `impar resolve --format bnb` writes it"

_SPAN = re.compile(r"([0-9]{1,9}):([0-9]{1,9})")
_MARKS = ("explicit", "split", "")

_Pieces = list[tuple[Pointer, "Element"]]  # of one mention


@dataclass(slots=True)
class Element:
    """An <annotations> with its <annotation>s, or one of those with its <attribute>s."""

    line: int
    attributes: dict[str, str]
    members: list["Element"] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)  # in lower case

    def required(self, name: str) -> str:
        if name not in self.attributes:
            raise ImparError(f"an element has no {name}=", _REMEDY)
        return self.attributes[name].strip()


def read_elements(lines: Iterable[tuple[int, str]], source: str) -> Iterator[Element]:
    """The root, without members, and then each predicate."""
    parser = _Parser()
    for number, line in lines:
        with located(source, number):
            finished = parser.feed(f"{line}\n", number)
        yield from finished
    with located(source, parser.line):
        finished = parser.feed("", parser.line, is_final=True)
    yield from finished


class _Parser:
    def __init__(self) -> None:
        self.line = 0
        self._finished: list[Element] = []
        self._open: list[tuple[str, Element | None]] = []
        self._expat = expat.ParserCreate()
        self._expat.StartDoctypeDeclHandler = self._refuse_doctype
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._text

    def feed(self, text: str, line: int, is_final: bool = False) -> list[Element]:
        """The elements that this text completes."""
        self.line, self._finished = line, []
        try:
            self._expat.Parse(text, is_final)
        except expat.ExpatError as error:
            fault = "it is cut short" if is_final else expat.ErrorString(error.code)
            raise ImparError(f"the XML is malformed ({fault})", _REMEDY) from None
        return self._finished

    def _refuse_doctype(self, *_: object) -> None:
        raise ImparError("the XML has a DOCTYPE, which could define entities", "delete it")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if not self._open:
            self._finished.append(Element(self.line, attributes))
        element = self._open[-1][1] if self._open else None
        # The root may have any name, "annotations" among them.
        if name == "annotations" and (self._open or "for_node" in attributes):
            element = Element(self.line, attributes)
        elif name == "annotation":
            if element is None:
                raise ImparError("an <annotation> is outside any <annotations for_node=>", _REMEDY)
            element.members.append(Element(self.line, attributes))
            element = element.members[-1]
        elif name == "attribute" and element:
            element.marks.append("")
        self._open.append((name, element))

    def _end(self, _: str) -> None:
        name, element = self._open.pop()
        if name == "annotations" and element:
            self._finished.append(element)

    def _text(self, text: str) -> None:
        name, element = self._open[-1]
        if name == "attribute" and element:
            element.marks[-1] += text.strip().lower()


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


class _WordPointerReader:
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
class _TreePointerReader:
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


def _pointers(
    root: dict[str, str], trees: Treebank | None
) -> _WordPointerReader | _TreePointerReader:
    kind = root.get("pointers")
    if kind is not None:
        check_version(root.get("version", "1"))
    if kind == "words":
        return _WordPointerReader()
    if kind not in (None, "terminals"):
        raise ImparError(f"pointers={kind!r} is unknown", "write 'words' or 'terminals'")
    if trees is None:
        cause = "its pointers count the terminals of Penn Treebank trees"
        raise ImparError(cause, "name the trees' folder with --trees")
    return _TreePointerReader(trees)


def _fillers(
    predicate: Element,
    position: Position,
    lemma: str,
    pointers: _WordPointerReader | _TreePointerReader,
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
            raise ImparError(f"a filler of {document} lies in {pointer.document}", _REMEDY)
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
