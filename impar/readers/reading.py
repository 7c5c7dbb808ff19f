"""What a format must provide, and what it is given: one input that is being read."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, groupby, islice
from operator import attrgetter
from pathlib import Path

from impar.documents import Document
from impar.errors import ImparError
from impar.files.decoding import decoded, limit_lines, split_lines
from impar.files.limits import MAX_BLOCK, MAX_LINE
from impar.files.sources import Source, StringSource
from impar.readers.conll.mate_log import is_log_line
from impar.readers.entries import PlacedSentence
from impar.readers.options import ReadOptions
from impar.readers.tags.alignment import with_tags

GLANCE = 10_000  # characters of a line that the test of a format sees
_MOST_LINES = 50_000  # with comments and blank lines


class Reading:
    """An input and its options. Formats may look at its start before one of them reads it."""

    def __init__(
        self,
        source: Source,
        options: ReadOptions,
        on_skip: Callable[[ImparError], None],
        max_line: int = MAX_LINE,
    ) -> None:
        self.source = source
        self.options = options
        self.on_skip = on_skip
        self.place = str(source)  # for messages
        self.name = source.document  # for a document that has none of its own
        self.max_line = max_line  # the format's own, once that is known
        self._unseen = decoded(source, options.encoding)
        self._seen: list[str] = []
        self._opening: list[tuple[int, str]] = []
        self._unopened = _telling_lines(self._seen, self._unseen)

    def opening(self) -> Iterator[tuple[int, str]]:
        """The first lines that say something, numbered and stripped. Reads only what is taken."""
        for position in count():
            if position == len(self._opening):
                if (found := next(self._unopened, None)) is None:
                    return
                self._opening.append(found)
            yield self._opening[position]

    @cached_property
    def first_line(self) -> tuple[int, str]:
        """The first line of the opening that is no comment, or an empty one."""
        return next((found for found in self.opening() if not is_comment(found[1])), (1, ""))

    def chunks(self) -> Iterator[str]:
        """The whole text, from its start. It can be taken once."""
        return limit_lines(chain(self._seen, self._unseen), self.max_line, self.place)

    def check_opening(self) -> None:
        """Refuse an overlong line in what has been looked at."""
        deque(limit_lines(self._seen, self.max_line, self.place), maxlen=0)

    def documents(
        self, entries: Iterable[PlacedSentence], only_verbs: bool = False
    ) -> Iterator[Document]:
        """The sentences in their documents, with any `--tags`. No sentences make an empty one."""
        if (tags := self.options.tags) is not None:
            entries = with_tags(entries, Path(tags), self.source, self.options.encoding)
        key = None
        for key, group in groupby(entries, attrgetter("document")):
            sentences = filter(None, map(attrgetter("sentence"), group))
            yield Document(key.name, sentences, marks_only_verbs=only_verbs)
        if key is None:
            yield Document(self.name, iter(()))


def _telling_lines(seen: list[str], unseen: Iterator[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(islice(split_lines(_recorded(unseen, seen)), _MOST_LINES), 1):
        if (line := line[:GLANCE].strip()) and not is_log_line(line):
            yield number, line


def _recorded(chunks: Iterator[str], seen: list[str]) -> Iterator[str]:
    size = 0
    while size <= MAX_BLOCK and (chunk := next(chunks, None)) is not None:
        seen.append(chunk)
        size += len(chunk)
        yield chunk


def _one_document(reading: Reading) -> list[str]:
    return [reading.name]


@dataclass(frozen=True)
class Format:
    """A kind of input. List it in `registry.FORMATS`, and its names in `choices.InputFormat`."""

    names: tuple[str, ...]  # the values of --input-format that choose it
    recognises: Callable[[Reading], bool]  # takes no more of the opening than it needs
    read: Callable[[Reading], Iterator[Document]]
    document_names: Callable[[Reading], list[str]] = _one_document  # those of `read`, but quickly
    max_line: int = MAX_LINE
    suffixes: tuple[str, ...] = ()
    texts: Callable[[Reading], Iterator[StringSource]] | None = None  # a collection's records


def is_comment(line: str) -> bool:
    return line.startswith("#")
