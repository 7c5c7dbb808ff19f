"""Gerber & Chai's Beyond NomBank XML, as gold or as predictions."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from xml.parsers import expat

from impar.errors import ImparError
from impar.evaluation.lines import Pointer, located, parse_pointer, parse_role
from impar.evaluation.records import Entry, Mention, Position, Prediction, check_version, span
from impar.resources import by_member, load_yaml
from impar.treebank import Treebank

_REMEDY = "give BNB XML, as `impar resolve --format bnb` writes it"
_SPAN = re.compile(r"([0-9]{1,9}):([0-9]{1,9})")
_MARKS = ("explicit", "split")


@dataclass(slots=True)
class _Element:
    """An <annotations> with its <annotation>s, or one of those with its <attribute>s."""

    line: int
    attributes: dict[str, str]
    members: list["_Element"] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)

    def required(self, name: str) -> str:
        if name not in self.attributes:
            raise ImparError(f"an element has no {name}=", _REMEDY)
        return self.attributes[name].strip()


def read_entries(
    lines: Iterable[tuple[int, str]],
    source: str,
    trees: Treebank | None,
    documents: Container[str] | None = None,
) -> Iterator[Entry]:
    """Each predicate with its implicit fillers. Outside `documents`, only the name is read."""
    parser = _Parser()
    for number, line in lines:
        with located(source, number):
            parser.feed(line, number)
    with located(source, parser.line):
        parser.close()
    with located(source, 1):
        pointers = _pointers(parser.root, trees)
    for element in parser.predicates:
        with located(source, element.line):
            pointer = parse_pointer(element.required("for_node"))
            if documents is not None and pointer.document not in documents:
                yield Entry(pointer[:3], "", [])
                continue
            position, word = pointers.predicate(pointer)
            lemma = element.attributes.get("lemma") or _lemma(word)
            yield Entry(position, lemma, list(_fillers(element, position, lemma, pointers)))


class _Parser:
    """Collects the elements, with the line of each."""

    def __init__(self) -> None:
        self.root: dict[str, str] = {}
        self.predicates: list[_Element] = []
        self.line = 0
        self._open: list[tuple[str, _Element | None]] = []
        self._expat = expat.ParserCreate()
        self._expat.StartDoctypeDeclHandler = self._refuse_doctype
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = lambda _: self._open.pop()
        self._expat.CharacterDataHandler = self._text

    def feed(self, text: str, line: int) -> None:
        self.line = line
        self._parse(f"{text}\n", is_final=False)

    def close(self) -> None:
        self._parse("", is_final=True)

    def _parse(self, text: str, *, is_final: bool) -> None:
        try:
            self._expat.Parse(text, is_final)
        except expat.ExpatError as error:
            fault = "it is cut short" if is_final else expat.ErrorString(error.code)
            raise ImparError(f"the XML is malformed ({fault})", _REMEDY) from None

    def _refuse_doctype(self, *_: object) -> None:
        raise ImparError("the XML has a DOCTYPE, which could define entities", "delete it")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if not self._open:
            self.root = attributes
        element = self._open[-1][1] if self._open else None
        if name == "annotations" and (self._open or "for_node" in attributes):
            element = _Element(self.line, attributes)
            self.predicates.append(element)
        elif name == "annotation":
            if element is None:
                raise ImparError("an <annotation> is outside any <annotations for_node=>", _REMEDY)
            element.members.append(_Element(self.line, attributes))
            element = element.members[-1]
        elif name == "attribute" and element:
            element.marks.append("")
        self._open.append((name, element))

    def _text(self, text: str) -> None:
        name, element = self._open[-1]
        if name == "attribute" and element:
            element.marks[-1] += text.strip().lower()


class _WordPointers:
    """Our own pointers without trees: the head word, and the span beside it."""

    def predicate(self, pointer: Pointer) -> tuple[Position, str]:
        return pointer[:3], ""

    def mention(self, pieces: list[tuple[Pointer, _Element]]) -> Mention | None:
        spans = []
        for pointer, element in pieces:
            if not (found := _SPAN.fullmatch(element.required("span"))):
                raise ImparError("span= is not two numbers", 'write span="start:end"')
            spans.append(span(pointer.sentence, pointer.word, int(found[1]), int(found[2])))
        words = frozenset(word for piece in spans for word in piece.words)
        return Mention(spans[0].sentence, words, spans[0].heads)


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

    def mention(self, pieces: list[tuple[Pointer, _Element]]) -> Mention | None:
        """None for traces, which no system could point to."""
        first, element = pieces[0]
        tree = self.trees.tree(first.document, first.sentence)
        words = frozenset(w for piece, _ in pieces for w in tree.words_at(piece.word, piece.height))
        if not words:
            return None
        stated = [w for w in words if str(tree.terminal(w)) == element.attributes.get("head")]
        return Mention(first.sentence, words, frozenset(stated or [tree.head(words)]))


def _pointers(root: dict[str, str], trees: Treebank | None) -> _WordPointers | _TreePointers:
    kind = root.get("pointers")
    if kind is not None:
        check_version(root.get("version", ""))
    if kind == "words":
        return _WordPointers()
    if kind not in (None, "terminals"):
        raise ImparError(f"pointers={kind!r} is unknown", "write 'words' or 'terminals'")
    if trees is None:
        cause = "its pointers count the terminals of Penn Treebank trees"
        raise ImparError(cause, "name the trees' folder with --trees")
    return _TreePointers(trees)


def _fillers(
    predicate: _Element, position: Position, lemma: str, pointers: _WordPointers | _TreePointers
) -> Iterator[Prediction]:
    itself = (position[1], {position[2]})
    for role, groups in _implicit_pieces(predicate, position[0]).items():
        found = [(mention, group) for group in groups if (mention := pointers.mention(group))]
        # Any other mentions of an incorporated filler only corefer with the predicate.
        if not any((mention.sentence, mention.words) == itself for mention, _ in found):
            for mention, group in found:
                origin = group[0][1].attributes.get("origin", "")
                yield Prediction((*position, role), lemma, mention, origin)


def _implicit_pieces(
    predicate: _Element, document: str
) -> dict[str, list[list[tuple[Pointer, _Element]]]]:
    """For each role, the pieces of each of its implicit mentions."""
    roles: dict[str, dict[tuple[str, int], list[tuple[Pointer, _Element]]]] = defaultdict(dict)
    for rank, element in enumerate(predicate.members):
        if unknown := [mark for mark in element.marks if mark and mark not in _MARKS]:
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
