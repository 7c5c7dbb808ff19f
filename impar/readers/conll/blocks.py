"""Cuts the text of any CoNLL format into sentences, each with its comments and rows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, pairwise

from impar.errors import ImparError
from impar.files.limits import MAX_BLOCK, MAX_BLOCK_LINES
from impar.readers.conll import white_space
from impar.readers.conll.mate_log import CLEAN_STREAM, PROGRESS_MARK, is_log_line, mark_progress
from impar.readers.line_ends import with_line_feeds

_GATHERED = 1 << 16  # characters
_BLANK_LINES = re.compile(rf"(\n[\s{PROGRESS_MARK}]*\n)")
# "2_1" is the first word of mate-tools' second sentence; "3-4" and "5.1" are CoNLL-U's.
_ID = re.compile(r"\s*+(?:[^\t]*?_)??(\d{1,9})(?:[-.]\d+)?(?:\s|$)")


@dataclass(slots=True)
class Block:
    """The lines of a sentence, less blank lines and log."""

    comments: list[str]
    rows: list[str]
    line_numbers: Sequence[int]  # of the rows
    is_closed: bool  # by a blank line or by the next sentence, and not by the end of the input
    is_stray: bool = False  # text between sentences, or the second half of one
    is_oversized: bool = False  # so that its rows were not kept
    # Those after the last sentence. They arrive when the input ends, and so after the block itself.
    closing_comments: list[str] = field(default_factory=list)


def read_blocks(chunks: Iterable[str], source: str) -> Iterator[Block]:
    """Each sentence as soon as its blank line has arrived. Comments go with the next rows."""
    comments: list[str] = []
    size = 0  # of the lines since the last block
    previous_row, last = "", None
    for start, paragraph, is_closed in _paragraphs(chunks, source):
        lines = paragraph.split("\n", MAX_BLOCK_LINES)
        size += len(paragraph)
        first_row = 0
        while first_row < len(lines) - 1 and lines[first_row].startswith("#"):
            first_row += 1
        rows, numbers = lines[first_row:], range(start + first_row, start + len(lines))
        if size > MAX_BLOCK or len(comments) + len(lines) > MAX_BLOCK_LINES:
            blocks = [Block(comments + lines[:first_row], [""], numbers, True, is_oversized=True)]
            comments = []
        elif _are_plain(rows) and PROGRESS_MARK not in paragraph:
            blocks = [Block(comments + lines[:first_row], rows, numbers, is_closed)]
            comments = []
        else:
            blocks, comments = _untangle(_numbered(lines, start), comments, is_closed)
            if blocks:
                blocks[0].is_stray = _is_stray(blocks[0].rows, previous_row)
        if white_space.SIGN in paragraph:
            blocks, comments = _without_white_space(blocks, comments)
        for last in blocks:
            previous_row, size = last.rows[-1], 0
            yield last
    if last:
        last.closing_comments += comments


def _without_white_space(blocks: list[Block], later: list[str]) -> tuple[list[Block], list[str]]:
    """The blocks that have words, and the comments that wait for the next."""
    kept = []
    comments: list[str] = []
    for block in blocks:
        comments, block.rows, block.line_numbers = white_space.without_white_space(
            comments + block.comments, block.rows, block.line_numbers
        )
        if block.rows:
            block.comments, comments = comments, []
            kept.append(block)
    return kept, comments + later


def _paragraphs(chunks: Iterable[str], source: str) -> Iterator[tuple[int, str, bool]]:
    """Each run of lines, with its first line's number and whether a blank line closes it.

    A run that outgrows the limit comes out at once, and the rest of it is dropped.
    """
    rest, line, is_dropping = "", 1, False
    for chunk in chain(_gathered(with_line_feeds(chunks)), [""]):
        text = white_space.join_rows(mark_progress(rest + chunk))
        if "\b" in text and (bar := text.find("\b\b")) >= 0:
            cause = "a progress display is mixed into the rows"
            raise ImparError(cause, CLEAN_STREAM, source, line + _line_ends(text[:bar]))
        waiting = white_space.unfinished_row(text) if chunk else ""
        *parts, rest = _BLANK_LINES.split(text.removesuffix(waiting))
        rest += waiting
        for paragraph, blanks in zip(parts[::2], parts[1::2], strict=True):
            if not is_dropping:
                yield line, paragraph, True
            line, is_dropping = line + _line_ends(paragraph + blanks), False
        if len(rest) > MAX_BLOCK and not is_dropping:
            yield line, rest, False
            is_dropping = True
        if is_dropping:
            last_end = max(rest.rfind("\n"), 0)
            line, rest = line + _line_ends(rest[:last_end]), rest[last_end:]
    if not is_dropping:
        yield line, rest, False


def _gathered(chunks: Iterable[str]) -> Iterator[str]:
    """A pipe gives a line at a time, and only a blank one can end a sentence."""
    held: list[str] = []
    size = 0
    for chunk in chunks:
        held.append(chunk)
        if (size := size + len(chunk)) >= _GATHERED or chunk.isspace():
            yield "".join(held)
            held, size = [], 0
    if size:
        yield "".join(held)


def _line_ends(text: str) -> int:
    return text.count("\n") + (text.count(PROGRESS_MARK) if PROGRESS_MARK in text else 0)


def _are_plain(rows: Sequence[str]) -> bool:
    """Whether the IDs leave no room for a comment, a log line or a second sentence."""
    return rows[0].startswith("1\t") and rows[-1].startswith(f"{len(rows)}\t")


def _numbered(lines: Iterable[str], number: int) -> Iterator[tuple[int, str]]:
    """The lines that are neither blank nor log. A byte-order mark may be left from `cat`."""
    for line in lines:
        mended = line.replace(PROGRESS_MARK, "").lstrip("\ufeff")
        if mended.strip() and not is_log_line(mended):
            yield number + len(line) - len(line.lstrip(PROGRESS_MARK)), mended
        number += 1 + line.count(PROGRESS_MARK)


def _untangle(
    lines: Iterable[tuple[int, str]], comments: list[str], is_closed: bool
) -> tuple[list[Block], list[str]]:
    """The sentences of a paragraph, and the comments that come after the last of them.

    There are several where files were joined, and one lacked its closing blank line.
    """
    rows: list[str] = []
    numbers: list[int] = []
    comments_above = {0: comments}
    for number, line in lines:
        if line.lstrip().startswith("#"):
            comments_above.setdefault(len(rows), []).append(line.lstrip())
        else:
            rows.append(line)
            numbers.append(number)
    blocks = [
        Block(
            [comment for row in range(start, end) for comment in comments_above.get(row, ())],
            rows[start:end],
            numbers[start:end],
            is_closed or end < len(rows),
        )
        for start, end in pairwise([*_sentence_starts(rows), len(rows)])
    ]
    return blocks, comments_above.get(len(rows), [])


def _sentence_starts(rows: Sequence[str]) -> list[int]:
    """The rows where the IDs start again, and go on from there."""
    ids = [*map(_id_of, rows), 1]
    return [
        row
        for row in range(len(rows))
        if row == 0 or (0 <= ids[row] <= 1 < ids[row - 1] and 0 <= ids[row + 1] <= 2)
    ]


def _is_stray(rows: Sequence[str], previous_row: str) -> bool:
    first = _id_of(rows[0])
    if first < 0:
        return not any(_id_of(row) >= 0 or "\t_" in row for row in rows)
    return first > 1 and first == _id_of(previous_row) + 1


def _id_of(row: str) -> int:
    return int(match[1]) if (match := _ID.match(row)) else -1
