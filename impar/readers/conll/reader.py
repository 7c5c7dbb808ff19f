"""Reads the CoNLL formats that have dependencies, and tells them apart."""

import re
from collections.abc import Callable

from impar.documents import Sentence
from impar.readers.conll import conll2008, conll2009, conllu
from impar.readers.conll.blocks import Block
from impar.readers.conll.numbering import BlockReader
from impar.readers.conll.parse_columns import are_penn_tags, no_parse
from impar.readers.conll.table import Table
from impar.readers.reading import Reading

_NUMBER = re.compile(r"-?\d+")


class ConllReader(BlockReader):
    """The first good sentence of a document settles its format."""

    def __init__(self, reading: Reading) -> None:
        super().__init__(reading)
        self._conllu = conllu.Conllu()
        self._read_sentence: Callable[[Table], Sentence] | None = None

    def start_document(self) -> None:
        self._read_sentence = None

    def apply_global(self, name: str, value: str, line: int) -> None:
        if name == "global.Entity":
            self._conllu.coreference.name_fields(value)
        elif name == "global.columns":
            self._conllu.name_columns(value, self.place, line)
            self._read_sentence = None

    def read_block(self, block: Block) -> Sentence:
        table = Table(block, self.place, self._conllu.named_width)
        read_sentence = self._read_sentence or self._reader_for(table)
        sentence = read_sentence(table)
        self._read_sentence = read_sentence
        return sentence

    def _reader_for(self, table: Table) -> Callable[[Table], Sentence]:
        name = self.options.input_format
        name = name or ("conllu" if self._conllu.named_width else _format_of(table))
        if name == "conll2008":
            return conll2008.read_sentence
        return (conll2009.Conll2009() if name == "conll2009" else self._conllu).read_sentence


def _format_of(table: Table) -> str:
    """Width cannot tell the formats apart, but the place of the heads and labels can."""
    if table.width >= conll2009.FILLPRED and _holds_numbers(table, conll2009.PHEAD):
        return "conll2009"
    has_seventh = _holds_numbers(table, conllu.HEAD)
    # CoNLL-X has heads in both columns, and a CoNLL-2008 lemma in the seventh may be a number.
    is_conllx = has_seventh and table.width == conllu.WIDTH and not _holds_tags(table)
    if _holds_numbers(table, conll2008.HEAD) and not is_conllx:
        is_2009 = table.width >= conll2009.FILLPRED and table.is_blank(conll2009.PHEAD)
        return "conll2009" if is_2009 else "conll2008"
    if has_seventh or conllu.is_from_corenlp(table):
        return "conllu"
    if table.width <= conllu.HEAD or any(map(table.is_blank, _head_columns(table))):
        raise no_parse(table)
    cause = "these rows are not CoNLL-2008, CoNLL-2009 or CoNLL-U"
    raise table.error(0, cause, "put the heads in column 9, 10 or 7, as those formats do")


def _holds_numbers(table: Table, column: int) -> bool:
    """Whether half the cells do, so that a damaged head does not hide its format."""
    cells = table.column(column) if column < table.width else []
    return 2 * sum(map(bool, map(_NUMBER.fullmatch, cells))) >= len(cells) > 0


def _holds_tags(table: Table) -> bool:
    return are_penn_tags(table.column(conll2008.PPOSS))


def _head_columns(table: Table) -> list[int]:
    return [column for column in (conllu.HEAD, conll2008.HEAD) if column < table.width]
