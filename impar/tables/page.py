"""A table as one page without scripts. Under each row stand its sentences, to which cells link."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from html import escape
from itertools import pairwise
from string import Template
from typing import NamedTuple

from impar.resources import RESOURCES
from impar.tables.evidence import Evidence
from impar.tables.output import VERSION
from impar.tables.rows import Row
from impar.tables.schema import Schema
from impar.version import __version__

_COLOURS = 5  # in page.css
_OTHER_COLUMNS = 4  # document, status, time and confidence


class _Mark(NamedTuple):
    evidence: Evidence
    style: str
    anchor: str = ""


def frame(schema: Schema) -> tuple[str, str]:
    """What stands before the rows, and after them."""
    style = (RESOURCES / "tables/page.css").read_text(encoding="utf-8")
    own = (
        f'<th scope="col" class="{_colour(number)}">{escape(column)}</th>'
        for number, column in enumerate(schema.columns)
    )
    page = Template((RESOURCES / "tables/page.html").read_text(encoding="utf-8")).substitute(
        version=__version__,
        format_version=VERSION,
        title=escape(schema.table),
        columns="".join(own),
        style=style,
        style_hash=f"sha256-{b64encode(sha256(style.encode()).digest()).decode()}",
    )
    header, footer = page.split("<!-- rows -->\n")
    return header, footer


def render(row: Row, number: int, schema: Schema) -> str:
    """The `number`th row of its document."""
    prefix = f"r{sha256(ascii(row.document).encode()).hexdigest()[:12]}-{number}"
    marks = [_Mark(mention, "mention") for mention in row.mentions]
    cells = [f'<td class="document">{escape(row.document)}</td>', f"<td>{row.status}</td>"]
    for position, column in enumerate(schema.columns):
        if (cell := row.cells.get(column)) is None:
            cells.append("<td></td>")
            continue
        marks.append(_Mark(cell.evidence, _colour(position), f"{prefix}-{position}"))
        note = f"{cell.origin}, confidence {cell.confidence:.2f}"
        cells.append(f"<td>{_link(cell.value.text, marks[-1], note)}</td>")
    time = ""
    if row.time:
        marks.append(_Mark(row.time[1], "time", f"{prefix}-time"))
        time = _link(row.time[0], marks[-1], "as written")
        time += f" <time>{row.date}</time>" if row.date else ""
    cells += [f"<td>{time}</td>", f'<td class="number">{row.confidence:.2f}</td>']
    span = len(schema.columns) + _OTHER_COLUMNS - 1
    text = "".join(_paragraphs(row, marks))
    return (
        f"<tbody>\n<tr>{''.join(cells)}</tr>\n"
        f'<tr class="evidence"><td></td><td colspan="{span}">{text}</td></tr>\n</tbody>\n'
    )


def _colour(column: int) -> str:
    return f"column-{column % _COLOURS}"


def _link(text: str, mark: _Mark, note: str) -> str:
    return f'<a class="{mark.style}" href="#{mark.anchor}" title="{note}">{escape(text)}</a>'


def _paragraphs(row: Row, marks: Sequence[_Mark]) -> Iterator[str]:
    by_sentence = defaultdict(list)
    for mark in marks:
        by_sentence[mark.evidence.sentence].append(mark)
    for number, text in row.sentences.items():
        placed = []
        for mark in by_sentence[number]:
            words = mark.evidence.text
            start = (mark.evidence.in_sentence or (text.find(words), 0))[0]
            if start < 0 or text[start : start + len(words)] != words:
                # The records do not quote this sentence, so the words stand by themselves.
                text += " \u2026 " if text else ""
                start, text = len(text), text + words
            placed.append((start, start + len(words), mark))
        yield f'<p><span class="sentence">{number}</span> {_marked(text, placed)}</p>'


def _marked(text: str, placed: Sequence[tuple[int, int, _Mark]]) -> str:
    """Marks may cross, so the text is cut at every edge, and each piece is marked apart."""
    edges = sorted({0, len(text), *(edge for start, end, _ in placed for edge in (start, end))})
    pieces = []
    for left, right in pairwise(edges):
        piece = escape(text[left:right])
        for start, end, mark in placed:
            if start <= left < end:
                anchor = f' id="{mark.anchor}"' if mark.anchor and start == left else ""
                piece = f'<mark class="{mark.style}"{anchor}>{piece}</mark>'
        pieces.append(piece)
    return "".join(pieces)
