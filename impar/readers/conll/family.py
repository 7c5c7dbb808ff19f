"""The CoNLL formats that have dependencies, as one entry of the registry."""

import re
from collections.abc import Iterator
from itertools import groupby

from impar.files.decoding import read_chunks
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.conll.bare import BareCheck
from impar.readers.conll.blocks import Block, read_blocks
from impar.readers.conll.names import may_hold_marks, with_documents
from impar.readers.conll.reader import ConllReader
from impar.readers.entries import DocumentKey
from impar.readers.foreign import refuse
from impar.readers.reading import GLANCE, Format, Reading, is_comment
from impar.readers.tags.layouts import tag_layout
from impar.records import Document

_CONLL_COMMENT = re.compile(r"#\s*(newdoc|sent_id|global\.columns)\b")
_FIRST_ROW = re.compile(r"\s*(\S*_)?\d+([-.]\d+)?\t[^\t]+\t")
# Damaged or not, a row has many cells, of which some are blank or are a head and its label.
_ROW = re.compile(
    r"""\s*"?(\S{0,20}_)?\d+"?(?=[ \t,;])(?=(?:[^ \t,;]*+[ \t,;]++){5})
        (?:.*[ \t,;]"?_"?(?:[ \t,;]|$) | (?:\t[^\t]*){5} | .*\s\d+\s+(?:ROOT|root)\b)
    | (?:[^\t]*\t){5}(?:[^\t]*\t)*?_(?:\t|$)""",
    re.VERBOSE,
)


def _recognises(reading: Reading) -> bool:
    """Whether there is a sign of CoNLL, or nothing else. Waits for no more than one row."""
    size = 0  # of the lines that are no rows
    for _, line in reading.opening():
        if is_comment(line):
            if _CONLL_COMMENT.match(line):
                return True
        elif (_ROW.match(line) or (not size and _FIRST_ROW.match(line))) and not tag_layout(line):
            return True
        elif (size := size + len(line)) > GLANCE:
            break
    return not size


def _read(reading: Reading) -> Iterator[Document]:
    refuse(reading)
    reader = ConllReader(reading.place, reading.options, reading.on_skip)
    bare_check = BareCheck()
    for document in reading.documents(reader.entries(_blocks(reading))):
        yield Document(document.name, bare_check.settle(document.sentences))


def _document_names(reading: Reading) -> list[str]:
    if not may_hold_marks(read_chunks(reading.source, reading.options.encoding, MAX_TEXT_LINE)):
        return [reading.name]
    keys = groupby(key for key, block in _blocks(reading) if not block.is_stray)
    return [key.name for key, _ in keys] or [reading.name]


def _blocks(reading: Reading) -> Iterator[tuple[DocumentKey, Block]]:
    return with_documents(read_blocks(reading.chunks(), reading.place), reading.name)


CONLL = Format(("conll2008", "conll2009", "conllu"), _recognises, _read, _document_names)
