"""The prose that a browser would show of a page of HTML."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from html.parser import HTMLParser

from impar.documents import Segment
from impar.errors import ImparError
from impar.readers.text.plain import segments_of
from impar.readers.text.segments import join, lines_of, standing_for, substitute, verbatim
from impar.resources import load_yaml

_ENTITY = re.compile(r"&#?\w{1,32};?")
_WHITE_SPACE = re.compile(r"[ \t\r\n\f]+")
_NOT_DISPLAYED = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_RAISE = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LAST_TAG = "<wbr>"  # It shows nothing, and makes the parser give up the text before it.


def read_html(text: str, source: str) -> Iterator[Segment]:
    page = WebPage(text, source)
    if (line := page.add_html(0, len(text))) is not None:
        cause = "a tag, comment or script that opens here is never closed"
        raise ImparError(cause, "close it, or save the whole page again", source, line)
    return page.segments()


class WebPage(HTMLParser):
    """Gathers the visible text of a source, block by block."""

    def __init__(self, text: str, source: str) -> None:
        super().__init__()
        self._text, self._source = text, source
        self._blocks: list[tuple[Segment, int]] = []  # each with its depth of quotation
        self._parts: list[Segment] = []  # of the block that is open
        self._elements: list[tuple[str, bool]] = []  # those open, and whether each is unread
        self._open = Counter[str]()
        self._line_starts: list[int] = []  # of the HTML that is being added
        self._read, self._end = 0, 0  # how far it has been read, and where it ends

    def segments(self) -> Iterator[Segment]:
        self.end_block()
        for block, depth in self._blocks:
            yield from segments_of(lines_of(block), depth)

    def add_html(self, start: int, end: int) -> int | None:
        """Add a part of the source. Gives the line of anything in it that is never closed."""
        markup = self._text[start:end]
        self._line_starts = [start, *(start + each.end() for each in re.finditer("\n", markup))]
        self._read, self._end = start, end
        self.reset()
        try:
            self.feed(markup + _LAST_TAG)
        except (AssertionError, ValueError):  # as for "<![x", and for a number without an end
            line = self._text.count("\n", 0, self._position()) + 1
            raise ImparError("this is not sound HTML", "mend it", self._source, line) from None
        return self.getpos()[0] if self._position() < end else None

    def add_text(self, text: Segment) -> None:
        if not self._is_unread:
            is_raised = self._open["sup"]  # Raised digits are known for reference marks.
            self._parts.append(
                text._replace(text=text.text.translate(_RAISE)) if is_raised else text
            )

    def end_block(self) -> None:
        if any(part.text.strip() for part in self._parts):
            self._blocks.append((join(self._parts), self._open["blockquote"]))
        self._parts = []

    def enter(self, element: str, is_unread: bool) -> None:
        self._elements.append((element, is_unread or self._is_unread))
        self._open[element] += 1

    def leave(self, element: str) -> None:
        """Close an element, with all that was left open in it."""
        depth = self._open[element]
        while depth and self._open[element] == depth:
            self._open[self._elements.pop()[0]] -= 1

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _elements("optional ends") and self._elements and self._elements[-1][0] == tag:
            self.leave(tag)
        is_listing = tag == "code" and self._open["pre"] > 0
        is_unread = is_listing or tag in _elements("unread") or _is_hidden(tag, dict(attrs))
        if tag == "br":
            self.add_text(standing_for("\n", self._position(), self._position()))
        elif tag in _elements("blocks") and not self._is_unread:
            self.end_block()
        if tag not in _elements("void"):
            self.enter(tag, is_unread)

    def handle_endtag(self, tag: str) -> None:
        if tag in _elements("blocks") and not self._is_unread:
            self.end_block()
        self.leave(tag)

    def handle_data(self, data: str) -> None:
        # `data` has lost its places along with its entities, so the source is read again.
        start = self._position()
        if self._is_unread or not self._read <= start < self._end:
            return
        end = self._text.find("<", start + 1, self._end)
        self._read = self._end if end < 0 else end
        text = verbatim(self._text[start : self._read], start)
        text = substitute(text, _ENTITY, lambda entity: html.unescape(entity[0]))
        self.add_text(text if self._open["pre"] else substitute(text, _WHITE_SPACE, " "))

    @property
    def _is_unread(self) -> bool:
        return bool(self._elements) and self._elements[-1][1]

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column


def _is_hidden(tag: str, attributes: dict[str, str | None]) -> bool:
    """`aria-hidden` does not count: it hides only from screen readers, as behind a dialogue box."""
    if tag in ("html", "body"):  # A script shows these, once the page has loaded.
        return False
    return (
        attributes.get("hidden", "until-found") != "until-found"
        or attributes.get("role") in _elements("unread roles")
        or bool(_NOT_DISPLAYED.search(attributes.get("style") or ""))
    )


@cache
def _elements(kind: str) -> frozenset[str]:
    return frozenset(load_yaml("prose.yaml")["html"][kind].split())
