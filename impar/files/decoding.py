"""From a source to text that comes out as it arrives."""

import codecs
import gzip
import io
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import cast

from impar.errors import ImparError
from impar.files.limits import MAX_LINE
from impar.files.sources import Source, as_source

_CHUNK = 1 << 16  # bytes; less than MAX_LINE, so that a line that is too long spans chunks
_LINE_END = re.compile(r"[\r\n]|\Z")
_BINARY_REMEDY = "remove it, unpack an archive first, or give UTF-16 --encoding utf-16"
_GZIP = b"\x1f\x8b"
_EXPORT = "save it as plain text, or a table as CSV"
_UNPACK = "unpack it first; of compressed files, impar reads only gzip"
# How the files start that users take for text. Each would fail later, for a less telling cause.
_NOT_TEXT = {
    b"%PDF-": ("a PDF file", "extract its text, as with pdftotext"),
    b"{\\rtf": ("an RTF file", _EXPORT),
    b"PK\3\4": ("a Word or Excel file, or another zip archive", f"unpack it, or {_EXPORT}"),
    b"\xd0\xcf\x11\xe0": ("an old Word or Excel file", _EXPORT),
    b"PAR1\x15": ("a Parquet table", "save it as JSON lines or CSV"),
    b"\xfd7zXZ": ("xz data", _UNPACK),
    b"BZh91AY": ("bzip2 data", _UNPACK),
    b"\x28\xb5\x2f\xfd": ("zstd data", _UNPACK),
}


class NotTextError(ImparError):
    """Its remedy names --encoding, so a caller without that option must give its own."""


def display_name(source: Source | str | Path) -> str:
    """What messages call an input."""
    return str(as_source(source))


def read_lines(source: Source | str | Path, encoding: str = "utf-8") -> Iterator[tuple[int, str]]:
    """The lines without their ends, numbered from 1."""
    lines = split_lines(read_chunks(source, encoding))
    return enumerate((line.rstrip("\r\n") for line in lines), 1)


def split_lines(chunks: Iterable[str]) -> Iterator[str]:
    """The lines with their ends as they are."""
    pieces: list[str] = []
    for chunk in chunks:
        pieces.append(chunk)
        if "\n" in chunk or "\r" in chunk:
            lines = io.StringIO("".join(pieces), newline="").readlines()
            pieces = [] if lines[-1].endswith("\n") else [lines.pop()]
            yield from lines
    # What is left may still hold a carriage return, which waited for a line feed.
    yield from io.StringIO("".join(pieces), newline="")


def read_chunks(
    source: Source | str | Path, encoding: str, max_line: int = MAX_LINE
) -> Iterator[str]:
    """The text in pieces of any length, with no byte-order mark, no NUL and no overlong line."""
    source = as_source(source)
    return limit_lines(decoded(source, encoding), max_line, str(source))


def limit_lines(chunks: Iterable[str], max_line: int, name: str) -> Iterator[str]:
    """The same chunks, up to a line that is too long."""
    line, length = 1, 0
    for chunk in chunks:
        first_end = cast("re.Match[str]", _LINE_END.search(chunk)).start()
        length += first_end
        if length > max_line:
            cause = f"this line is past the limit of {max_line:,} characters"
            raise ImparError(cause, "break it into shorter lines", name, line)
        if first_end < len(chunk):
            length = len(chunk) - 1 - max(chunk.rfind("\n"), chunk.rfind("\r"))
        line += chunk.count("\n")
        yield chunk


def decoded(source: Source, encoding: str) -> Iterator[str]:
    """The text as `read_chunks` gives it, but with lines of any length."""
    name, line = str(source), 1
    codec = source.encoding or (
        "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    )
    try:
        with source.open() as stream:
            for chunk in codecs.iterdecode(_pieces(stream, name), codec):
                if "\0" in chunk:
                    line += chunk.count("\n", 0, chunk.index("\0"))
                    cause = "this line has a NUL character, as binary data has and text has not"
                    raise NotTextError(cause, _BINARY_REMEDY, name, line)
                line += chunk.count("\n")
                yield chunk
    except UnicodeError as error:
        raise _decoding_error(error, encoding, name, line) from None
    except EOFError:
        raise ImparError("the gzip data is cut short", "fetch it again", name, line) from None
    except (gzip.BadGzipFile, zlib.error) as error:
        cause = f"this is not sound gzip data ({error})"
        raise ImparError(cause, "fetch it again", name) from None
    except OSError as error:
        cause = f"cannot be read ({error.strerror or error})"
        raise ImparError(cause, "check the path and its permissions", name) from None


def _pieces(stream: io.BufferedIOBase, name: str) -> Iterator[bytes]:
    """The bytes as they arrive, unpacked if they are gzip data under whatever name."""
    if isinstance(stream, io.BufferedReader) and stream.peek().startswith(_GZIP):
        stream = gzip.GzipFile(fileobj=stream)
    first = stream.read1(_CHUNK)
    for start, (kind, remedy) in _NOT_TEXT.items():
        if first.startswith(start):
            raise ImparError(f"this is {kind}", remedy, name)
    if first:  # At a terminal, reading on would wait for a second Ctrl-D.
        yield first
        yield from iter(partial(stream.read1, _CHUNK), b"")


def _decoding_error(error: UnicodeError, encoding: str, name: str, line: int) -> ImparError:
    remedy = "name its encoding, as in --encoding cp1252 or --encoding utf-16"
    if not isinstance(error, UnicodeDecodeError):
        return NotTextError(f"this is not {encoding} text ({error})", remedy, name, line)
    line += error.object[: error.start].decode(encoding, "replace").count("\n")
    byte = error.object[error.start]
    cause = f"the byte 0x{byte:02x} is not {encoding} text: binary data, or another encoding"
    return NotTextError(cause, remedy, name, line)
