"""Reads gold, targets and predictions."""

from pathlib import Path

from impar.evaluation import lines
from impar.evaluation.records import Gold, Mention, Position, Slot
from impar.treebank import Treebank


def read_targets(path: str | Path, trees: Treebank | None = None) -> dict[Position, str]:
    return dict(map(lines.parse_target, Path(path).read_text().splitlines()))


def read_gold(
    gold_path: str | Path, targets_path: str | Path | None = None, trees: Treebank | None = None
) -> Gold:
    slots: dict[Slot, list[Mention]] = {}
    for slot, _, mention in map(lines.parse_gold, Path(gold_path).read_text().splitlines()):
        slots.setdefault(slot, []).append(mention)
    return Gold(read_targets(targets_path) if targets_path else {}, slots)
