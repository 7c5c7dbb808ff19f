"""The prose of a Markdown file. Its parser, unlike most, says where each piece of text lies."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from impar.documents import Segment
from impar.errors import missing_extra
from impar.readers.text.segments import standing_for, verbatim
from impar.readers.text.web_page import WebPage

_INLINE = ("Emphasis", "Strong", "Strikethrough", "Link", "Image")
_UNREAD = ("CodeBlock", "MetadataBlock", "Strikethrough", "Image")
_LONE_RETURN = re.compile(r"\r(?!\n)")


def read_markdown(text: str, source: str) -> Iterator[Segment]:
    page = WebPage(text, source)
    for event, start, end in _events(text):
        kind, content = _named(event)
        element = _named(content)[0] if kind in ("Start", "End") else None
        element = "blockquote" if element == "BlockQuote" else element
        if element and element not in _INLINE:
            page.end_block()
        if element == "HtmlBlock":
            if kind == "Start":
                page.add_html(start, end)
        elif element and kind == "Start":
            # The parser also sees front matter between two rules further down.
            is_prose = element == "MetadataBlock" and start > 1
            page.enter(element, element in _UNREAD and not is_prose)
        elif element:
            page.leave(element)
        elif kind == "InlineHtml":
            page.add_html(start, end)
        elif visible := _visible(kind, content, text[start:end], start):
            page.add_text(visible)
    return page.segments()


def _visible(kind: str, content: str, written: str, start: int) -> Segment | None:
    end = start + len(written)
    if kind == "Text":
        return verbatim(written, start) if content == written else standing_for(content, start, end)
    if kind == "Code":
        return verbatim(written.strip("`"), end - len(written.lstrip("`")))
    return standing_for("\n", start, end) if kind in ("SoftBreak", "HardBreak") else None


def _events(text: str) -> Iterator[tuple[Any, int, int]]:
    """The parser's events, each with its place in characters."""
    try:
        from pyromark import Options, events_with_range
    except ImportError:
        raise missing_extra("reading Markdown", "text") from None
    options = (
        Options.ENABLE_TABLES
        | Options.ENABLE_FOOTNOTES
        | Options.ENABLE_STRIKETHROUGH
        | Options.ENABLE_TASKLISTS
        | Options.ENABLE_GFM
        | Options.ENABLE_HEADING_ATTRIBUTES
        | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    )
    first = int(text.startswith("\ufeff"))
    text = _LONE_RETURN.sub("\n", text[first:])
    byte_starts = array("q", accumulate(map(len, map(str.encode, text)), initial=0))
    for event, place in events_with_range(text, options=options):
        start, end = (bisect_left(byte_starts, byte) for byte in (place["start"], place["end"]))
        yield event, first + start, first + end


def _named(value: Any) -> tuple[str, Any]:
    """An event or a tag is a name, or a mapping from its name to its content."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))
