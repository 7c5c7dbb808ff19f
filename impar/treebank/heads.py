"""Applies the head rules of `resources/heads.yaml`."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from impar.resources import load_yaml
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
    return not is_punctuation and child.word.lower() not in _listed("name_suffixes")


def _first_conjunct(children: Sequence[Child], eligible: list[int]) -> list[int]:
    """The children before "and", unless it joins modifiers, as in "oil and gas prices"."""
    for rank, position in enumerate(eligible):
        if rank and children[position].label in _listed("coordinators"):
            after = eligible[rank + 1 :]
            joins_modifiers = len(after) > 1 and children[after[-1]].word
            return eligible if joins_modifiers else eligible[:rank]
    return eligible


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(load_yaml("heads.yaml")[name].split())


@cache
def _rules() -> dict[str, list[_Search]]:
    return {
        label: [_Search(end == "last", frozenset(rest)) for end, *rest in map(str.split, searches)]
        for labels, searches in load_yaml("heads.yaml")["rules"].items()
        for label in labels.split()
    }
