"""Reads gold, targets and predictions, in whichever format their content shows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from impar.errors import ImparError
from impar.evaluation import bnb, jsonl, lines
from impar.evaluation.alignment import check_documents, check_positions
from impar.evaluation.records import Entry, Gold, Mention, Position, Prediction, Slot
from impar.treebank import Treebank

_Record = TypeVar("_Record")


class _File(NamedTuple):
    source: str
    format: Literal["bnb", "jsonl", "lines"]
    lines: Iterable[tuple[int, str]]

    def parse(self, parse_line: Callable[[str], _Record]) -> Iterator[_Record]:
        for number, line in self.lines:
            with lines.located(self.source, number):
                record = parse_line(line)
            yield record


def read_targets(path: str | Path, trees: Treebank | None = None) -> dict[Position, str]:
    """The lemma of each predicate instance in a list of targets or in BNB XML."""
    file = _open(path, "targets")
    if file.format == "bnb":
        return _predicates(bnb.read_entries(file.lines, file.source, trees))
    return dict(file.parse(lines.parse_target))


def read_gold(
    gold_path: str | Path, targets_path: str | Path | None = None, trees: Treebank | None = None
) -> Gold:
    """Gold annotations as BNB XML, or as `lines` with their targets."""
    file = _open(gold_path, "gold annotations")
    fillers: list[Prediction]
    if file.format == "bnb":
        entries = list(bnb.read_entries(file.lines, file.source, trees))
        targets = _predicates(entries)
        # As in the published evaluation, a mention after the predicate's sentence does not count.
        fillers = [f for entry in entries for f in entry.fillers if f.mention.sentence <= f.slot[1]]
    else:
        fillers = list(file.parse(lines.parse_gold))
        if targets_path is None:
            cause = "gold in the lines format does not say which predicates were judged"
            raise ImparError(cause, "list them with --targets", file.source)
    if targets_path is not None:
        targets = read_targets(targets_path, trees)
    return _gold(fillers, targets, file.source)


def read_predictions(path: str | Path, gold: Gold, trees: Treebank | None) -> list[Prediction]:
    """A system's fillers, after a check that they name and count things as the gold does."""
    file = _open(path, "predictions")
    if file.format == "bnb":
        entries = list(bnb.read_entries(file.lines, file.source, trees, gold.documents))
    else:
        parse = jsonl.parse_prediction if file.format == "jsonl" else lines.parse_prediction
        entries = [Entry(p.slot[:3], p.lemma, [p]) for p in file.parse(parse)]
    check_documents({entry.position[0] for entry in entries}, gold, file.source)
    check_positions({(entry.position, entry.lemma) for entry in entries}, gold, file.source)
    return [filler for entry in entries for filler in entry.fillers]


def _open(path: str | Path, content: str) -> _File:
    source = str(path)
    text = Path(path).read_text(encoding="utf-8-sig").split("\n")
    filled = ((number, line.strip()) for number, line in enumerate(text, 1) if line.strip())
    first = next(filled, None)
    if first is None:
        raise ImparError(f"holds no {content}", "check the step that wrote it", source)
    numbered = chain([first], filled)
    if first[1].startswith("<"):
        return _File(source, "bnb", numbered)
    if not first[1].startswith("{"):
        return _File(source, "lines", numbered)
    if content != "predictions":
        raise ImparError(f"{content} cannot be JSON", "give BNB XML or lines", source, first[0])
    return _File(source, "jsonl", numbered)


def _predicates(entries: Iterable[Entry]) -> dict[Position, str]:
    return {entry.position: entry.lemma for entry in entries}


def _gold(fillers: Iterable[Prediction], targets: dict[Position, str], source: str) -> Gold:
    slots: dict[Slot, list[Mention]] = defaultdict(list)
    for filler in fillers:
        slots[filler.slot].append(filler.mention)
    kept = {slot: mentions for slot, mentions in slots.items() if slot[:3] in targets}
    if not kept:
        remedy = "give the targets that belong to it" if slots else "is this the gold file?"
        raise ImparError("the gold fills no implicit role of any target", remedy, source)
    if len(kept) == len(slots):
        return Gold(targets, kept)
    lost = f"{len(slots) - len(kept)} of the gold's {len(slots)} filled slots"
    return Gold(targets, kept, (f"the targets leave out {lost}",))
