"""From the paths that a user names to the files to read."""

# ruff: noqa: PTH110, PTH112 (Path's tests raise where a folder is unreadable)

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from impar.errors import ImparError
from impar.files.sources import PathSource, Source, is_special
from impar.report import Report

# Any other file is read, so that an odd name ends in an error and not in silence.
_NOT_INPUT = re.compile(
    r"""
    (readme([-_][^.]*)?|licen[cs]e|copying|notice|changelog|makefile)(\.(txt|1st))?
    | .*~ | \#.*\#
    | .*\.(md|rst|pdf|docx?|html?|xml|jsonl?|lines|ya?ml|toml|cfg|ini|db|log|bak|py|sh|ipynb
          |png|jpe?g|gif|svg|zip|tar|tgz|tar\.[a-z0-9]+|mrg|tags)(\.gz)?
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)


class SideFiles:
    """What a run reads besides its inputs. These are not input, and are never overwritten."""

    def __init__(self) -> None:
        self.files: list[Path] = []
        self._named: set[str] = set()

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
                "rename one, or give each a '# newdoc id = NAME' line of its own",
            )
        return False


def find_inputs(
    sources: Iterable[str | Path],
    report: Report,
    is_ignored: Callable[[Path], bool] = lambda _: False,
) -> list[PathSource]:
    """The named files in the order given, with each folder replaced by its files in name order.

    Within folders, files that are ignored or plainly not input are skipped and counted.
    """
    inputs = []
    for source in sources:
        if not is_folder(source):
            inputs.append(PathSource(source))
            continue
        folder = Path(source)
        found = list(_walk(folder, (), is_ignored))
        report.skipped_files += found.count(None)
        if not any(found):
            raise ImparError(
                "this folder holds no input", "name a folder of CoNLL or text files", str(source)
            )
        inputs += [PathSource(path, folder) for path in found if path]
    return inputs


def is_folder(source: str | Path) -> bool:
    return source != "-" and os.path.isdir(source)


def _walk(
    folder: Path, above: tuple[Path, ...], is_ignored: Callable[[Path], bool]
) -> Iterator[Path | None]:
    """Each file to read, and None for each thing that is skipped."""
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
            yield from _walk(path, (*above, real), is_ignored)
        else:
            yield None if _NOT_INPUT.fullmatch(path.name) or is_special(path) else path
