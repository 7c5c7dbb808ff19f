"""Plain prose, in which only the layout says where a sentence must start."""

import re
from collections.abc import Iterable, Iterator

from impar.records import Passage

_LIST_ITEM = re.compile(r"\s*(?:[*•-]|\d{1,2}[.)])\s+(?=[A-Z])")
_INVISIBLE = str.maketrans("\u200b\ufeff", "  ")


def read_plain(lines: Iterable[str]) -> Iterator[Passage]:
    offset, previous = 0, ""
    for line in lines:
        text, end = line.translate(_INVISIBLE), offset + len(line)
        starts, ends = range(offset, end), range(offset + 1, end + 1)
        if item := _LIST_ITEM.match(line):
            cut = item.end()
            yield Passage(text[:cut], starts[:cut], ends[:cut], True)
            yield Passage(text[cut:], starts[cut:], ends[cut:], False)
        elif line.strip():
            yield Passage(text, starts, ends, _opens_paragraph(previous, line) or None)
        offset, previous = end, line


def _opens_paragraph(previous: str, line: str) -> bool:
    """Whether `line` follows a blank line or a heading. Any other line break is a wrap."""
    before, after = previous.strip(), line.strip()
    return not before or (2 * len(before) < len(after) and after[0].isupper())
