"""Coreference in MISC: the entity and type of CorefUD's `Entity=`, or Stanza's `coref_chains=`."""

import re
from collections import defaultdict
from collections.abc import Iterator

from impar.documents import InputChains, Parse, SemanticTags, Sentence, Span
from impar.readers.conll.table import TokenTable

_ATTRIBUTE = re.compile(r"(?:^|\|)(Entity|coref_chains)=([^|]*)")
# "(e1-person-2" opens a mention, "e1)" closes it, and "(e2-place-1)" does both.
_BRACKET = re.compile(r"(\(?)([^()]+)(\)?)")
# Stanza writes the same as "start-id1", "end-id1" and "unit-id2".
_STANZA_PIECE = re.compile(r"(start|end|unit)-(?:repr-)?(id\d+)")
_TYPE_FIRST = re.compile(r"[a-z]+-\d+(-|$)")  # as in GUM 7.0, which has no header

_Bracket = tuple[str, str, str]  # "(" or "", the content, ")" or ""


class ChainReader:
    """The mentions and entity types of one file."""

    def __init__(self) -> None:
        self._is_annotated = False
        self._fields: tuple[int, int | None] | None = None  # those of the entity and its type

    def name_fields(self, header: str) -> None:
        """Take note of `# global.Entity`."""
        fields = list(enumerate(header.split("-")))
        self._fields = (
            next((position for position, name in fields if name in ("eid", "GRP")), 0),
            next((position for position, name in fields if name in ("etype", "entity")), None),
        )
        self._is_annotated = True

    def annotated(self, sentence: Sentence, table: TokenTable, column: int) -> Sentence:
        """The sentence with its mentions, and with a type on the head of each."""
        if not self._is_annotated:
            cells = "".join(table.column(column))
            if "Entity=(" not in cells and "coref_chains=" not in cells:
                return sentence
        self._is_annotated = True
        # Outer mentions come first, so that a head gets the type of its smallest mention.
        mentions = sorted(self._mentions(table, column), key=lambda m: (m[0].start, -m[0].end))
        types = [""] * len(sentence.forms)
        for mention, entity_type in mentions:
            types[_head(sentence[Parse], mention)] = entity_type
        return sentence.add(InputChains([mention for mention, _ in mentions]), SemanticTags(types))

    def _mentions(self, table: TokenTable, column: int) -> Iterator[tuple[Span, str]]:
        opened: dict[str, list[tuple[int, str]]] = defaultdict(list)
        spans = []
        for start, end, brackets in _values(table, column):
            for opens, content, closes in brackets:
                label, entity_type = self._label_and_type(content)
                if opens:
                    opened[label].append((start, entity_type))
                if closes and opened[label]:
                    spans.append((label, end, *opened[label].pop()))
        # A mention that runs on into the next sentence ends with this one.
        size = len(table.line_numbers)
        spans += [(label, size, *opening) for label, rest in opened.items() for opening in rest]
        for label, end, start, entity_type in spans:
            entity, _, part = label.partition("[")
            # The first part stands for a discontinuous mention, such as e1[1/2] ... e1[2/2].
            if start < end and (not part or part.startswith("1/")):
                yield Span(entity, start, end), entity_type

    def _label_and_type(self, content: str) -> tuple[str, str]:
        """A closing bracket may hold all the fields, or the label alone."""
        fields = content.split("-")
        label, entity_type = self._fields or ((1, 0) if _TYPE_FIRST.match(content) else (0, 1))
        return (
            fields[label if label < len(fields) else 0],
            fields[entity_type] if entity_type is not None and entity_type < len(fields) else "",
        )


def _values(table: TokenTable, column: int) -> list[tuple[int, int, list[_Bracket]]]:
    """The brackets of each row in order, with the tokens that it covers: none for an empty node."""
    cells = [(token, token + 1, cell) for token, cell in enumerate(table.column(column))]
    cells += [(at, at, node[column]) for at, node in table.empty_nodes if column < len(node)]
    values = [
        (start, end, _brackets(*match.groups()))
        for start, end, cell in cells
        if ("Entity=" in cell or "coref_chains=" in cell) and (match := _ATTRIBUTE.search(cell))
    ]
    return sorted(values, key=lambda value: value[:2])


def _brackets(attribute: str, value: str) -> list[_Bracket]:
    if attribute == "Entity":
        return _BRACKET.findall(value)
    pieces = _STANZA_PIECE.findall(value)
    return [("(" * (place != "end"), label, ")" * (place != "start")) for place, label in pieces]


def _head(parse: Parse, mention: Span) -> int:
    span = range(mention.start, mention.end)
    tops = (token for token in span if parse.heads[token] not in span)
    return next((token for token in tops if parse.labels[token] != "punct"), mention.start)
