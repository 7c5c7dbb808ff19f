"""CorefUD's `Entity=`, of which only the entity and its type are read."""

import re
from collections import defaultdict
from collections.abc import Iterator

from impar.readers.conll.table import Table
from impar.records import EntityMention, Sentence

_ATTRIBUTE = re.compile(r"(?:^|\|)Entity=([^|]*)")
# "(e1-person-2" opens a mention, "e1)" closes it, and "(e2-place-1)" does both.
_BRACKET = re.compile(r"(\(?)([^()]+)(\)?)")


class Coreference:
    """The mentions and entity types of one file."""

    def __init__(self) -> None:
        self._is_annotated = False
        self._type_field: int | None = 1

    def name_fields(self, header: str) -> None:
        """Take note of `# global.Entity`. The entity is always the first field."""
        fields = header.split("-")
        named = [position for position, name in enumerate(fields) if name in ("etype", "entity")]
        self._type_field = named[0] if named else None
        self._is_annotated = True

    def annotate(self, sentence: Sentence, table: Table, column: int) -> None:
        """Give a sentence its mentions, and the head of each its type."""
        if not self._is_annotated and "Entity=(" not in "".join(table.column(column)):
            return
        self._is_annotated = True
        # Outer mentions come first, so that a head gets the type of its smallest mention.
        mentions = sorted(self._mentions(table, column), key=lambda m: (m[0].start, -m[0].end))
        sentence.coreference = [mention for mention, _ in mentions]
        sentence.semantic_tags = types = [""] * len(sentence.forms)
        for mention, entity_type in mentions:
            types[_head(sentence, mention)] = entity_type

    def _mentions(self, table: Table, column: int) -> Iterator[tuple[EntityMention, str]]:
        opened: dict[str, list[tuple[int, str]]] = defaultdict(list)
        spans = []
        for start, end, value in _values(table, column):
            for opens, content, closes in _BRACKET.findall(value):
                fields = content.split("-")
                if opens:
                    opened[fields[0]].append((start, self._type(fields)))
                if closes and opened[fields[0]]:
                    spans.append((fields[0], end, *opened[fields[0]].pop()))
        # A mention that runs on into the next sentence ends with this one.
        size = len(table.line_numbers)
        spans += [(label, size, *opening) for label, rest in opened.items() for opening in rest]
        for label, end, start, entity_type in spans:
            entity, _, part = label.partition("[")
            # The first part stands for a discontinuous mention, such as e1[1/2] ... e1[2/2].
            if start < end and (not part or part.startswith("1/")):
                yield EntityMention(entity, start, end), entity_type

    def _type(self, fields: list[str]) -> str:
        position = self._type_field
        return fields[position] if position is not None and position < len(fields) else ""


def _values(table: Table, column: int) -> list[tuple[int, int, str]]:
    """Each `Entity=` in order, with the tokens that its row covers: none for an empty node."""
    cells = [(token, token + 1, cell) for token, cell in enumerate(table.column(column))]
    cells += [(at, at, node[column]) for at, node in table.empty_nodes if column < len(node)]
    values = [
        (start, end, match[1])
        for start, end, cell in cells
        if "Entity=" in cell and (match := _ATTRIBUTE.search(cell))
    ]
    return sorted(values, key=lambda value: value[:2])


def _head(sentence: Sentence, mention: EntityMention) -> int:
    span = range(mention.start, mention.end)
    tops = (token for token in span if sentence.heads[token] not in span)
    return next((token for token in tops if sentence.labels[token] != "punct"), mention.start)
