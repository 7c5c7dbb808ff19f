"""From a path, or "-", to text that comes out as it arrives."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from typing import cast

from impar.errors import ImparError
from impar.files.limits import MAX_LINE

_CHUNK = 1 << 16  # bytes; less than MAX_LINE, so that a line that is too long spans chunks
_LINE_END = re.compile(r"[\r\n]|\Z")
_BINARY_REMEDY = "unpack an archive first, name a gzip file *.gz, or give UTF-16 --encoding utf-16"


class NotTextError(ImparError):
    """Its remedy names --encoding, so a caller without that option must give its own."""


def display_name(source: str | Path) -> str:
    """What messages call an input."""
    return "<stdin>" if source == "-" else str(source)


def read_lines(source: str | Path, encoding: str = "utf-8") -> Iterator[tuple[int, str]]:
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


def read_chunks(source: str | Path, encoding: str, max_line: int = MAX_LINE) -> Iterator[str]:
    """The text in pieces of any length, with no byte-order mark, no NUL and no overlong line."""
    name = display_name(source)
    codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
    line, line_length = 1, 0
    try:
        with _open(source) as stream:
            pieces = iter(partial(stream.read1, _CHUNK), b"")
            for chunk in codecs.iterdecode(pieces, codec):
                if "\0" in chunk:
                    line += chunk.count("\n", 0, chunk.index("\0"))
                    raise NotTextError("this is binary data, not text", _BINARY_REMEDY, name, line)
                first_end = cast("re.Match[str]", _LINE_END.search(chunk)).start()
                line_length += first_end
                if line_length > max_line:
                    cause = f"this line is past the limit of {max_line:,} characters"
                    raise ImparError(cause, "break it into shorter lines", name, line)
                if first_end < len(chunk):
                    line_length = len(chunk) - 1 - max(chunk.rfind("\n"), chunk.rfind("\r"))
                line += chunk.count("\n")
                yield chunk
    except UnicodeError as error:
        raise _decoding_error(error, encoding, name, line) from None
    except EOFError:
        raise ImparError("the gzip data is cut short", "fetch it again", name, line) from None
    except (gzip.BadGzipFile, zlib.error) as error:
        cause = f"this is not sound gzip data ({error})"
        raise ImparError(cause, "fetch it again, or drop .gz from its name", name) from None
    except OSError as error:
        cause = f"cannot be read ({error.strerror or error})"
        raise ImparError(cause, "check the path and its permissions", name) from None


def _open(source: str | Path) -> AbstractContextManager[io.BufferedIOBase]:
    if source == "-":
        if sys.stdin is None:
            raise OSError("it is closed")
        return nullcontext(cast("io.BufferedIOBase", sys.stdin.buffer))
    path = Path(source)
    return gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb")


def _decoding_error(error: UnicodeError, encoding: str, name: str, line: int) -> ImparError:
    remedy = "name its encoding, as in --encoding cp1252 or --encoding utf-16"
    if not isinstance(error, UnicodeDecodeError):
        return NotTextError(f"this is not {encoding} text ({error})", remedy, name, line)
    line += error.object[: error.start].decode(encoding, "replace").count("\n")
    byte = error.object[error.start]
    cause = f"the byte 0x{byte:02x} is not {encoding} text: binary data, or another encoding"
    return NotTextError(cause, remedy, name, line)
