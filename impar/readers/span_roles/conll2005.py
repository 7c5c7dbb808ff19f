"""CoNLL-2005: props after the words and other columns, or alone beside a file of words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from pathlib import Path

from impar.documents import Document, InputSpans, InputTags, Proposition, Sentence
from impar.errors import ImparError
from impar.files.decoding import read_chunks
from impar.files.sources import PathSource
from impar.readers.companions import words_file
from impar.readers.conll.blocks import Block
from impar.readers.conll.names import with_documents
from impar.readers.conll.numbering import BlockReader
from impar.readers.conll.parse_columns import are_penn_tags
from impar.readers.entries import PlacedSentence
from impar.readers.reading import GLANCE, Format, Reading
from impar.readers.span_roles.grid import Grid, read_paragraphs, split_cells

_NOTHING = "-"
_ONE_PREDICATE = 3  # cells: the word, the target and a role
_PROPS_CELL = re.compile(r"-|(\([^\s*]+)?\*[\w-]*\)*")
_OPENS_ROLE = re.compile(r"\s\((V|([RC]-)?A(RG)?[\dAM][\w-]*)\*", re.IGNORECASE)
_SENSE = re.compile(r"\d\d|[A-Z]{2}|\S+\.(\d\d|[A-Z]{2})")
_NO_WORD = re.compile(r"[BI]-\S+|O|\d+|-")  # a chunk, a name's tag, a number of a word or a sense
_MISMATCH = "give the words of these very props, line for line"


class _Words:
    """The sentences of a file that has a word at the start of each line."""

    def __init__(self, path: Path, encoding: str) -> None:
        self.place = str(path)
        self._blocks = read_paragraphs(read_chunks(PathSource(path), encoding), lambda _: False)
        self.line = 1
        self.next: list[str] = []
        self.take()

    def take(self) -> list[str]:
        """The next sentence, which is empty at the end of the file."""
        taken, block = self.next, next(self._blocks, None)
        self.next = [split_cells(row)[0] for row in block.rows] if block else []
        self.line = block.line_numbers[0] if block else self.line
        return taken


class _Conll2005Reader(BlockReader):
    def read_block(self, block: Block) -> Sentence:
        grid = Grid(block, self.place)
        columns = grid.columns
        position = _target_column(columns)
        if not position:
            cause = "these props have no words, although those before them have"
            raise grid.error(0, cause, "give every sentence the same columns")
        targets = columns[position]
        tokens = [token for token, target in enumerate(targets) if target != _NOTHING]
        arguments = grid.arguments(len(tokens), columns[position + 1 :])
        words, others = _words_and_others(columns[:position])
        tags = next((list(column) for column in others if are_penn_tags(column)), [])
        senses = next((column for column in others if _holds_senses(column, targets)), None)
        rolesets = [_roleset(targets[token], senses[token] if senses else "") for token in tokens]
        lemmas = [targets[token].lower() for token in tokens]
        propositions = list(map(Proposition, tokens, arguments, rolesets, lemmas))
        return Sentence(0, list(words)).add(InputTags(tags=tags), InputSpans(propositions))


def _target_column(columns: Sequence[Sequence[str]]) -> int:
    """The last column before the roles."""
    position = len(columns) - 1
    while position and 2 * sum("*" in cell for cell in columns[position]) > len(columns[position]):
        position -= 1
    return position


def _words_and_others(
    columns: Sequence[Sequence[str]],
) -> tuple[Sequence[str], list[Sequence[str]]]:
    def may_be_words(column: Sequence[str]) -> bool:
        is_syntax = all("*" in cell for cell in column)
        return not (is_syntax or are_penn_tags(column) or all(map(_NO_WORD.fullmatch, column)))

    words = next(filter(may_be_words, columns), columns[0])
    return words, [column for column in columns if column is not words]


def _holds_senses(column: Sequence[str], targets: Sequence[str]) -> bool:
    return _NOTHING in column and all(
        cell == _NOTHING if target == _NOTHING else _SENSE.fullmatch(cell)
        for cell, target in zip(column, targets, strict=True)
    )


def _roleset(target: str, sense: str) -> str:
    if "." in target and _SENSE.fullmatch(target):
        return target
    return "" if not sense else sense if "." in sense else f"{target}.{sense}"


def _with_words(blocks: Iterable[Block], reading: Reading) -> Iterator[Block]:
    """Props alone get their words as a first column. Full rows pass as they are."""
    blocks = iter(blocks)
    if (first := next(blocks, None)) is None:
        return
    cells = split_cells(first.rows[0])
    if first.is_oversized or not all("*" in cell for cell in cells[1:]):
        yield from chain([first], blocks)
        return
    words = _Words(words_file(reading.source, reading.options), reading.options.encoding)
    forms: list[str] = []
    last = None  # the one predicate of the last block, if AllenNLP may have written that
    for block in chain([first], blocks):
        again = _only_predicate(block, forms)
        is_repeat = last is not None and again is not None and last < again
        if not is_repeat or _only_predicate(block, words.next) is not None:
            if not block.is_oversized and len(words.next) != len(block.rows):
                found = f"has {len(words.next)} words" if words.next else "has ended"
                cause = f"this sentence has {len(block.rows)} rows where {words.place} {found}"
                raise ImparError(cause, _MISMATCH, reading.place, block.line_numbers[0])
            forms = words.take()
        last = _only_predicate(block, forms)
        block.rows = [f"{form}\t{row}" for form, row in zip(forms, block.rows, strict=False)]
        yield block
    if words.next:
        cause = f"the words go on after the last sentence of {reading.place}"
        raise ImparError(cause, _MISMATCH, words.place, words.line)


def _only_predicate(block: Block, forms: Sequence[str]) -> int | None:
    """Its token, if the block is as AllenNLP writes it for these words: under the word's form."""
    if len(block.rows) != len(forms):
        return None
    targets = [split_cells(row)[0] for row in block.rows]
    tokens = [token for token, target in enumerate(targets) if target != _NOTHING]
    return tokens[0] if len(tokens) == 1 and targets[tokens[0]] == forms[tokens[0]] else None


def _joined(blocks: Iterable[Block]) -> Iterator[Block]:
    """AllenNLP repeats a sentence for each of its predicates. This puts them in one block again."""
    held = None
    for block in blocks:
        if held and not block.comments and (rows := _merged_rows(held.rows, block.rows)):
            held.rows, held.closing_comments = rows, block.closing_comments
            continue
        if held:
            yield held
        held = block
    if held:
        yield held


def _merged_rows(first: Sequence[str], second: Sequence[str]) -> list[str] | None:
    """None unless both have the same words, and the second's one predicate comes later."""
    if len(first) != len(second) or len(split_cells(second[0])) != _ONE_PREDICATE:
        return None
    pairs = [(split_cells(a), split_cells(b)) for a, b in zip(first, second, strict=True)]
    if any(len(a) < len(b) or len(b) != len(pairs[0][1]) or a[0] != b[0] for a, b in pairs):
        return None
    earlier = [row for row, (a, _) in enumerate(pairs) if a[1] != _NOTHING]
    later = [row for row, (_, b) in enumerate(pairs) if b[1] != _NOTHING]
    if len(later) != 1 or len(earlier) != len(pairs[0][0]) - 2 or earlier[-1] >= later[0]:
        return None
    return ["\t".join([a[0], a[1] if b[1] == _NOTHING else b[1], *a[2:], b[2]]) for a, b in pairs]


def _is_comment(line: str) -> bool:
    """The Treebank writes the pound sign as #, so a row may start with one."""
    return line.startswith("#") and not _PROPS_CELL.fullmatch(line.split()[-1])


def _recognises(reading: Reading) -> bool:
    """Whether rows that end as props do lead up to one that opens a role."""
    size = 0
    for _, line in reading.opening():
        if _is_comment(line):
            continue
        cells = line.split()
        if not _PROPS_CELL.fullmatch(cells[-1]) or (size := size + len(line)) > GLANCE:
            break
        if _OPENS_ROLE.search(line):
            return not _has_dependencies(cells)
    return False


def _has_dependencies(cells: Sequence[str]) -> bool:
    return cells[0].isdigit() and "_" in cells


def _read(reading: Reading) -> Iterator[Document]:
    return reading.documents(_entries(reading), only_verbs=True)


def _entries(reading: Reading) -> Iterator[PlacedSentence]:
    blocks = _joined(_with_words(read_paragraphs(reading.chunks(), _is_comment), reading))
    return _Conll2005Reader(reading).entries(with_documents(blocks, reading.name))


def _document_names(reading: Reading) -> list[str]:
    blocks = with_documents(read_paragraphs(reading.chunks(), _is_comment), reading.name)
    return [key.name for key, _ in groupby(key for key, _ in blocks)] or [reading.name]


CONLL2005 = Format(("conll2005",), _recognises, _read, _document_names)
