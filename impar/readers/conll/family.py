"""The CoNLL formats that have dependencies, as one entry of the registry."""

import re
from collections.abc import Iterator
from itertools import groupby

from impar.documents import Document
from impar.files.decoding import read_chunks
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.companions import standoff_header
from impar.readers.conll.blocks import Block, read_blocks
from impar.readers.conll.names import may_hold_marks, with_documents
from impar.readers.conll.reader import ConllReader
from impar.readers.conll.standoff import joined_blocks
from impar.readers.conll.table import BLANK
from impar.readers.entries import DocumentKey
from impar.readers.foreign import refuse
from impar.readers.reading import GLANCE, Format, Reading, is_comment
from impar.readers.tags.layouts import tag_layout
from impar.readers.unannotated import LabellingCheck, settle_coreference
from impar.resources import word_list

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
