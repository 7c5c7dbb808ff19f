"""The sentences from which the role labeller learns, on gold trees and on spaCy's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from impar.analysis.syntax import Tree
from impar.analysis.syntax.spans import argument_phrase
from impar.records import Sentence
from scripts.build.frame_files import Example, read_frames
from scripts.corpora import Corpora
from scripts.parses import parse

EXAMPLES = "examples"
_QUOTATION = 5  # words in a row


class Argument(NamedTuple):
    """Its span lets an argument be found again in another parse."""

    role: str
    head: int | None
    span: range


class Lesson(NamedTuple):
    tree: Tree
    corpus: str
    answers: dict[int, tuple[str, list[Argument]]]  # predicate -> roleset and arguments


def corpus_lessons(sentences: Sequence[Sentence], corpus: str) -> Iterator[Lesson]:
    """Each sentence of a document twice: as annotated, and as spaCy parses its words."""
    for gold, parsed in zip(sentences, parse([s.forms for s in sentences]), strict=True):
        tree = Tree(gold)
        answers = {}
        for predicate in gold.predicates:
            core = [(role, token) for role, token in predicate.arguments if is_core(role)]
            places = [(role, argument_phrase(tree, predicate, at).tokens) for role, at in core]
            arguments = [Argument(role, head, range(*span)) for role, (head, *span) in places]
            answers[predicate.token] = predicate.roleset, arguments
        parsed.inventory = gold.inventory
        yield Lesson(tree, corpus, answers)
        yield Lesson(Tree(parsed), corpus, answers)


def example_lessons(corpora: Corpora, held_out: Iterable[Sentence]) -> Iterator[Lesson]:
    """The frames' examples, but for those that may be quoted from a held-out sentence."""
    quotations = {
        run
        for sentence in held_out
        for length in range(1, _QUOTATION + 1)
        for run in _runs(" ".join(sentence.forms), length)
    }
    for source in ("unified", "nombank"):
        examples = [
            (frame.name, example.text, *located)
            for frame in read_frames(corpora.folder, source)
            for example in frame.examples
            if (located := locate(example))
        ]
        parses = parse([text.split() for _, text, _, _ in examples])
        for (name, text, predicate, arguments), sentence in zip(examples, parses, strict=True):
            sentence.inventory = "unified" if source == "unified" else "conll2008"
            if quotations.isdisjoint(_runs(text, _QUOTATION)):
                yield Lesson(Tree(sentence), EXAMPLES, {predicate: (name, arguments)})


def is_core(role: str) -> bool:
    return len(role) == 2 and role[0] == "A" and role[1].isdigit()


def locate(example: Example) -> tuple[int, list[Argument]] | None:
    """Where the predicate and the arguments lie. None if that is unclear or has a trace."""
    words = example.text.split()
    places = _find(example.predicate.split()[:1], words)
    if len(places) != 1 or "*" in example.text:
        return None
    predicate, arguments = places[0].start, []
    for role, text in example.arguments:
        if not (spans := _find(text.split(), words)):
            return None
        nearest = min(spans, key=lambda span: abs(span.start - predicate))
        arguments.append(Argument(role, None, nearest))
    return predicate, arguments


def _find(part: list[str], words: list[str]) -> list[range]:
    spans = (range(start, start + len(part)) for start in range(len(words)))
    return [span for span in spans if part and words[span.start : span.stop] == part]


def _runs(text: str, length: int) -> Iterator[tuple[str, ...]]:
    """Each run of so many words, or all the words if there are fewer."""
    words = re.findall(r"[a-z]+", text.lower())
    return (tuple(words[at : at + length]) for at in range(max(len(words) - length, 0) + 1))
