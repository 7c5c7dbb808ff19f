"""Text without a parse: prose, Markdown, HTML, or a tokenised sentence a line. See docs/text.md."""

import re
from collections.abc import Iterator
from itertools import islice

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

    named = reading.options.input_format
    if named == "text":
        return read_plain(split_lines(reading.chunks()))
    if named == "markdown" or (named != "html" and reading.source.suffix in MARKDOWN.suffixes):
        return read_markdown(_whole(reading), reading.place)
    start = _start(reading)
    if named == "html" or _is_page(reading) or _BLOCK_TAG.match(start):
        return read_html(_whole(reading), reading.place)
    # Markdown takes in the stray tags and entities of scraped text, and keeps its paragraphs.
    if MARKDOWN_SIGN.search(start) or HTML_SIGN.search(start):
        return read_markdown(_whole(reading), reading.place, is_guess=True)
    return read_plain(split_lines(reading.chunks()))


def _whole(reading: Reading) -> str:
    chunks, size = [], 0
    for chunk in reading.chunks():
        chunks.append(chunk)
        if (size := size + len(chunk)) > MAX_MARKUP:
            cause = f"this Markdown or HTML is past the limit of {MAX_MARKUP:,} characters"
            remedy = "split it, or read it as plain text with --input-format text"
            raise ImparError(cause, remedy, reading.place)
    return "".join(chunks)


def _read_tokens(reading: Reading) -> Iterator[Document]:
    from impar.readers.text.tokens import read_tokens

    key = DocumentKey(1, reading.name)
    sentences = read_tokens(split_lines(reading.chunks()), reading.place)
    return reading.documents(Entry(key, sentence, None) for sentence in sentences)


TOKENS = Format(("tokens",), lambda _: False, _read_tokens, max_line=MAX_TEXT_LINE)
TEXT = Format(
    ("text",),
    lambda reading: reading.source.suffix in TEXT.suffixes,
    _read_prose,
    max_line=MAX_TEXT_LINE,
    suffixes=(".txt",),
)
MARKDOWN = Format(
    ("markdown",),
    lambda reading: reading.source.suffix in MARKDOWN.suffixes,
    _read_prose,
    max_line=MAX_MARKUP,
    suffixes=(".md", ".markdown"),
)
HTML = Format(
    ("html",), _is_page, _read_prose, max_line=MAX_MARKUP, suffixes=(".html", ".htm", ".xhtml")
)
