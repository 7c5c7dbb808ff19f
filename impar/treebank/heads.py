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
    classes = word_classes()
    everyone = range(len(children))
    eligible = [i for i in everyone if classes[children[i].label] != "punctuation"] or [0]
    eligible = [
        i for i in eligible if children[i].word.lower() not in _listed("name_suffixes")
    ] or eligible
    for conjunct in (_first_conjunct(children, eligible), eligible):
        for search in _rules().get(label, ()):
            for position in reversed(conjunct) if search.backwards else conjunct:
                if children[position].label in search.labels:
                    return position
    return eligible[0]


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
