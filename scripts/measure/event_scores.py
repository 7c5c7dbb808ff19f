"""Scores status, sameness and roles by character offsets. docs/benchmark.md has the measures."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations

from scripts.measure.tally import Counts, Record, Tally, by_predicate
from scripts.measure.wording import ENOUGH_OVERLAP, dice, head_at, words_at
from scripts.offsets import Characters
from scripts.texts import LabelledPredicate, LabelledText

_STATUSES = {"happened": {"happened"}, "unreal": {"negated", "planned", "requested", "possible"}}


def score_status(texts: Iterable[LabelledText], records: Iterable[Record]) -> Tally:
    """The measures `events`, `happened`, `unreal` and `same`."""
    tally: Tally = defaultdict(Counts)
    found = by_predicate(records)
    for text in texts:
        true = {p.characters: (p.status, p.instance) for p in text.predicates if p.status}
        said = {
            p.characters: (status, record.get("instance"))
            for p in text.predicates
            if (record := found[text.name].get(p.characters)) and (status := _status(record))
        }
        tally["events"].compare(true.keys(), said.keys())
        for measure, statuses in _STATUSES.items():
            tally[measure].compare(_having(true, statuses), _having(said, statuses))
        tally["same"].compare(_pairs(true), _pairs(said))
    return tally


def score_happened(
    marked: Mapping[str, Collection[tuple[int, int]]], records: Iterable[Record]
) -> Counts:
    """For recall alone: which of the marked (sentence, word) are called happened."""
    wanted = {(name, *place) for name, places in marked.items() for place in places}
    said = {
        (record["document"], record["predicate"]["sentence"], record["predicate"]["position"])
        for record in records
        if _status(record) == "happened"
    }
    right = len(wanted & said)
    return Counts(right, right, len(wanted))


def score_roles(texts: Iterable[LabelledText], records: Iterable[Record]) -> Tally:
    """The measures `implicit` and `frames`."""
    tally: Tally = defaultdict(Counts)
    found = by_predicate(records)
    for text in texts:
        for predicate in text.predicates:
            if predicate.arguments is not None:
                _add_frame(tally, text, predicate, found[text.name].get(predicate.characters))
    return tally


def _status(record: Record) -> str | None:
    """A record that says nothing of it reads as a fact."""
    status: str | None = record.get("status", "happened")
    return status


_Events = Mapping[Characters, tuple[str, int | None]]


def _having(events: _Events, statuses: Collection[str]) -> set[tuple[Characters, str]]:
    return {(place, status) for place, (status, _) in events.items() if status in statuses}


def _pairs(events: _Events) -> set[tuple[Characters, Characters]]:
    instances = defaultdict(list)
    for place, (_, instance) in events.items():
        if instance is not None:
            instances[instance].append(place)
    return {pair for places in instances.values() for pair in combinations(sorted(places), 2)}


def _add_frame(
    tally: Tally, text: LabelledText, predicate: LabelledPredicate, record: Record | None
) -> None:
    # Only the rejected roleset is known to be wrong; another was never judged.
    if record and predicate.is_rejected and record["predicate"]["roleset"] != predicate.roleset:
        return
    slots = {argument.role: argument for argument in predicate.arguments or ()}
    tally["frames"].add(wanted=len(slots))
    tally["implicit"].add(wanted=sum(slot.is_implicit for slot in slots.values()))
    if record is None:
        return
    seen = set()
    for argument in record["arguments"]:
        role, span = argument["role"], tuple(argument["characters"])
        if role in seen or not role[1:].isdigit() or span == predicate.characters:
            continue
        seen.add(role)
        slot = slots.get(role)
        is_right = slot is not None and _corefers(text, span, slot.characters)
        tally["frames"].add(is_right, 1)
        is_inferred = (
            argument["implicit"] or argument["sentence"] != record["predicate"]["sentence"]
        )
        if (slot and slot.is_implicit) or (is_inferred and not is_right):
            tally["implicit"].add(is_right, 1)


def _corefers(text: LabelledText, predicted: Sequence[int], labelled: Characters) -> bool:
    def is_among(span: Sequence[int], mentions: Iterable[Characters]) -> bool:
        return any(_matches(text.text, span, mention) for mention in mentions)

    return is_among(predicted, [labelled]) or any(
        is_among(labelled, entity) and is_among(predicted, entity) for entity in text.entities or ()
    )


def _matches(text: str, one: Sequence[int], other: Sequence[int]) -> bool:
    if max(one[0], other[0]) >= min(one[1], other[1]):
        return False
    overlap = dice(set(words_at(text, one)[0]), set(words_at(text, other)[0]))
    return overlap >= ENOUGH_OVERLAP or head_at(text, one)[0] == head_at(text, other)[0]
