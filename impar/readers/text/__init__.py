"""Text without a parse: prose, Markdown, HTML, or a tokenised sentence a line. See docs/text.md."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from impar.errors import ImparError
from impar.files.decoding import split_lines
from impar.files.limits import MAX_MARKUP, MAX_TEXT_LINE
from impar.readers.entries import DocumentKey, Entry
from impar.readers.reading import Format, Reading
from impar.records import Document, Passage

# Signs that plain prose all but never has.
HTML_SIGN = re.compile(r"(?i)<br ?/?>|</(?:p|div|span|a|b|i|em|strong|li|h\d)>|&(?:amp|quot|#\d+);")
MARKDOWN_SIGN = re.compile(
    r"""(?<![\w*]) \*\* \w [^*\n]{0,200} (?<=\S) \*\*
    | \[ [^][\n]{1,200} \] \( (?: https?: | [./\#] )
    | ^ ``` | ^ \#{1,6} \  \w""",
    re.MULTILINE | re.VERBOSE,
)
_PAGE = re.compile(
    r"(?is)(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*){0,9}<(?:!doctype\s+html|html|body)\b"
)
_BLOCK_TAG = re.compile(r"(?i)<(?:p|div|article|section|h\d|ul|ol|table|blockquote)[\s>]")
_GLANCE = 100  # lines in which markup is looked for


def _is_page(reading: Reading) -> bool:
    if reading.source.suffix in HTML.suffixes:
        return True
    return reading.first_line[1].startswith("<") and bool(_PAGE.match(_start(reading)))


def _start(reading: Reading) -> str:
    return "\n".join(line for _, line in islice(reading.opening(), _GLANCE))


def _read_prose(reading: Reading) -> Iterator[Document]:
    yield Document(reading.name, iter(()), _passages(reading))


def _passages(reading: Reading) -> Iterator[Passage]:
    from impar.readers.text.markdown import read_markdown
    from impar.readers.text.plain import read_plain
    from impar.readers.text.web_page import read_html

    chosen = reading.options.input_format or _named_markup(reading)
    markup = chosen or _guessed_markup(_start(reading))
    chunks = reading.chunks()
    if markup != "text":
        text = _up_to(MAX_MARKUP, chunks)
        if len(text) <= MAX_MARKUP:
            if markup == "html":
                return read_html(text, reading.place)
            return read_markdown(text, reading.place, is_guess=not chosen)
        if chosen:
            cause = f"this Markdown or HTML is past the limit of {MAX_MARKUP:,} characters"
            remedy = "split it, or read it as plain text with --input-format text"
            raise ImparError(cause, remedy, reading.place)
        chunks = chain([text], chunks)
    return read_plain(split_lines(chunks))


def _named_markup(reading: Reading) -> str | None:
    if reading.source.suffix in MARKDOWN.suffixes:
        return "markdown"
    return "html" if _is_page(reading) else None


def _guessed_markup(start: str) -> str:
    if _BLOCK_TAG.match(start):
        return "html"
    # Markdown takes in the stray tags and entities of scraped text, and keeps its paragraphs.
    return "markdown" if MARKDOWN_SIGN.search(start) or HTML_SIGN.search(start) else "text"


def _up_to(limit: int, chunks: Iterator[str]) -> str:
    """The whole text, or enough of it to pass the limit."""
    taken, size = [], 0
    while size <= limit and (chunk := next(chunks, None)) is not None:
        taken.append(chunk)
        size += len(chunk)
    return "".join(taken)


def _read_tokens(reading: Reading) -> Iterator[Document]:
    from impar.readers.text.tokens import read_tokens

    key = DocumentKey(1, reading.name)
    sentences = read_tokens(split_lines(reading.chunks()), reading.place)
    return reading.documents(Entry(key, sentence, None) for sentence in sentences)


TOKENS = Format(("tokens",), lambda _: False, _read_tokens, max_line=MAX_TEXT_LINE)
TEXT: Format = Format(
    ("text",),
    lambda reading: reading.source.suffix in TEXT.suffixes,
    _read_prose,
    max_line=MAX_TEXT_LINE,
    suffixes=(".txt",),
)
MARKDOWN: Format = Format(
    ("markdown",),
    lambda reading: reading.source.suffix in MARKDOWN.suffixes,
    _read_prose,
    max_line=MAX_MARKUP,
    suffixes=(".md", ".markdown"),
)
HTML = Format(
    ("html",), _is_page, _read_prose, max_line=MAX_MARKUP, suffixes=(".html", ".htm", ".xhtml")
)
