"""Reads gold, targets and predictions, in whichever format their content shows."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

from impar.annotations import bnb, jsonl, lines
from impar.annotations.alignment import (
    COUNTING,
    NAMING,
    check_documents,
    check_positions,
    untouched_documents,
)
from impar.annotations.gold import AnnotatedPredicate, Gold, Markable, Position, Prediction, Slot
from impar.annotations.links import Links, parse_links
from impar.annotations.treebank import Treebank
from impar.errors import ImparError
from impar.files.decoding import display_name, filled_lines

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
    """The lemma of each predicate instance in a list of targets, event records or BNB XML."""
    file = _open(path, "targets")
    if file.format == "bnb":
        return _predicates(bnb.read_entries(file.lines, file.source, trees))
    if file.format == "jsonl":
        return _predicates(_judged_events(file)[0])
    return dict(file.parse(lines.parse_target))


def read_gold(
    gold_path: str | Path,
    targets_path: str | Path | None = None,
    trees: Treebank | None = None,
    explicit_path: str | Path | None = None,
) -> Gold:
    """Gold as event records or BNB XML, or as `lines` with their targets and explicit roles."""
    return _read_gold(_open(gold_path, "gold annotations"), targets_path, trees, explicit_path)


def read_gold_sets(
    gold_paths: Sequence[str | Path], targets_paths: Sequence[str | Path], trees: Treebank | None
) -> Gold:
    """Several files as one gold. Where two judge the same predicate, the later counts.

    There are targets for each file, or else for each in the lines format.
    """
    files = [_open(path, "gold annotations") for path in gold_paths]
    takers = [len(targets_paths) == len(files) or file.format == "lines" for file in files]
    if targets_paths and len(targets_paths) != sum(takers):
        cause = f"{sum(takers)} of the gold files need targets, not {len(targets_paths)}"
        raise ImparError(cause, "give one --targets for each --gold in the lines format, in order")
    targets = iter(targets_paths)
    parts = [
        _read_gold(file, next(targets, None) if takes else None, trees, None)
        for file, takes in zip(files, takers, strict=True)
    ]
    last = {place: part for part in parts for place in part.targets}

    def unrevised(part: Gold) -> Gold:
        return part.where(lambda place: last[place] is part)

    return Gold.merged(list(map(unrevised, parts)))


def read_links(path: str | Path) -> dict[str, Links]:
    """People's links, by document."""
    return dict(_open(path, "links").parse(parse_links))


def read_linked_fillers(
    path: str | Path, documents: Collection[str], trees: Treebank | None
) -> list[Prediction]:
    """A system's fillers for every predicate of these documents."""
    file = _open(path, "predictions")
    entries = _predicted_entries(file, documents, trees)
    found = [each for entry in entries if entry.position[0] in documents for each in entry.fillers]
    if not found:
        cause = f"no filler lies in a document of the links, such as {min(documents)!r}"
        raise ImparError(cause, NAMING, file.source)
    return found


def read_predictions(
    path: str | Path, gold: Gold, trees: Treebank | None
) -> tuple[list[Prediction], list[str]]:
    """A system's fillers for the targets, and warnings. It must count things as the gold does."""
    file = _open(path, "predictions")
    documents, predicates = set(), set()
    fillers: list[Prediction] = []
    for entry in _predicted_entries(file, gold.documents, trees):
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


def _predicted_entries(
    file: _File, documents: Collection[str], trees: Treebank | None
) -> Iterator[AnnotatedPredicate]:
    if file.format == "bnb":
        return bnb.read_entries(file.lines, file.source, trees, documents)
    if file.format == "jsonl":
        return file.parse(jsonl.parse_predicted)
    fillers = file.parse(lines.parse_prediction)
    return (AnnotatedPredicate(filler.slot[:3], filler.lemma, [filler]) for filler in fillers)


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
    return _File(source, "jsonl" if first[1].startswith(("{", "[")) else "lines", numbered)


def _read_gold(
    file: _File,
    targets_path: str | Path | None,
    trees: Treebank | None,
    explicit_path: str | Path | None,
) -> Gold:
    entries: list[AnnotatedPredicate] = []
    warnings: list[str] = []
    if file.format == "bnb":
        entries = list(bnb.read_entries(file.lines, file.source, trees))
        # As in the published evaluation, a mention after the predicate's sentence does not count.
        fillers = [f for entry in entries for f in entry.fillers if f.mention.sentence <= f.slot[1]]
    elif file.format == "jsonl":
        entries, warnings = _judged_events(file)
        fillers = [filler for entry in entries for filler in entry.fillers]
    else:
        fillers = list(file.parse(lines.parse_gold))
        if targets_path is None:
            cause = "gold in the lines format does not say which predicates were judged"
            raise ImparError(cause, "list them with --targets", file.source)
    if explicit_path is not None:
        explicit = _open(explicit_path, "explicit roles").parse(lines.parse_gold)
        fillers += [replace(filler, is_explicit=True) for filler in explicit]
    targets = _predicates(entries) if targets_path is None else read_targets(targets_path, trees)
    implicit = _slots(filler for filler in fillers if not filler.is_explicit)
    gold = Gold(
        targets,
        implicit,
        tuple(warnings),
        _slots(filler for filler in fillers if filler.is_explicit and filler.slot not in implicit),
        frozenset(entry.position for entry in entries if entry.is_rejected),
        {entry.position: entry.roleset for entry in entries if entry.roleset},
        {entry.position: entry.quotations for entry in entries if entry.quotations},
    )
    if not implicit and any(entry.is_reviewed for entry in entries):
        cause = "no predicate of this review has an implicit argument"
        raise ImparError(cause, "review more predicates", file.source)
    return _within_targets(gold, file.source)


def _judged_events(file: _File) -> tuple[list[AnnotatedPredicate], list[str]]:
    """The last record of each predicate, and warnings. If any is reviewed, only those count."""
    entries, warnings = list(file.parse(jsonl.parse_judged)), []
    reviewed = [entry for entry in entries if entry.is_reviewed]
    if 0 < len(reviewed) < len(entries):
        others = f"{len(entries) - len(reviewed)} of its {len(entries)} records"
        warnings.append(f"{file.source}: {others} are not marked as reviewed, and are left out")
    elif not reviewed and any(f.confidence is not None for e in entries for f in e.fillers):
        warnings.append(
            f"{file.source}: no record is marked as reviewed and some have a confidence, "
            "so this gold looks like a profile's own output"
        )
    return list({entry.position: entry for entry in reviewed or entries}.values()), warnings


def _predicates(entries: Iterable[AnnotatedPredicate]) -> dict[Position, str]:
    return {entry.position: entry.lemma for entry in entries}


def _slots(fillers: Iterable[Prediction]) -> dict[Slot, list[Markable]]:
    slots = defaultdict(list)
    for filler in fillers:
        slots[filler.slot].append(filler.mention)
    return dict(slots)


def _within_targets(gold: Gold, source: str) -> Gold:
    kept = gold.where(gold.targets.__contains__)
    if not kept.slots:
        remedy = "give the targets that belong to it" if gold.slots else "is this the gold file?"
        raise ImparError("the gold fills no implicit role of any target", remedy, source)
    if len(kept.slots) == len(gold.slots):
        return kept
    lost = f"{len(gold.slots) - len(kept.slots)} of the gold's {len(gold.slots)} filled slots"
    return replace(kept, warnings=(*kept.warnings, f"the targets leave out {lost}"))
