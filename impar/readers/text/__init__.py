"""Text without a parse: prose, Markdown, HTML, or a tokenised sentence a line. See docs/text.md."""

from collections.abc import Iterator

from impar.choices import Markup
from impar.documents import Document, Segment
from impar.errors import ImparError
from impar.files.decoding import split_lines
from impar.files.limits import MAX_MARKUP, MAX_TEXT_LINE
from impar.files.sources import Source, StringSource
from impar.readers.entries import DocumentKey, PlacedSentence
from impar.readers.options import ReadOptions
from impar.readers.reading import Format, Reading


def markup_of(source: Source, options: ReadOptions) -> Markup | None:
    """What an option says, or else the extension. The content has no say."""
    named = options.input_format
    if named == "markdown":
        return "markdown"
    if named == "html":
        return "html"
    if named or options.markup:
        return options.markup
    if source.suffix in MARKDOWN.suffixes:
        return "markdown"
    return "html" if source.suffix in HTML.suffixes else None


def _read_prose(reading: Reading) -> Iterator[Document]:
    """A fault in the markup is raised before the document, so that a collection can skip it."""
    date = reading.source.date if isinstance(reading.source, StringSource) else ""
    yield Document(reading.name, iter(()), _segments(reading), date=date)


def _segments(reading: Reading) -> Iterator[Segment]:
    from impar.readers.text.markdown import read_markdown
    from impar.readers.text.plain import read_plain
    from impar.readers.text.web_page import read_html

    markup = markup_of(reading.source, reading.options)
    if markup is None:
        return read_plain(split_lines(reading.chunks()))
    text = _up_to(MAX_MARKUP, reading.chunks())
    if len(text) > MAX_MARKUP:
        cause = f"this Markdown or HTML is past the limit of {MAX_MARKUP:,} characters"
        remedy = "split it, or read it as plain text with --input-format text"
        raise ImparError(cause, remedy, reading.place)
    return (read_html if markup == "html" else read_markdown)(text, reading.place)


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
    return reading.documents(PlacedSentence(key, sentence, None) for sentence in sentences)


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
HTML: Format = Format(
    ("html",),
    lambda reading: reading.source.suffix in HTML.suffixes,
    _read_prose,
    max_line=MAX_MARKUP,
    suffixes=(".html", ".htm", ".xhtml"),
)
