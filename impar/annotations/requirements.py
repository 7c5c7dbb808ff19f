"""Names at once all the options that the files of a score need, and that were not given."""

from contextlib import suppress
from itertools import chain
from pathlib import Path

from impar.annotations.bnb import read_elements
from impar.errors import ImparError
from impar.files.decoding import filled_lines
from impar.files.sources import PathSource

_Path = str | Path | None

WHAT_GOLD_NEEDS = (
    "Gold as event records needs nothing more. Gold in the lines format needs --targets FILE, and "
    "--explicit FILE to score whole frames. XML that points into trees needs --trees DIR."
)


def check_requirements(gold: _Path, targets: _Path, trees: _Path, *predictions: _Path) -> None:
    """A pipe cannot be looked into, so its needs show only when it is read."""
    kinds = {str(path): _kind(path) for path in (gold, targets, *predictions) if path}
    missing = {}
    if targets is None and kinds.get(str(gold)) == "lines":
        missing["list them with --targets"] = (
            f"{gold}: gold in the lines format does not say which predicates were judged"
        )
    if trees is None and (pointing := [name for name in kinds if kinds[name] == "terminals"]):
        missing["name the trees' folder with --trees"] = (
            f"the pointers of {' and '.join(pointing)} count the terminals of Penn Treebank trees"
        )
    if missing:
        raise ImparError(". Also, ".join(f"{cause}; {remedy}" for remedy, cause in missing.items()))


def _kind(path: str | Path) -> str | None:
    """Of XML, what its pointers count. A bad file has no kind, and fails when it is read."""
    if PathSource(str(path)).is_pipe:
        return None
    with suppress(ImparError):
        lines = filled_lines(path)
        for first in lines:
            if first[1].startswith("<"):
                root = next(read_elements(chain([first], lines), str(path)))
                return root.attributes.get("pointers", "terminals")
            return "jsonl" if first[1].startswith(("{", "[")) else "lines"
    return None
