"""Groups the mentions of one real event, by their `instance` and by participants that agree."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from impar.tables.candidates import CellCandidate, RowMention
from impar.tables.dates import calendar_words
from impar.tables.english import words
from impar.tables.mentions import time_of
from impar.tables.schema import ColumnType
from impar.tables.values import agree, contradict

# A mention is compared with the latest few groups, and with as many for each of its values.
_LATEST = 6
_FAINT = 0.3  # A less likely candidate has no say.

# What speaks for and against merging. A mention joins the best group whose total is positive.
_WEIGHTS = {
    "any two": -0.6,
    "same party": 0.7,
    "same thing": 1.6,
    "same money": 1.6,
    "values contradict": -2.5,
    "values differ": -0.6,
    "value in another column": -2.0,
    "nothing new": 0.5,
    "same instance": 1.5,
    "another instance": -0.2,
    "definite noun": 0.8,
    "contrast word": -0.8,
    "each sentence between": -0.03,
    "same sentence": -0.3,
}


@dataclass(slots=True, eq=False)
class MentionCluster:
    """The mentions of one event, in text order."""

    number: int
    mentions: list[RowMention] = field(default_factory=list)
    best: dict[str, CellCandidate] = field(default_factory=dict)  # by column
    instances: set[int] = field(default_factory=set)
    times: dict[str | None, frozenset[str]] = field(default_factory=dict)  # by status

    def add(self, mention: RowMention) -> None:
        self.mentions.append(mention)
        for column, candidate in _likeliest(mention).items():
            if column not in self.best or candidate.probability > self.best[column].probability:
                self.best[column] = candidate
        if mention.record.instance is not None:
            self.instances.add(mention.record.instance)
        if time := _time(mention):
            self.times[mention.record.status] = time


def merge(
    mentions: Iterable[RowMention], columns: Mapping[str, ColumnType]
) -> list[MentionCluster]:
    """The groups, in the order of their first mentions."""
    groups: list[MentionCluster] = []
    index: dict[Hashable, deque[MentionCluster]] = defaultdict(lambda: deque(maxlen=_LATEST))
    for mention in mentions:
        keys = list(_keys(mention))
        known = {group.number: group for key in keys for group in index[key]}
        scores = [(_score(mention, group, columns), number) for number, group in known.items()]
        score, number = max(scores, default=(0, 0))
        if score <= 0:
            number = len(groups)
            groups.append(MentionCluster(number))
        groups[number].add(mention)
        for key in keys:
            if groups[number] not in index[key]:
                index[key].append(groups[number])
    return groups


def are_same(one: CellCandidate, other: CellCandidate) -> bool:
    if agree(one.value, other.value):
        return True
    is_linked = one.entity_id is not None and one.entity_id == other.entity_id
    return is_linked and not (one.value.sum and other.value.sum)


def _keys(mention: RowMention) -> Iterator[Hashable]:
    yield "any"
    if mention.record.instance is not None:
        yield mention.record.instance
    for column, candidate in _likeliest(mention).items():
        yield column, candidate.value.content


def _likeliest(mention: RowMention) -> dict[str, CellCandidate]:
    likely = (each for each in reversed(mention.candidates) if each.probability >= _FAINT)
    return {candidate.column: candidate for candidate in likely}


def _time(mention: RowMention) -> frozenset[str]:
    time = time_of(mention.record)
    return calendar_words(time[0]) if time else frozenset()


def _score(mention: RowMention, group: MentionCluster, columns: Mapping[str, ColumnType]) -> float:
    record, own = mention.record, _likeliest(mention)
    is_same_instance = record.instance in group.instances
    if _are_two(mention, own, group):
        return 0
    score = _WEIGHTS["any two"] + sum(
        _agreement(each, group, columns[c]) for c, each in own.items()
    )
    if own and all(c in group.best and are_same(group.best[c], each) for c, each in own.items()):
        score += _WEIGHTS["nothing new"]
    if is_same_instance:
        score += _WEIGHTS["same instance"]
    elif record.instance is not None:
        score += _WEIGHTS["another instance"]
    before = mention.words_before
    if not words("contrast words").isdisjoint(before[-2:]):
        score += _WEIGHTS["contrast word"]
    elif mention.is_noun and not words("definite determiners").isdisjoint(before[-2:]):
        score += _WEIGHTS["definite noun"]
    distance = record.sentence - group.mentions[-1].record.sentence
    return score + (
        _WEIGHTS["each sentence between"] * min(distance, 10)
        if distance
        else _WEIGHTS["same sentence"]
    )


def _are_two(mention: RowMention, own: Mapping[str, CellCandidate], group: MentionCluster) -> bool:
    """Whether the text itself gives the two different names, sums or dates."""
    time, known_time = _time(mention), group.times.get(mention.record.status, frozenset())
    if time - known_time and known_time - time:
        return True
    return any(
        (known := group.best.get(column)) is not None
        and known.origin == candidate.origin == "explicit"
        and known.value.form == candidate.value.form in ("name", "sum")
        and not agree(known.value, candidate.value)
        and contradict(known.value, candidate.value)
        for column, candidate in own.items()
    )


def _agreement(candidate: CellCandidate, group: MentionCluster, kind: ColumnType) -> float:
    known = group.best.get(candidate.column)
    if known and are_same(known, candidate):
        return _WEIGHTS[f"same {kind}"] * min(known.probability, candidate.probability)
    for other in group.best.values():  # The buyer of one deal is the seller in the next.
        if are_same(other, candidate):
            return _WEIGHTS["value in another column"] * other.probability * candidate.probability
    if known is None:
        return 0
    weight = (
        _WEIGHTS["values contradict"]
        if contradict(known.value, candidate.value)
        else _WEIGHTS["values differ"]
    )
    return weight * known.probability * candidate.probability
