"""Cuts a collection into small ones, which workers can read apart."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import replace

from impar.errors import ImparError
from impar.files.sources import Source, StringSource
from impar.readers.options import ReadOptions

# Large enough to outweigh the handing over, and small enough that all workers end together.
_CHARACTERS = 10_000


class Shard(StringSource):
    """Some records of a collection, as JSON lines. Messages call it what they call the whole."""

    is_part = True

    @staticmethod
    def options(options: ReadOptions) -> ReadOptions:
        """How a shard is read, if the whole is read with `options`."""
        return replace(
            options, input_format="jsonl", text_field="text", id_field="id", date_field="date"
        )


def shards_of(texts: Iterable[StringSource], whole: Source) -> Iterator[Shard]:
    """The texts in order. Those that precede an error come before it is raised."""
    lines: list[str] = []
    size = 0
    try:
        for text in texts:
            fields = {"id": text.name, "text": text.text, "date": text.date}
            lines.append(json.dumps(fields, ensure_ascii=False))
            if (size := size + len(lines[-1])) >= _CHARACTERS:
                yield Shard("\n".join(lines), whole.document, str(whole))
                lines, size = [], 0
    except ImparError:
        yield Shard("\n".join(lines), whole.document, str(whole))
        raise
    if lines:
        yield Shard("\n".join(lines), whole.document, str(whole))
