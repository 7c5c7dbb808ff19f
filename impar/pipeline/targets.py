"""The predicates that `--targets` names."""

from collections import defaultdict
from pathlib import Path

from impar.annotations.treebank import Treebank

Targets = dict[str, list[tuple[int, int]]]  # each document's predicates, as sentence and word


def load_targets(path: Path, treebank: Treebank | None) -> Targets:
    """The predicates that a list of targets, or gold XML, names."""
    from impar.annotations.files import read_targets

    targets = defaultdict(list)
    for document, sentence, word in sorted(read_targets(path, treebank)):
        targets[document].append((sentence, word))
    return dict(targets)
