"""Where documents start, and what they are called."""

import re
from collections.abc import Iterable, Iterator

from impar.readers.conll.blocks import Block
from impar.readers.entries import DocumentKey

DOCUMENT_MARK = re.compile(r"#\s*newdoc(?:[ _]+id\b\s*=?|\s*=|\s|$)(.*)")


def may_hold_marks(chunks: Iterable[str]) -> bool:
    """A quick look for the one word that every mark has."""
    tail = ""
    for chunk in chunks:
        text = tail + chunk
        if "newdoc" in text:
            return True
        tail = text[-len("newdoc") :]
    return False


def with_documents(blocks: Iterable[Block], file_name: str) -> Iterator[tuple[DocumentKey, Block]]:
    """Each block with the document that it belongs to."""
    key = DocumentKey(0, file_name)
    for block in blocks:
        mark = None
        for comment in block.comments:
            mark = DOCUMENT_MARK.match(comment) or mark
        if mark or not key.number:
            number = key.number + 1
            unnamed = f"{file_name}-{number}" if number > 1 else file_name
            key = DocumentKey(number, (mark[1].strip() if mark else "") or unnamed)
        yield key, block
