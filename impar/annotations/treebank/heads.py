"""Applies the head rules of `resources/heads.yaml`."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from impar.resources import load_yaml, word_list
from impar.syntax.scheme import word_classes


class Child(NamedTuple):
    label: str
    word: str  # empty for a phrase


class _Search(NamedTuple):
    backwards: bool
    labels: frozenset[str]


def head_child(label: str, children: Sequence[Child]) -> int:
    """The position of the child that heads a constituent."""
    eligible = [position for position, child in enumerate(children) if _can_head(child)] or [0]
    for positions in (_first_conjunct(children, eligible), eligible):
        for search in _rules().get(label, ()):
            for position in reversed(positions) if search.backwards else positions:
                if children[position].label in search.labels:
                    return position
    return eligible[0]


def _can_head(child: Child) -> bool:
    is_punctuation = word_classes()[child.label] == "punctuation"
    return not is_punctuation and child.word.lower() not in word_list("name_suffixes", "heads.yaml")


def _first_conjunct(children: Sequence[Child], eligible: list[int]) -> list[int]:
    """The first item of a list with "and", unless that joins modifiers: "oil and gas prices"."""
    for rank, position in enumerate(eligible):
        if rank and children[position].label in word_list("coordinators", "heads.yaml"):
            after = eligible[rank + 1 :]
            if len(after) > 1 and children[after[-1]].word:
                break
            commas = (p for p in range(eligible[0], position) if children[p].label == ",")
            end = next(commas, position)
            return [member for member in eligible if member < end]
    return eligible


@cache
def _rules() -> dict[str, list[_Search]]:
    return {
        label: [_Search(end == "last", frozenset(rest)) for end, *rest in map(str.split, searches)]
        for labels, searches in load_yaml("heads.yaml")["rules"].items()
        for label in labels.split()
    }
