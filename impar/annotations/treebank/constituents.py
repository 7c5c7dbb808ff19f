"""One tree, and the way between its pointers and the sentence's words.

A *terminal* is any leaf, traces included. A *word* is a leaf that is not a trace.
"""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from impar.errors import ImparError
from impar.records import Phrase
from impar.resources import load_yaml, word_list
from impar.syntax.scheme import word_classes

_TRACE = "-NONE-"
_FUNCTION_TAGS = re.compile(r"(?<=[A-Z$])[-=|][A-Z0-9].*")


@dataclass(slots=True)
class _Node:
    label: str
    terminal: int  # the first below it
    height: int  # above that terminal's tag
    words: range
    children: list["_Node"]


class Constituents:
    """A Penn Treebank tree. `tree` is an `nltk.Tree`, and `name` is `document:sentence`."""

    def __init__(self, tree: Any, name: str) -> None:
        self.name = name
        self.words: list[str] = []
        self._terminals: list[int] = []  # of each word
        self._leaves = 0
        self._nodes: dict[tuple[int, int], _Node] = {}
        self._root = self._add(tree)

    def terminal(self, word: int) -> int:
        """The number of a word when traces are counted too."""
        return self._terminals[word]

    def words_at(self, terminal: int, height: int) -> range:
        """The words below a pointer: none, if it points at a trace."""
        if (terminal, height) not in self._nodes:
            raise ImparError(
                f"the tree of {self.name} has no node {terminal}:{height}",
                "pointers must count the terminals of these trees, traces included",
            )
        return self._nodes[terminal, height].words

    def head(self, words: Collection[int]) -> int:
        """The head of some words, found in the tree that remains when all others are cut away."""
        node = self._root
        while node.children:
            kept = [child for child in node.children if any(w in child.words for w in words)]
            described = [
                Child(child.label, "" if child.children else self.words[child.words.start])
                for child in kept
            ]
            node = kept[head_child(node.label, described)]
        return node.words.start

    def pointer(self, phrase: Phrase) -> tuple[int, int]:
        """The (terminal, height) of the constituent closest to `phrase` that holds its head.

        A constituent headed by a word outside the phrase is about something else, however well it
        overlaps: "the Dow Jones index" does not stand for "Dow Jones".
        """
        wanted = range(phrase.start, phrase.end)
        path = [self._root]
        while children := path[-1].children:
            path.append(next(child for child in children if phrase.head in child.words))
        best = max(
            (node for node in reversed(path) if self.head(node.words) in wanted),
            key=lambda node: sum(w in wanted for w in node.words) / (len(node.words) + len(wanted)),
        )
        return best.terminal, best.height

    def _add(self, tree: Any) -> _Node:
        if isinstance(tree, str) or not len(tree):
            raise ValueError("a word has no tag, or a tag has no word")
        terminal, start = self._leaves, len(self.words)
        label = _FUNCTION_TAGS.sub("", tree.label())
        is_tag = len(tree) == 1 and isinstance(tree[0], str)
        children = [] if is_tag else [self._add(child) for child in tree]
        if is_tag:
            self._leaves += 1
            if label != _TRACE:
                self.words.append(tree[0])
                self._terminals.append(terminal)
        height = children[0].height + 1 if children else 0
        node = _Node(label, terminal, height, range(start, len(self.words)), children)
        self._nodes[terminal, height] = node
        return node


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
