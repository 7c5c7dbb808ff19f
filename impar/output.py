"""Opens outputs so that they appear whole or not at all."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from impar.errors import ImparError


@contextmanager
def open_output(
    path: str | Path | None, inputs: Iterable[str | Path | None] = ()
) -> Iterator[TextIO]:
    """A UTF-8 stream to `path`, or to stdout for None and "-". Refuses to write over `inputs`."""
    if path is None or str(path) == "-":
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")  # type: ignore[union-attr]
        yield sys.stdout
        sys.stdout.flush()
        return
    target = Path(path).resolve()
    if any(source and Path(source).resolve() == target for source in inputs):
        raise ImparError("this is an input too", "choose another output", str(path))
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as stream:
            yield stream
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
