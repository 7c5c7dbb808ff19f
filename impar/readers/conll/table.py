"""A sentence's rows as columns, checked for shape."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from impar.errors import ImparError
from impar.files.limits import MAX_BLOCK, MAX_BLOCK_LINES, MAX_PREDICATES, MAX_TOKENS
from impar.readers.conll.blocks import Block
from impar.readers.conll.mate_log import CLEAN_STREAM
from impar.resources import load_yaml

BLANK = "_"

_IDS = [str(number) for number in range(1, MAX_TOKENS + 1)]
_MAX_CELLS = MAX_PREDICATES + 50  # leaves room for the fixed columns of any format
_SMALL = 100_000  # characters that may be split without a thought for memory
_RANGE_OR_EMPTY_NODE = re.compile(r"\s*\d+([-.])\d+\s")
_SPACES = re.compile(r"[ \t]+")

_WIDTH = 10
_UPOS, _HEAD, _MISC = 3, 6, 9
_AFTER_MISC = re.compile(r"[_O]|[BI]-\S+|[^=|]+\.(\d\d|[A-Z]{2})")  # a roleset, a tag or nothing


class TokenTable:
    """The token rows of a sentence. Multiword ranges are dropped, and empty nodes set aside.

    `named_width` is the number of columns, where a header has named them.
    """

    __slots__ = ("_cells", "block", "empty_nodes", "line_numbers", "source", "width")

    def __init__(self, block: Block, source: str, named_width: int = 0) -> None:
        self.block = block
        self.source = source
        self.line_numbers = block.line_numbers
        self.empty_nodes: list[tuple[int, list[str]]] = []  # the count of tokens before, and cells
        if block.is_oversized:
            limits = (
                f"{MAX_TOKENS:,} tokens, {MAX_PREDICATES} predicates, "
                f"{MAX_BLOCK_LINES:,} lines or {MAX_BLOCK:,} characters"
            )
            remedy = "split it, with a blank line after each sentence"
            raise self.error(0, f"this sentence is past the limit of {limits}", remedy)
        if not self._split_at_once(block.rows):
            self._split_by_row(self._token_rows(), named_width)
            self._check_ids()

    def column(self, position: int) -> list[str]:
        """One cell of each row."""
        return self._cells[position :: self.width]

    def cell(self, row: int, position: int) -> str:
        return self._cells[row * self.width + position]

    def is_blank(self, position: int) -> bool:
        """Whether a column says nothing."""
        return self.column(position).count(BLANK) == len(self.line_numbers)

    def error(self, row: int, cause: str, remedy: str) -> ImparError:
        """The error for a fault in a row."""
        if not self.block.is_closed:
            remedy += ", or check whether the input was cut short"
        return ImparError(cause, remedy, self.source, self.line_numbers[row])

    def _split_at_once(self, rows: Sequence[str]) -> bool:
        """Split clean rows in one call. A ragged row shows, as it moves the later IDs."""
        text = "\t".join(rows)
        if " " in text or len(text) > _SMALL or len(rows) > MAX_TOKENS:
            return False
        self._cells = cells = text.split("\t")
        self.width, left_over = divmod(len(cells), len(rows))
        return not left_over and cells[:: self.width] == _IDS[: len(rows)] and all(cells)

    def _token_rows(self) -> list[str]:
        rows: list[str] = []
        numbers: list[int] = []
        for number, row in zip(self.block.line_numbers, self.block.rows, strict=True):
            if not (match := _RANGE_OR_EMPTY_NODE.match(row)):
                rows.append(row.strip(" \t"))
                numbers.append(number)
            elif match[1] == ".":
                self.empty_nodes.append((len(rows), _split(row.strip(" \t"))))
        if not rows:
            cause = "every ID in this sentence is that of a range or an empty node"
            raise self.error(0, cause, "number its tokens 1, 2, 3")
        self.line_numbers = numbers
        if len(rows) > MAX_TOKENS:
            cause = f"this sentence has {len(rows):,} tokens, past the limit of {MAX_TOKENS:,}"
            raise self.error(0, cause, "split it into shorter sentences")
        return rows

    def _split_by_row(self, rows: Sequence[str], named_width: int) -> None:
        cells = list(map(_split, rows))
        if max(map(len, cells)) > _MAX_CELLS:
            row = next(row for row, found in enumerate(cells) if len(found) > _MAX_CELLS)
            cause = f"this row has more columns than the limit of {MAX_PREDICATES} predicates needs"
            raise self.error(row, cause, "split the sentence into shorter ones")
        if "\t" not in rows[0]:
            cells = [row if len(row) == named_width else with_spaced_cells(row) for row in cells]
        if len(set(map(len, cells))) > 1:
            # Tabs and spaces may both separate cells, where an editor aligned the columns.
            aligned = [_SPACES.split(row, _MAX_CELLS) for row in rows]
            if len(set(map(len, aligned))) > 1 or len(aligned[0]) > _MAX_CELLS:
                raise self._ragged(cells)
            cells = aligned
        self._cells = list(chain.from_iterable(cells))
        self.width = len(cells[0])

    def _ragged(self, cells: Sequence[Sequence[str]]) -> ImparError:
        for row, found in enumerate(cells):
            if not found[0][-1:].isdigit() or (len(found) == 1 and not found[0][0].isdigit()):
                return self._not_a_row(row, " ".join(found))
        counts = Counter(map(len, cells))
        usual = max(counts, key=lambda width: (counts[width], width))
        row = next(row for row, found in enumerate(cells) if len(found) != usual)
        cause = f"this row has {len(cells[row])} cells where its sentence has {usual}"
        return self.error(row, cause, f"give every row the same columns, with {BLANK} for nothing")

    def _check_ids(self) -> None:
        for row, (found, due) in enumerate(zip(self.column(0), _IDS, strict=False)):
            if found.rpartition("_")[2] == due:
                continue
            if not found[-1:].isdigit() or self.width == 1:
                text = " ".join(self._cells[row * self.width : (row + 1) * self.width])
                raise self._not_a_row(row, text)
            remedy = "number each sentence's rows from 1, with blank lines between sentences only"
            raise self.error(row, f"the ID is {quote(found)} where {due} is due", remedy)

    def _not_a_row(self, row: int, text: str) -> ImparError:
        remedy = (
            "start a comment with # and separate cells with tabs; "
            f"for prose, give --input-format text; {CLEAN_STREAM}"
        )
        return self.error(row, f"{quote(text)} is not a row or a comment", remedy)


def quote(cell: str) -> str:
    """A piece of the input, short and printable enough for a message."""
    return repr(cell if len(cell) <= 40 else f"{cell[:40]}...")


def _split(row: str) -> list[str]:
    if "\t" not in row:
        return _SPACES.split(row, _MAX_CELLS)
    cells = row.split("\t", _MAX_CELLS)
    if " " in row or "\t\t" in row:
        return [cell.strip(" ") or BLANK for cell in cells]
    return cells


def with_spaced_cells(cells: list[str]) -> list[str]:
    """A row that was cut at every space, with the pieces of a cell put together again."""
    if len(cells) <= _WIDTH:
        return cells
    cells = _with_whole_word(cells)
    if cells[_HEAD].isdigit() and "=" in cells[_MISC]:
        ends = (end for end in range(_WIDTH, len(cells)) if _AFTER_MISC.fullmatch(cells[end]))
        end = next(ends, len(cells))
        return [*cells[:_MISC], " ".join(cells[_MISC:end]), *cells[end:]]
    return cells


def _with_whole_word(cells: list[str]) -> list[str]:
    """A form of several pieces has a lemma of as many, or none."""
    universal_tags = load_yaml("readers.yaml")["penn_tag_rules"]
    for extra in range(len(cells) - _WIDTH + 1):
        if cells[_UPOS + extra] in universal_tags and cells[_HEAD + extra].isdigit():
            pieces, rest = cells[1 : _UPOS + extra], cells[_UPOS + extra :]
            cut = len(pieces) - 1 if pieces[-1] == "_" else len(pieces) // 2
            if pieces[-1] == "_" or len(pieces) % 2 == 0:
                return [cells[0], " ".join(pieces[:cut]), " ".join(pieces[cut:]), *rest]
    return cells
