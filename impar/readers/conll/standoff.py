"""Joins stand-off Universal Propositions 2.0 to the rows of its treebank."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from impar.errors import ImparError
from impar.files.decoding import read_chunks
from impar.files.sources import PathSource
from impar.readers.companions import StandoffHeader, sentence_id, treebank_file
from impar.readers.conll.blocks import Block, read_blocks
from impar.readers.conll.conllu import COLUMN_NAMES
from impar.readers.conll.names import with_documents
from impar.readers.conll.table import BLANK, quote
from impar.readers.entries import DocumentKey
from impar.readers.reading import Reading

_ENTITY_HEADER = re.compile(r"#\s*global\.Entity\b")
_COLUMNS_HEADER = re.compile(r"#\s*global\.columns\b")
_REMEDY = "give --words the release of the treebank that the roles were made for"


def joined_blocks(
    blocks: Iterable[Block], header: StandoffHeader, reading: Reading
) -> Iterator[tuple[DocumentKey, Block]]:
    """Each sentence that has roles, in the treebank's document and under its number there.

    The comments are such that the joined rows, once written, read back alike.
    """
    treebank = PathSource(treebank_file(reading.source, header, reading.options))
    sentences = _numbered(treebank, reading)
    headers = [f"# global.columns = {' '.join([*COLUMN_NAMES, *header.columns[1:]])}"]
    last_key, due = None, 0
    for block in blocks:
        name, line = sentence_id(block.comments), block.line_numbers[0]
        for key, index, words in sentences:  # noqa: B007 (the last is used below)
            if not name or name == sentence_id(words.comments, is_standoff=False):
                break
            headers[1:] = [*filter(_ENTITY_HEADER.match, words.comments)] or headers[1:]
        else:
            cause = f"{treebank} has no sentence {quote(name)} after the last one that matched"
            raise ImparError(cause, _REMEDY, reading.place, line)
        comments = [*headers, *(each for each in words.comments if not _COLUMNS_HEADER.match(each))]
        if key is not last_key and index:
            comments.append(f"# newdoc id = {key.name}")
        if index != (due if key is last_key else 0):
            comments.append(f"# sent_index = {index}")
        headers, last_key, due = [], key, index + 1
        if not block.is_oversized:
            _join(block, words, len(header.columns) - 1, reading.place, str(treebank))
        block.comments = comments
        yield key, block


def _numbered(treebank: PathSource, reading: Reading) -> Iterator[tuple[DocumentKey, int, Block]]:
    blocks = read_blocks(read_chunks(treebank, reading.options.encoding), str(treebank))
    for key, group in groupby(with_documents(blocks, reading.name), itemgetter(0)):
        for index, (_, block) in enumerate(group):
            yield key, index, block


def _join(roles: Block, words: Block, width: int, place: str, treebank: str) -> None:
    """Put each row of `words` before its row of `roles`. Ranges and empty nodes may lack one."""
    cells = [row.split() for row in roles.rows]
    ids = [row.split(maxsplit=1)[:1] for row in words.rows]
    own_ids, their_ids = ([row[0] for row in rows if row] for rows in (cells, ids))
    own_tokens, their_tokens = (list(filter(str.isdigit, each)) for each in (own_ids, their_ids))
    if own_tokens != their_tokens or words.is_oversized:
        counts = f"{len(own_tokens)} tokens here, {len(their_tokens)} there"
        cause = f"the IDs are not those of the sentence at {treebank}:{words.line_numbers[0]}"
        raise ImparError(f"{cause} ({counts})", _REMEDY, place, roles.line_numbers[0])
    own = {row[0]: (line, row[1:]) for line, row in zip(roles.line_numbers, cells, strict=False)}
    nothing = roles.line_numbers[0], [BLANK] * width
    found = [own.get(name, nothing) for name in their_ids]
    roles.line_numbers = [line for line, _ in found]
    roles.rows = [
        ("\t" if "\t" in row else " ").join([row.rstrip(), *more])
        for row, (_, more) in zip(words.rows, found, strict=True)
    ]
