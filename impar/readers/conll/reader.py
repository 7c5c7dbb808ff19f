"""The CoNLL formats that have dependencies: recognises them, tells them apart and reads them."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from impar.documents import Document, Sentence
from impar.files.decoding import read_chunks
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.companions import standoff_header
from impar.readers.conll import conll2008, conll2009, conllu
from impar.readers.conll.blocks import Block, read_blocks
from impar.readers.conll.names import may_hold_marks, with_documents
from impar.readers.conll.numbering import BlockReader
from impar.readers.conll.parse_columns import are_penn_tags, no_parse
from impar.readers.conll.standoff import joined_blocks
from impar.readers.conll.table import BLANK, TokenTable
from impar.readers.entries import DocumentKey
from impar.readers.foreign import refuse
from impar.readers.reading import GLANCE, Format, Reading, is_comment
from impar.readers.tags.layouts import tag_layout
from impar.readers.unannotated import LabellingCheck, settle_coreference
from impar.resources import word_list

_NUMBER = re.compile(r"-?\d+")

_CONLL_COMMENT = re.compile(r"#\s*(newdoc|sent_id|doc_id|global\.columns)\b")
_CELL = re.compile(r'[^\s,;"]+')
_FIRST_ROW = re.compile(r"\s*(\S*_)?\d+([-.]\d+)?\t[^\t]+\t")
# Damaged or not, a row has many cells, of which some are blank or are a head and its label.
_ROW = re.compile(
    r"""\s*"?(\S{0,20}_)?\d+"?(?=[ \t,;])(?=(?:[^ \t,;]*+[ \t,;]++){5})
        (?:.*[ \t,;]"?_"?(?:[ \t,;]|$) | (?:\t[^\t]*){5} | .*\s\d+\s+(?:ROOT|root)\b)
    | (?:[^\t]*\t){5}(?:[^\t]*\t)*?_(?:\t|$)""",
    re.VERBOSE,
)


class ConllReader(BlockReader):
    """The first good sentence of a document settles its format."""

    def __init__(self, reading: Reading) -> None:
        super().__init__(reading)
        self._conllu = conllu.Conllu()
        self._read_sentence: Callable[[TokenTable], Sentence] | None = None

    def start_document(self) -> None:
        self._read_sentence = None

    def apply_global(self, name: str, value: str, line: int) -> None:
        if name == "global.Entity":
            self._conllu.coreference.name_fields(value)
        elif name == "global.columns":
            self._conllu.name_columns(value, self.place, line)
            self._read_sentence = None

    def read_block(self, block: Block) -> Sentence:
        table = TokenTable(block, self.place, self._conllu.named_width)
        read_sentence = self._read_sentence or self._reader_for(table)
        sentence = read_sentence(table)
        self._read_sentence = read_sentence
        return sentence

    def _reader_for(self, table: TokenTable) -> Callable[[TokenTable], Sentence]:
        name = self.options.input_format
        name = name or ("conllu" if self._conllu.named_width else _format_of(table))
        if name == "conll2008":
            return conll2008.read_sentence
        return (conll2009.Conll2009() if name == "conll2009" else self._conllu).read_sentence


def _format_of(table: TokenTable) -> str:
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


def _holds_numbers(table: TokenTable, column: int) -> bool:
    """Whether half the cells do, so that a damaged head does not hide its format."""
    cells = table.column(column) if column < table.width else []
    return 2 * sum(map(bool, map(_NUMBER.fullmatch, cells))) >= len(cells) > 0


def _holds_tags(table: TokenTable) -> bool:
    return are_penn_tags(table.column(conll2008.PPOSS))


def _head_columns(table: TokenTable) -> list[int]:
    return [column for column in (conllu.HEAD, conll2008.HEAD) if column < table.width]


def _recognises(reading: Reading) -> bool:
    """Whether rows outweigh other lines. Prose may hold a table, and CoNLL may be damaged."""
    rows = others = 0  # characters
    follows_row = False
    for _, line in reading.opening():
        if is_comment(line):
            if _CONLL_COMMENT.match(line):
                return True
            continue
        is_first = not (rows or others)
        is_row = (_ROW.match(line) or (is_first and _FIRST_ROW.match(line))) and not tag_layout(
            line
        )
        if is_row and _has_annotation(line):
            if is_first or follows_row:
                return True
            rows, follows_row = rows + len(line), True
        else:
            others, follows_row = others + (0 if is_row else len(line)), False
            rows += bool(is_row)
        if rows + others > GLANCE:
            break
    return rows >= others


def _has_annotation(row: str) -> bool:
    """Whether it has a blank cell or a tag, as a table of figures has not."""
    tags = word_list("penn_tags", "readers.yaml")
    return any(cell == BLANK or (cell.isalpha() and cell in tags) for cell in _CELL.findall(row))


def _read(reading: Reading) -> Iterator[Document]:
    if reading.options.input_format:  # Otherwise the registry has asked already.
        refuse(reading)
    labelling = LabellingCheck()
    for document in reading.documents(ConllReader(reading).entries(_blocks(reading))):
        yield Document(document.name, labelling.settle(settle_coreference(document.sentences)))


def _document_names(reading: Reading) -> list[str]:
    chunks = read_chunks(reading.source, reading.options.encoding, MAX_TEXT_LINE)
    if not (standoff_header(reading.opening()) or may_hold_marks(chunks)):
        return [reading.name]
    keys = groupby(key for key, block in _blocks(reading) if not block.is_stray)
    return [key.name for key, _ in keys] or [reading.name]


def _blocks(reading: Reading) -> Iterator[tuple[DocumentKey, Block]]:
    header = standoff_header(reading.opening())
    blocks = read_blocks(reading.chunks(), reading.place)
    return (
        joined_blocks(blocks, header, reading) if header else with_documents(blocks, reading.name)
    )


CONLL = Format(("conll2008", "conll2009", "conllu"), _recognises, _read, _document_names)
