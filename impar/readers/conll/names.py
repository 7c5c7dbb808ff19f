"""Where documents start, and what they are called."""

import re
from collections.abc import Callable, Iterable, Iterator

from impar.readers.conll.blocks import Block
from impar.readers.entries import DocumentKey

_NEWDOC = re.compile(r"#\s*newdoc(?:[\s_]+id\b\s*=?|\s*=|\s|$)(.*)")
_BEGIN = re.compile(r"#\s*begin[ \xa0]document\b\s*(.*?)(?:;\s*part\s+0*(\d*))?;?\s*$")
_DOC_ID = re.compile(r"#\s*doc_id\s*=(.*)")  # Stanza's, which stands on every sentence
_SIGNS = ("newdoc", "doc_id", "begin document", "begin\xa0document")


def marked_name(comment: str) -> str | None:
    """The name, perhaps empty, of the document that a comment opens. None for another comment."""
    if mark := _NEWDOC.match(comment):
        return mark[1].strip()
    if mark := _BEGIN.match(comment):
        name = mark[1].removeprefix("(").removesuffix(")")
        return f"{name}-part{mark[2]}" if name and mark[2] else name
    return None


def is_conll2012_mark(comment: str) -> bool:
    return bool(_BEGIN.match(comment))


def may_hold_marks(chunks: Iterable[str]) -> bool:
    """A quick look for the words that marks have."""
    tail = ""
    for chunk in chunks:
        text = tail + chunk
        if any(sign in text for sign in _SIGNS):
            return True
        tail = text[-max(map(len, _SIGNS)) :]
    return False


def with_documents(
    blocks: Iterable[Block], file_name: str, id_of: Callable[[Block], str] | None = None
) -> Iterator[tuple[DocumentKey, Block]]:
    """Each block with its document, which starts at a mark or where the sentences' id changes.

    That id is `# doc_id`, unless `id_of` finds it in the rows.
    """
    key, current_id = DocumentKey(0, file_name), ""
    for block in blocks:
        name, found_id = None, id_of(block) if id_of else ""
        for comment in block.comments:
            if "doc" not in comment:
                continue
            if (marked := marked_name(comment)) is not None:
                name = marked
            elif match := _DOC_ID.match(comment):
                found_id = match[1].strip()
        if found_id and found_id != current_id:
            name, current_id = name or found_id, found_id
        if name is not None or not key.number:
            number = key.number + 1
            key = DocumentKey(
                number, name or (f"{file_name}-{number}" if key.number else file_name)
            )
        yield key, block
