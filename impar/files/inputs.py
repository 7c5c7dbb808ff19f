"""What a run reads: the files below a folder, its side files, and the names of its documents."""

# ruff: noqa: PTH110, PTH112 (Path's tests raise where a folder is unreadable)

import os
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path

from impar.errors import ImparError
from impar.files.sources import Source, is_special


class SideFiles:
    """What a run reads besides its inputs. These are not input, and are never overwritten."""

    def __init__(self, *paths: str | Path | None) -> None:
        self.files: list[Path] = []
        self._named: set[str] = set()
        for path in filter(None, paths):
            self.add(Path(path))

    def add(self, path: Path, pattern: str = "*") -> None:
        """Add a file, or a folder whose files with this pattern are read."""
        if not os.path.exists(path):
            return
        self._named.add(os.path.realpath(path))
        found = sorted(path.rglob(f"[!.]{pattern}")) if os.path.isdir(path) else [path]
        self.files += filter(os.path.isfile, found)

    def __contains__(self, path: Path) -> bool:
        return bool(self._named) and os.path.realpath(path) in self._named


class DocumentNames:
    """Which input each document came from. Two of one name would mix in every output."""

    def __init__(self) -> None:
        self._inputs: dict[str, tuple[int, Source]] = {}

    def claim(self, name: str, source: Source, rank: int) -> bool:
        """Refuse a name that an input of another rank has. True if the name is new."""
        if name not in self._inputs:
            self._inputs[name] = rank, source
            return True
        owner_rank, owner = self._inputs[name]
        if owner_rank != rank:
            raise ImparError(
                f"{owner} and {source} both hold a document called {name!r}",
                "rename one, or give each an id, or a '# newdoc id = NAME' line, of its own",
            )
        return False


def is_folder(source: str | Path) -> bool:
    return source != "-" and os.path.isdir(source)


def spacy_model_folder(model: str) -> Path | None:
    """Where `spacy.load` finds a model: in an installed package of that name, or else at a path."""
    if model.isidentifier() and package_version(model):
        spec = find_spec(model)
        return Path(spec.origin).parent if spec and spec.origin else None
    return Path(model).absolute() if os.path.isdir(model) else None


def package_version(name: str) -> str | None:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version(name)
    except PackageNotFoundError:
        return None


def files_below(
    folder: Path, is_ignored: Callable[[Path], bool], above: tuple[Path, ...] = ()
) -> Iterator[Path | None]:
    """Each file in name order, and None for each thing that is hidden, ignored or no file."""
    if (real := folder.resolve()) in above:  # a link that leads back up
        return
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.name)
    except OSError:
        yield folder  # It fails when it is read, like any bad file, and does not stop the others.
        return
    for path in paths:
        if path.name.startswith(".") or is_ignored(path):
            yield None
        elif os.path.isdir(path):
            yield from files_below(path, is_ignored, (*above, real))
        else:
            yield None if is_special(path) else path
