"""A source is a name and a way to open it: a path, stdin, a string and a table's row are alike."""

# ruff: noqa: PTH110, PTH112, PTH113 (Path's tests raise where a folder is unreadable)

import io
import os
import re
import sys
from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, cast

from impar.errors import ImparError

_EXTENSIONS = re.compile(r"(?<=.)(\.[A-Za-z][A-Za-z0-9]*)+$")
_NOT_A_CHARACTER = re.compile("[\0\ud800-\udfff]")


class Source(ABC):
    """Something to read. As a string, it is what messages call it."""

    encoding: ClassVar[str | None] = None  # of its bytes, unless that is for the user to say
    is_part: ClassVar[bool] = False  # of an input, so that it says nothing about the whole

    @abstractmethod
    def __str__(self) -> str: ...

    @abstractmethod
    def open(self) -> AbstractContextManager[io.BufferedIOBase]:
        """Its bytes, from the start."""

    @property
    @abstractmethod
    def document(self) -> str:
        """The name of a document in it that does not name itself."""

    @property
    @abstractmethod
    def suffix(self) -> str:
        """The kind of file that it passes for, such as ".txt": in lower case, and never ".gz"."""

    @property
    def is_pipe(self) -> bool:
        """Whether it can be read only once, and may keep its reader waiting."""
        return False


@dataclass(frozen=True)
class PathSource(Source):
    """A file, a pipe, or stdin for "-"."""

    path: str | Path
    folder: Path | None = None  # the one that the user named, if the file was found in it

    def __str__(self) -> str:
        return "<stdin>" if self.path == "-" else str(self.path)

    def open(self) -> AbstractContextManager[io.BufferedIOBase]:
        if self.path != "-":
            return Path(self.path).open("rb")
        if sys.stdin is None:
            raise OSError("it is closed")
        return nullcontext(cast("io.BufferedIOBase", sys.stdin.buffer))

    @property
    def document(self) -> str:
        # A number, as in report.2024.conll, is no extension.
        return "stdin" if self.path == "-" else _EXTENSIONS.sub("", Path(self.path).name)

    @property
    def suffix(self) -> str:
        return Path(Path(self.path).name.lower().removesuffix(".gz")).suffix

    @property
    def is_pipe(self) -> bool:
        return self.folder is None and (self.path == "-" or is_special(self.path))


@dataclass(frozen=True)
class StringSource(Source):
    """One document's text, which offsets index as it is, with any byte-order mark."""

    text: str = field(repr=False)
    name: str  # the document's
    place: str = ""  # where it came from, if messages can say more than its name
    date: str = ""  # on which it was written

    encoding = "utf-8"

    def __str__(self) -> str:
        return self.place or f"<{self.name}>"

    def open(self) -> io.BytesIO:
        if odd := _NOT_A_CHARACTER.search(self.text):
            cause = f"the text has U+{ord(odd[0]):04X}, which is no character, at {odd.start():,}"
            raise ImparError(cause, "remove it, or check how the text was decoded", str(self))
        return io.BytesIO(self.text.encode())

    @property
    def document(self) -> str:
        return self.name

    @property
    def suffix(self) -> str:
        return ".txt"


def as_source(source: Source | str | Path) -> Source:
    """A string is taken for a path, or for stdin if it is "-"."""
    return source if isinstance(source, Source) else PathSource(source)


def is_special(path: str | Path) -> bool:
    """Whether it is a pipe, a device or a socket."""
    return not (os.path.isfile(path) or os.path.isdir(path)) and os.path.exists(path)
