"""What waits in build/. Its keys go by content, so that nothing stale is ever taken up."""

import hashlib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from scripts.figures import CHECKOUT


def write_whole(path: Path, content: bytes) -> None:
    """The file appears whole or not at all, even if several processes write it at once."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary_file = path.with_name(f".{path.name}.{os.getpid()}")
    temporary_file.write_bytes(content)
    temporary_file.replace(path)


def digest_of_files(paths: Iterable[Path]) -> str:
    """Of the names and the bytes of these files, and of all those below these folders."""
    digest = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and "__pycache__" not in file.parts:
                digest.update(file.relative_to(path.parent).as_posix().encode())
                digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:16]


@cache
def code_digest() -> str:
    """Of the package and its resources, less the profiles, which are what training writes."""
    resources = (path for path in (CHECKOUT / "resources").iterdir() if path.name != "profiles")
    return digest_of_files([CHECKOUT / "impar", *sorted(resources)])
