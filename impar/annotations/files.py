"""Reads gold, targets and predictions, in whichever format their content shows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from impar.annotations import bnb, jsonl, lines
from impar.annotations.alignment import (
    COUNTING,
    check_documents,
    check_positions,
    untouched_documents,
)
from impar.annotations.gold import Entry, Gold, Mention, Position, Prediction, Slot
from impar.annotations.treebank import Treebank
from impar.annotations.treebank.utf8 import filled_lines
from impar.errors import ImparError
from impar.files.decoding import display_name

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


def read_predictions(
    path: str | Path, gold: Gold, trees: Treebank | None
) -> tuple[list[Prediction], list[str]]:
    """A system's fillers for the targets, and warnings. It must count things as the gold does."""
    file = _open(path, "predictions")
    documents, predicates = set(), set()
    fillers: list[Prediction] = []
    for entry in _predicted_entries(file, gold, trees):
        documents.add(entry.position[0])
        if entry.position[0] in gold.documents:
            predicates.add((entry.position, entry.lemma))
        if entry.position in gold.targets:
            fillers += entry.fillers
    check_documents(documents, gold, file.source)
    check_positions(predicates, gold, file.source)
    if trees:
        fillers = [_in_tree(filler, trees, file.source) for filler in fillers]
    warning = untouched_documents(documents, gold)
    return fillers, [warning] if warning else []


def _predicted_entries(file: _File, gold: Gold, trees: Treebank | None) -> Iterator[Entry]:
    if file.format == "bnb":
        return bnb.read_entries(file.lines, file.source, trees, gold.documents)
    parse = jsonl.parse_prediction if file.format == "jsonl" else lines.parse_prediction
    return (Entry(filler.slot[:3], filler.lemma, [filler]) for filler in file.parse(parse))


def _in_tree(filler: Prediction, trees: Treebank, source: str) -> Prediction:
    """The filler, checked against its tree, which also supplies a head that the format lacks."""
    mention = filler.mention
    tree = trees.tree(filler.slot[0], mention.sentence)
    if (last := max(mention.words, default=0)) >= len(tree.words):
        cause = f"a filler has the word {tree.name}:{last}, but that tree has {len(tree.words)}"
        raise ImparError(cause, COUNTING, source)
    if not mention.lacks_head:
        return filler
    return replace(filler, mention=replace(mention, heads=frozenset([tree.head(mention.words)])))


def _open(path: str | Path, content: str) -> _File:
    source, filled = display_name(str(path)), filled_lines(str(path))
    first = next(filled, None)
    if first is None:
        raise ImparError(f"holds no {content}", "check the step that wrote it", source)
    numbered = chain([first], filled)
    if first[1].startswith("<"):
        return _File(source, "bnb", numbered)
    if not first[1].startswith(("{", "[")):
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
