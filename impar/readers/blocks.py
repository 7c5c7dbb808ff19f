"""Cuts the text of any CoNLL format into sentences, each with its comments and rows."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from impar.errors import ImparError
from impar.readers.limits import MAX_BLOCK, MAX_PREDICATES, MAX_TOKENS
from impar.readers.mate_log import CLEAN_STREAM, PROGRESS_MARK, is_log_line, mark_progress

_BLANK_LINES = re.compile(rf"(\n[\s{PROGRESS_MARK}]*\n)")
# "2_1" is the first word of mate-tools' second sentence; "3-4" and "5.1" are CoNLL-U's.
_ID = re.compile(r"\s*(?:[^\t]*?_)??(\d{1,9})(?:[-.]\d+)?(?:\s|$)")


@dataclass(slots=True)
class Block:
    """The lines of a sentence, less blank lines and log."""

    comments: list[str]
    rows: list[str]
    line_numbers: Sequence[int]  # of the rows
    is_closed: bool  # by a blank line or by the next sentence, and not by the end of the input
    is_stray: bool = False  # text between sentences, or the second half of one


def read_blocks(chunks: Iterable[str], source: str) -> Iterator[Block]:
    """Each sentence as soon as its blank line has arrived. Comments go with the next rows."""
    comments: list[str] = []
    previous_row = ""
    for start, lines, is_closed, has_progress in _paragraphs(chunks, source):
        first_row = 0
        while first_row < len(lines) - 1 and lines[first_row].startswith("#"):
            first_row += 1
        rows = lines[first_row:]
        is_plain = rows[0].startswith("1\t") and rows[-1].startswith(f"{len(rows)}\t")
        if is_plain and not has_progress:
            numbers = range(start + first_row, start + len(lines))
            yield Block(comments + lines[:first_row], rows, numbers, is_closed)
            comments, previous_row = [], rows[-1]
            continue
        blocks, comments = _untangle(_numbered(lines, start), comments, is_closed)
        if sum(map(len, comments)) > MAX_BLOCK:
            raise _too_long(source, start)
        for block in blocks:
            block.is_stray = _is_stray(block.rows, previous_row)
            previous_row = block.rows[-1]
            yield block


def _paragraphs(chunks: Iterable[str], source: str) -> Iterator[tuple[int, list[str], bool, bool]]:
    """Each run of lines: its first line's number, and whether it is closed and was interrupted."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    rest, line = "", 1
    for chunk in chain(chunks, [""]):
        text = mark_progress(rest + newlines.decode(chunk, final=not chunk))
        if "\b" in text and (bar := text.find("\b\b")) >= 0:
            line += text.count("\n", 0, bar)
            raise ImparError(
                "a progress display is mixed into the rows", CLEAN_STREAM, source, line
            )
        has_progress = PROGRESS_MARK in text
        *parts, rest = _BLANK_LINES.split(text)
        for paragraph, blanks in zip(parts[::2], parts[1::2], strict=True):
            if len(paragraph) > MAX_BLOCK:
                raise _too_long(source, line)
            lines = paragraph.split("\n")
            yield line, lines, True, has_progress
            line += len(lines) - 1 + blanks.count("\n")
            if has_progress:
                line += paragraph.count(PROGRESS_MARK) + blanks.count(PROGRESS_MARK)
        if len(rest) > MAX_BLOCK:
            raise _too_long(source, line)
    yield line, rest.split("\n"), False, PROGRESS_MARK in rest


def _too_long(source: str, line: int) -> ImparError:
    cause = f"this sentence is past the limit of {MAX_BLOCK:,} characters"
    remedy = (
        f"put a blank line after each sentence, and keep each within {MAX_TOKENS:,} tokens "
        f"and {MAX_PREDICATES} predicates"
    )
    return ImparError(cause, remedy, source, line)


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
