"""Tells CoNLL from prose by the start of an input, and refuses other formats by name."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from impar.errors import ImparError
from impar.files.decoding import display_name, split_lines
from impar.files.limits import MAX_BLOCK
from impar.readers.conll.mate_log import is_log_line
from impar.readers.conll.table import quote
from impar.readers.tags.layouts import tag_layout

_ENOUGH = 10_000  # characters without a row, after which none is expected
_MOST_LINES = 50_000  # with comments and blank lines
_CONLL_COMMENT = re.compile(r"#\s*(newdoc|sent_id|global\.columns)\b")
_FIRST_ROW = re.compile(r"\s*(\S*_)?\d+([-.]\d+)?\t[^\t]+\t")
# Damaged or not, a row has many cells, of which some are blank or are a head and its label.
_ROW = re.compile(
    r"""\s*"?(\S{0,20}_)?\d+"?(?=[ \t,;])(?=(?:[^ \t,;]*+[ \t,;]++){5})
        (?:.*[ \t,;]"?_"?(?:[ \t,;]|$) | (?:\t[^\t]*){5} | .*\s\d+\s+(?:ROOT|root)\b)
    | (?:[^\t]*\t){5}(?:[^\t]*\t)*?_(?:\t|$)""",
    re.VERBOSE,
)
_FOR_PROSE = "for prose, give --input-format text"
_CONVERT = "convert it to CoNLL-U, or give its words with --input-format tokens"
_FOREIGN = (
    (
        r"#begin document|\S+\s+\d+\s+0\s+\S+\s+\S+\s+\(\S*\*",
        "CoNLL-2012, which has no dependencies",
        _CONVERT,
    ),
    (
        r"(?s)(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?(<!DOCTYPE\s+|<)[NK]AF\b",
        "NAF XML",
        "use the CoNLL-2009 output of mate-tools, or give its raw text with --input-format text",
    ),
    (
        r"<(\?xml|!DOCTYPE|!doctype|html)\b",
        "XML or HTML",
        "give its text alone, with --input-format text",
    ),
    (r"\(\s*(ROOT|TOP)?\s*\([A-Z]+[-=\w]*\s+\(", "a file of Penn Treebank trees", _CONVERT),
)


def sniff(
    chunks: Iterator[str], source: str | Path, input_format: str | None
) -> tuple[bool, Iterator[str]]:
    """Whether the input is prose, and all its chunks again. Waits for no more than one row."""
    seen: list[str] = []
    is_conll, others = _scan(split_lines(_recorded(chunks, seen)))
    if others:
        number, name = others[0][0], display_name(source)
        _refuse_foreign([line for _, line in others], name, number)
        if not is_conll and input_format is None:
            if is_text_file(source):
                return True, chain(seen, chunks)
            cause = f"{quote(others[0][1])} is not a row of CoNLL-2008, CoNLL-2009 or CoNLL-U"
            raise ImparError(cause, _FOR_PROSE, name, number)
    return False, chain(seen, chunks)


def is_text_file(source: str | Path) -> bool:
    """Whether its name allows an input to be prose."""
    return str(source).lower().endswith((".txt", ".txt.gz"))


def _recorded(chunks: Iterator[str], seen: list[str]) -> Iterator[str]:
    size = 0
    for chunk in chunks:
        seen.append(chunk)
        yield chunk
        if (size := size + len(chunk)) > MAX_BLOCK:
            return


def _scan(lines: Iterator[str]) -> tuple[bool, list[tuple[int, str]]]:
    """Whether there is a sign of CoNLL, and the other lines before the first row."""
    others: list[tuple[int, str]] = []
    is_conll, size = False, 0
    for number, line in enumerate(islice(lines, _MOST_LINES), 1):
        line = line[:_ENOUGH].strip()
        if not line or is_log_line(line):
            continue
        if line.startswith("#") and not line.startswith("#begin document"):
            is_conll = is_conll or bool(_CONLL_COMMENT.match(line))
        elif (_ROW.match(line) or (not others and _FIRST_ROW.match(line))) and not tag_layout(line):
            return True, others
        else:
            others.append((number, line))
            if (size := size + len(line)) > _ENOUGH:
                break
    return is_conll, others


def _refuse_foreign(lines: list[str], source: str, line: int) -> None:
    for pattern, name, remedy in _FOREIGN:
        if re.match(pattern, "\n".join(lines)):
            raise ImparError(f"this is {name}", remedy, source, line)
    if lines[0].startswith("%%#DOC") or tag_layout(lines[0]):
        remedy = "name the parsed file as the input, and this one with --tags"
        raise ImparError("these are SuperSenseTagger tags, without a parse", remedy, source, line)
