"""Takes out the white space that spaCy counts as tokens, and spacy-conll writes as rows."""

import re
from collections.abc import Sequence
from itertools import compress
from operator import not_

from impar.files.limits import MAX_TOKENS
from impar.readers.conll.mate_log import PROGRESS_MARK

SIGN = "SPACE"  # its universal tag

_HEAD = 6
_LONGEST = 1000  # characters of a row's white space
_ROW = re.compile(rf"^(\d+)\t(\s{{3,{_LONGEST}}}?)(?=\t{SIGN}\t)", re.MULTILINE)
_UNFINISHED_ROW = re.compile(r"^\d+\t\s*(?:S|SP|SPA|SPAC|SPACE)?\Z", re.MULTILINE)
_WHITE_ROW = re.compile(rf"\d+\t +\t +\t{SIGN}\t")
_TEXT_COMMENT = re.compile(r"#\s*text\s*=")


def join_rows(text: str) -> str:
    """Mend the rows that their own line breaks cut apart. Those still count as lines."""
    if SIGN not in text:
        return text
    return _ROW.sub(lambda row: f"{row[1]}\t \t {PROGRESS_MARK * row[2].count(chr(10))}", text)


def unfinished_row(text: str) -> str:
    """The end of the text, if the blank lines there may yet turn out to be a token."""
    row = _UNFINISHED_ROW.search(text, max(len(text) - _LONGEST, 0))
    return row[0] if row else ""


def without_white_space(
    comments: list[str], rows: list[str], numbers: Sequence[int]
) -> tuple[list[str], list[str], Sequence[int]]:
    """A sentence's comments, rows and line numbers, with its words numbered anew."""
    if not any(map(_WHITE_ROW.match, rows)):
        return comments, rows, numbers
    lines = list(zip(numbers, rows, strict=True))
    # The same line breaks cut the comment that holds the sentence's text.
    while lines and "\t" not in lines[0][1] and comments and _TEXT_COMMENT.match(comments[-1]):
        comments = [*comments[:-1], f"{comments[-1]} {lines.pop(0)[1]}"]
    table = [(number, row.split("\t")) for number, row in lines]
    is_white = [bool(_WHITE_ROW.match(row)) for _, row in lines]
    are_sound = (len(cells) > _HEAD and cells[0] == str(n) for n, (_, cells) in enumerate(table, 1))
    if len(table) > MAX_TOKENS or not all(are_sound):
        return comments, rows, numbers  # Reading them will name the fault.
    words = list(compress(table, map(not_, is_white)))
    new_ids = {cells[0]: str(number) for number, (_, cells) in enumerate(words, 1)}
    skips = {cells[0]: cells[_HEAD] for _, cells in compress(table, is_white)}
    for _, cells in words:
        head = cells[_HEAD]
        for _ in skips:
            head = skips.get(head, head)
        cells[0], cells[_HEAD] = new_ids[cells[0]], new_ids.get(head, head)
    return comments, ["\t".join(cells) for _, cells in words], [number for number, _ in words]
