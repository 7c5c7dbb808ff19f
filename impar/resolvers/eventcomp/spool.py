"""Scripts that wait on disk, so that a corpus is parsed once and never has to fit in memory."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import IO

from impar.resolvers.eventcomp.script import Event, Mention, Script


@dataclass(frozen=True)
class Spool:
    """Can be read any number of times, by one reader at a time."""

    _stream: IO[str]
    _count: int

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Script]:
        self._stream.seek(0)
        for name, rows, mentions, has_coreference in map(json.loads, self._stream):
            events = [Event(*row) for row in rows]
            yield Script(name, events, [Mention(*row) for row in mentions], has_coreference)


@contextmanager
def spooled(scripts: Iterable[Script]) -> Iterator[Spool]:
    with TemporaryFile("w+") as stream:
        count = 0
        for script in scripts:
            row = [script.name, script.events, script.mentions, script.has_coreference]
            print(json.dumps(row), file=stream)
            count += 1
        yield Spool(stream, count)
