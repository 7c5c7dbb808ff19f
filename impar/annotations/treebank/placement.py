"""Finds the tree of each sentence of a release that has no document marks."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from impar.annotations.treebank.folder import Treebank
from impar.annotations.treebank.words import letters


class Place(NamedTuple):
    document: str
    sentence: int
    rank: int  # among all the treebank's sentences


class _Reading(NamedTuple):
    """One way to place the sentences so far. The one with the lowest fields is the best."""

    returns: int  # steps back in the treebank, as between two sections joined out of order
    gaps: int
    skipped: int
    place: Place
    before: "_Reading | None"


def places_by_letters(treebank: Treebank) -> dict[str, list[Place]]:
    """Where each sentence occurs. Stock phrases and market reports occur many times."""
    places = defaultdict(list)
    rank = 0
    for document in treebank.documents:
        for sentence, tree in enumerate(treebank.trees(document)):
            places[letters(tree.words)].append(Place(document, sentence, rank))
            rank += 1
    return dict(places)


def choose_places(candidates: Sequence[Sequence[Place]]) -> list[Place]:
    """One place for each sentence, such that the release has as few gaps as it can."""
    if not candidates:
        return []
    readings = [_Reading(0, 0, 0, place, None) for place in candidates[0]]
    for places in candidates[1:]:
        readings = [min((_extend(r, place) for r in readings), key=_cost) for place in places]
    chosen = []
    reading: _Reading | None = min(readings, key=_cost)
    while reading:
        chosen.append(reading.place)
        reading = reading.before
    return chosen[::-1]


def _extend(reading: _Reading, place: Place) -> _Reading:
    skipped = place.rank - reading.place.rank - 1
    return _Reading(
        reading.returns + (skipped < 0),
        reading.gaps + (skipped != 0),
        reading.skipped + abs(skipped),
        place,
        reading,
    )


def _cost(reading: _Reading) -> tuple[int, int, int]:
    return reading.returns, reading.gaps, reading.skipped
