"""From a source to text that comes out as it arrives."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, cast

from impar.errors import ImparError
from impar.files.limits import MAX_LINE, MAX_TEXT_LINE
from impar.files.sources import Source, as_source

_CHUNK = 1 << 16  # characters; less than MAX_LINE, so only a chunk's last line can be too long
_GZIP = b"\x1f\x8b"
_NOT_TEXT = re.compile("[\0\udc80-\udcff]")  # NUL, or a byte as "surrogateescape" keeps it
_REMEDY = (
    "name its encoding, as in --encoding cp1252 or --encoding utf-16; "
    "save a PDF, Word or Excel file as text first, and unpack any archive but gzip"
)


class NotTextError(ImparError):
    """Its remedy names --encoding, so a caller without that option must give its own."""


class _Decoder(io.TextIOWrapper):
    def close(self) -> None:
        """The source closes its own stream, and leaves stdin open."""


def display_name(source: Source | str | Path) -> str:
    """What messages call an input."""
    return str(as_source(source))


def read_lines(source: Source | str | Path, encoding: str = "utf-8") -> Iterator[tuple[int, str]]:
    """The lines without their ends, numbered from 1."""
    lines = split_lines(read_chunks(source, encoding))
    return enumerate((line.rstrip("\r\n") for line in lines), 1)


def filled_lines(source: str | Path) -> Iterator[tuple[int, str]]:
    """Each line of a UTF-8 file that is not blank, stripped, with its number."""
    try:
        for number, line in read_lines(source):
            # Files that were joined keep the byte-order mark that each began with.
            if text := line.lstrip("\ufeff").strip():
                yield number, text
    except NotTextError as error:
        remedy = "save it as UTF-8 text"
        raise ImparError(error.cause, remedy, error.source, error.line) from None


def split_lines(chunks: Iterable[str]) -> Iterator[str]:
    """The lines with their ends as they are."""
    return (line for chunk in chunks for line in io.StringIO(chunk, newline=""))


def read_chunks(
    source: Source | str | Path, encoding: str, max_line: int = MAX_LINE
) -> Iterator[str]:
    """The text in runs of whole lines, with no byte-order mark, no NUL and no overlong line."""
    source = as_source(source)
    return limit_lines(decoded(source, encoding), max_line, str(source))


def limit_lines(chunks: Iterable[str], max_line: int, name: str) -> Iterator[str]:
    """The same chunks, up to a line that is too long."""
    line = 1
    for chunk in chunks:
        if len(chunk) > max_line:
            *above, last = split_lines([chunk])
            if len(last.rstrip("\r\n")) > max_line:
                cause = f"this line is past the limit of {max_line:,} characters"
                raise ImparError(cause, "break it into shorter lines", name, line + len(above))
        line += chunk.count("\n")
        yield chunk


def decoded(source: Source, encoding: str) -> Iterator[str]:
    """The text as `read_chunks` gives it, but for the check of the lines' length."""
    name, line = str(source), 1
    codec = source.encoding or (
        "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    )
    size = 0 if source.is_pipe else _CHUNK  # A pipe may not have more than a line yet.
    try:
        with source.open() as stream:
            text = _Decoder(_unpacked(stream), codec, "surrogateescape", newline="")
            while chunk := text.read(size) + text.readline(MAX_TEXT_LINE + len("\r\n")):
                if ("\0" in chunk or not chunk.isascii()) and (odd := _NOT_TEXT.search(chunk)):
                    byte = ord(odd[0]) & 0xFF
                    cause = f"the byte 0x{byte:02x} is not {encoding} text"
                    cause += ": binary data, or another encoding"
                    line += chunk.count("\n", 0, odd.start())
                    raise NotTextError(cause, _REMEDY, name, line)
                line += chunk.count("\n")
                yield chunk
    except UnicodeError as error:
        raise NotTextError(f"this is not {encoding} text ({error})", _REMEDY, name) from None
    except EOFError:
        raise ImparError("the gzip data is cut short", "fetch it again", name) from None
    except (gzip.BadGzipFile, zlib.error) as error:
        cause = f"this is not sound gzip data ({error})"
        raise ImparError(cause, "fetch it again", name) from None
    except OSError as error:
        cause = f"cannot be read ({error.strerror or error})"
        raise ImparError(cause, "check the path and its permissions", name) from None


def _unpacked(stream: io.BufferedIOBase) -> BinaryIO:
    # At a terminal, a look ahead would use up the Ctrl-D that ends an empty input.
    can_peek = isinstance(stream, io.BufferedReader) and not stream.isatty()
    is_packed = can_peek and cast("io.BufferedReader", stream).peek().startswith(_GZIP)
    return cast("BinaryIO", gzip.GzipFile(fileobj=stream) if is_packed else stream)
