"""The rows of CoNLL-2005 and CoNLL-2012, which have no IDs from 1, and any white space for tabs."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from impar.documents import Span
from impar.errors import ImparError
from impar.files.limits import MAX_BLOCK, MAX_BLOCK_LINES, MAX_PREDICATES, MAX_TOKENS
from impar.readers.conll.blocks import Block
from impar.readers.conll.table import quote
from impar.readers.line_ends import numbered_lines
from impar.readers.role_marks import BadCell, bracket_spans, split_roles

_SPACES = re.compile(r"[ \t]+")
_MAX_CELLS = MAX_PREDICATES + 50


def read_paragraphs(chunks: Iterable[str], is_comment: Callable[[str], bool]) -> Iterator[Block]:
    """Each run of rows, with the comments above it. A comment ends a run too."""
    comments: list[str] = []
    rows: list[str] = []
    last, start, size, is_dropping = None, 0, 0, False
    for number, line in numbered_lines(chunks):
        is_row = bool(line.strip()) and not is_comment(line)
        if not is_row and rows:
            yield (last := Block(comments, rows, range(start, number), is_closed=True))
            comments, rows, size = [], [], 0
        is_dropping &= is_row
        if is_dropping or not line.strip():
            continue
        if is_row and not rows:
            start = number
        (rows if is_row else comments).append(line)
        size += len(line)
        if size > MAX_BLOCK or len(rows) > MAX_TOKENS or len(comments) > MAX_BLOCK_LINES:
            place = [start if rows else number]
            yield Block(comments, [""], place, is_closed=True, is_oversized=True)
            comments, rows, size, is_dropping = [], [], 0, True
    if rows:
        yield Block(comments, rows, range(start, start + len(rows)), is_closed=False)
    elif last:
        last.closing_comments += comments


def split_cells(row: str) -> list[str]:
    return _SPACES.split(row.strip(" \t"), _MAX_CELLS)


class Grid:
    """A sentence's rows as columns, checked for shape."""

    def __init__(
        self, block: Block, place: str, split: Callable[[str], list[str]] = split_cells
    ) -> None:
        self._block = block
        self._place = place
        if block.is_oversized:
            limits = f"{MAX_TOKENS:,} tokens or {MAX_BLOCK:,} characters"
            remedy = "split it, with a blank line after each sentence"
            raise self.error(0, f"this sentence is past the limit of {limits}", remedy)
        rows = list(map(split, block.rows))
        widths = Counter(map(len, rows))
        usual = max(widths, key=lambda width: (widths[width], width))
        if usual > _MAX_CELLS:
            raise self._too_many_predicates()
        for row, cells in enumerate(rows):
            if len(cells) != usual:
                cause = f"this row has {len(cells)} cells where its sentence has {usual}"
                raise self.error(row, cause, "give every row the same columns, with - for nothing")
        self.columns: list[Sequence[str]] = list(zip(*rows, strict=True))

    def error(self, row: int, cause: str, remedy: str) -> ImparError:
        """The error for a fault in a row."""
        if not self._block.is_closed:
            remedy += ", or check whether the input was cut short"
        return ImparError(cause, remedy, self._place, self._block.line_numbers[row])

    def spans(self, column: Sequence[str]) -> list[Span]:
        """Those that a column marks with brackets."""
        try:
            return bracket_spans(column)
        except BadCell as bad:
            cause = f"{quote(column[bad.token])} {bad.cause}"
            raise self.error(bad.token, cause, bad.remedy) from None

    def arguments(self, predicates: int, columns: Sequence[Sequence[str]]) -> list[list[Span]]:
        """The arguments of so many predicates, of which the k-th has the k-th column."""
        if predicates > MAX_PREDICATES:
            raise self._too_many_predicates()
        found = [split_roles(self.spans(column))[1] for column in columns]
        if len(columns) != predicates and (predicates or any(found)):
            fault = "too few" if len(columns) < predicates else "too many"
            cause = f"this sentence has {fault} role columns: {len(columns)}, with a predicate on"
            remedy = "give each predicate one column"
            raise self.error(0, f"{cause} {predicates} of its rows", remedy)
        return found[:predicates]

    def _too_many_predicates(self) -> ImparError:
        cause = f"this sentence is past the limit of {MAX_PREDICATES} predicates"
        return self.error(0, cause, "split it into shorter sentences")
