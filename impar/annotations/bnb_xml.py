"""The elements of Beyond NomBank's XML, one predicate at a time, each with its line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from xml.parsers import expat

from impar.annotations.lines import located
from impar.errors import ImparError

REMEDY = "give BNB XML, as `impar resolve --format bnb` writes it"


@dataclass(slots=True)
class Element:
    """An <annotations> with its <annotation>s, or one of those with its <attribute>s."""

    line: int
    attributes: dict[str, str]
    members: list["Element"] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)  # in lower case

    def required(self, name: str) -> str:
        if name not in self.attributes:
            raise ImparError(f"an element has no {name}=", REMEDY)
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
            raise ImparError(f"the XML is malformed ({fault})", REMEDY) from None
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
                raise ImparError("an <annotation> is outside any <annotations for_node=>", REMEDY)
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
