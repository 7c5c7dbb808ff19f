"""Text without a parse: prose, or one tokenised sentence a line. See docs/text.md."""

from collections.abc import Iterator

from impar.files.decoding import split_lines
from impar.files.limits import MAX_TEXT_LINE
from impar.readers.entries import DocumentKey, Entry
from impar.readers.reading import Format, Reading
from impar.readers.text.plain import read_plain
from impar.readers.text.tokens import read_tokens
from impar.records import Document


def _read_prose(reading: Reading) -> Iterator[Document]:
    yield Document(reading.name, iter(()), read_plain(split_lines(reading.chunks())))


def _read_tokens(reading: Reading) -> Iterator[Document]:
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
