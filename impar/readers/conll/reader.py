"""Reads a stream in any CoNLL format: picks the format, numbers sentences, skips bad ones."""

import re
from collections.abc import Callable, Iterable, Iterator

from impar.errors import ImparError
from impar.readers.conll import conll2008, conll2009, conllu
from impar.readers.conll.blocks import Block
from impar.readers.conll.parse_columns import are_penn_tags, no_parse
from impar.readers.conll.table import Table, quote
from impar.readers.entries import DocumentKey, Entry
from impar.readers.options import ReadOptions
from impar.records import Sentence

_SETTING = re.compile(r"#\s*(global\.columns|global\.Entity|sent_index)\s*=(.*)")
_PARTY = re.compile(r"#\s*(speaker|addressee)\s*=(.*)")
_GLOBAL = re.compile(r"#\s*global\.")
_NUMBER = re.compile(r"-?\d+")


class ConllReader:
    """The state of reading one input."""

    def __init__(
        self, source: str, options: ReadOptions, on_skip: Callable[[ImparError], None]
    ) -> None:
        self._source = source
        self._options = options
        self._on_skip = on_skip
        self._conllu = conllu.Conllu()
        self._read_sentence: Callable[[Table], Sentence] | None = None
        self._index = 0
        self._lost_comments: list[str] | None = None  # of sentences skipped since the last good one

    def entries(self, blocks: Iterable[tuple[DocumentKey, Block]]) -> Iterator[Entry]:
        current = None
        for document, block in blocks:
            if document is not current:
                current, self._index, self._read_sentence = document, 0, None
            if block.comments:
                self._apply_settings(block)
            try:
                sentence = self._sentence(block)
            except ImparError as error:
                if not self._options.keep_going:
                    raise
                self._skip(block, error)
                sentence = None
            if not block.is_stray:
                self._index += 1
                yield Entry(document, sentence, block.line_numbers[0])

    def _apply_settings(self, block: Block) -> None:
        line = block.line_numbers[0]
        for match in filter(None, map(_SETTING.match, block.comments)):
            name, value = match[1], match[2].strip()
            if name == "global.Entity":
                self._conllu.coreference.name_fields(value)
            elif name == "global.columns":
                self._conllu.name_columns(value, self._source, line)
                self._read_sentence = None
            elif re.fullmatch("[0-9]{1,9}", value) and int(value) >= self._index:
                self._index = int(value)
            else:
                cause = f"the sent_index of this sentence is {quote(value)}"
                raise ImparError(cause, f"give a number from {self._index} up", self._source, line)

    def _sentence(self, block: Block) -> Sentence:
        table = Table(block, self._source)
        # The first good sentence settles the format of its document.
        read_sentence = self._read_sentence or self._reader_for(table)
        sentence = read_sentence(table)
        self._read_sentence = read_sentence
        sentence.index = self._index
        for match in filter(None, map(_PARTY.match, block.comments)):
            setattr(sentence, match[1], match[2].strip())
        if self._options.keep_lines:
            sentence.lines = [*self._comments(block), *block.rows]
        return sentence

    def _skip(self, block: Block, error: ImparError) -> None:
        self._on_skip(error)
        lost = [*(self._lost_comments or ()), *filter(_GLOBAL.match, block.comments)]
        self._lost_comments = list(dict.fromkeys(lost))

    def _comments(self, block: Block) -> list[str]:
        """After a skip, they gain what it takes to read the written lines with the same result."""
        lost, self._lost_comments = self._lost_comments, None
        if lost is None:
            return block.comments
        mark = f"# sent_index = {self._index}"
        return [*lost, *block.comments, *([mark] if mark not in block.comments else [])]

    def _reader_for(self, table: Table) -> Callable[[Table], Sentence]:
        name = self._options.input_format
        name = name or ("conllu" if self._conllu.has_named_columns else _format_of(table))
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
    if has_seventh:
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
