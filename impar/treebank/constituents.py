"""One tree, and the way between its pointers and the sentence's words.

A *terminal* is any leaf, traces included. A *word* is a leaf that is not a trace.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from impar.document import Phrase
from impar.errors import ImparError
from impar.treebank.heads import Child, head_child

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
        self.words: list[str] = []
        self._name = name
        self._terminals: list[int] = []  # of each word
        self._leaves = 0
        self._nodes: dict[tuple[int, int], _Node] = {}
        self._root = self._add(tree)

    def terminal(self, word: int) -> int:
        """The number of a word when traces are counted too."""
        return self._terminals[word]

    def words_at(self, terminal: int, height: int) -> range:
        """The words below a pointer: none, if it points at a trace."""
        node = self._nodes.get((terminal, height))
        if node is None:
            node = self._climb(terminal, height)
        return node.words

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
        """The (terminal, height) of the constituent closest to `phrase` that has the same head."""

        def dice(node: _Node) -> float:
            shared = range(max(node.words.start, phrase.start), min(node.words.stop, phrase.end))
            return 2 * len(shared) / (len(node.words) + phrase.end - phrase.start)

        upwards = reversed(list(self._path(lambda node: phrase.head in node.words)))
        best = max((node for node in upwards if self.head(node.words) == phrase.head), key=dice)
        return best.terminal, best.height

    def _path(self, holds: Any) -> Iterator[_Node]:
        node: _Node | None = self._root
        while node:
            yield node
            node = next(filter(holds, node.children), None)

    def _climb(self, terminal: int, height: int) -> _Node:
        raise ImparError(
            f"the tree of {self._name} has no node {terminal}:{height}",
            "check that the pointers were made for these trees",
        )

    def _add(self, tree: Any) -> _Node:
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
