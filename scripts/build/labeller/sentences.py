"""The sentences from which the role labeller learns, on gold trees and on spaCy's."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from impar.annotations.gold import Position
from impar.documents import UNLABELLED, Inventory, Sentence
from impar.readers import read_documents
from impar.stages.roles.light.arguments import ADJUNCTS
from impar.stages.roles.light.repairs import with_mended_parse
from impar.syntax import Tree
from impar.syntax.spans import argument_span
from scripts.build.lexicon.frame_files import FrameExample, read_frames
from scripts.corpora import Corpora
from scripts.labelled import LabelledSet, names_in
from scripts.parses import parse

TREEBANK, MASC, EXAMPLES, FRAMES = "treebank", "masc", "examples", "frames"
_QUOTATION = 5  # words in a row


class GoldArgument(NamedTuple):
    """Its span lets an argument be found again in another parse."""

    role: str
    head: int | None
    span: range
    is_explicit: bool = True  # False for what a checked frame lists among the implicit roles


class GoldFrame(NamedTuple):
    """In a checked frame, a role is listed once for each mention of its filler."""

    roleset: str
    arguments: list[GoldArgument]
    is_rejected: bool = False  # the word is no predicate, or has a quite different sense


class GoldSentence(NamedTuple):
    tree: Tree
    corpus: str
    frames: dict[int, GoldFrame]  # by the predicate's token


def training_sentences(corpora: Corpora) -> Iterator[GoldSentence]:
    """Everything but EWT dev and the documents of the dev and test sets."""
    folder = corpora.folder
    held_out = names_in("dev") | names_in("test")
    news = sorted(folder.glob("wsj-sample/*.conll"))
    for corpus, files in [
        (TREEBANK, [path for path in news if path.stem not in held_out]),
        (MASC, sorted(folder.glob("masc/*.conll"))),
        (TREEBANK, [folder / "ewt/train.conllu.gz"]),
    ]:
        for document in (document for path in files for document in read_documents(path)):
            yield from treebank_sentences(list(document.sentences), corpus)
    unseen = [*(path for path in news if path.stem in held_out), folder / "ewt/dev.conllu.gz"]
    documents = (document for path in unseen for document in read_documents(path))
    yield from example_sentences(corpora, (s for document in documents for s in document.sentences))
    # The WSJ's frames are left out, since people have labelled its explicit roles. So are
    # the workplace texts', with which it scored lower on dev, on those texts too.
    for name in ("gum", "wikinews", "litbank"):
        yield from frame_sentences(LabelledSet(folder, name, "train"))


def treebank_sentences(sentences: Sequence[Sentence], corpus: str) -> Iterator[GoldSentence]:
    """Each sentence of a document twice: as annotated, and as spaCy parses its words."""
    for gold, parsed in zip(sentences, parse([s.forms for s in sentences]), strict=True):
        tree = _tree(gold, gold.input_roles.inventory)
        frames = {}
        for predicate in gold.input_roles.predicates:
            places = [
                (role, argument_span(tree, predicate.token, token))
                for role, token in predicate.arguments
                if is_core(role) or role in ADJUNCTS
            ]
            arguments = [GoldArgument(role, head, range(*span)) for role, (head, *span) in places]
            frames[predicate.token] = GoldFrame(predicate.roleset, arguments)
        yield GoldSentence(tree, corpus, frames)
        yield GoldSentence(_tree(parsed, gold.input_roles.inventory), corpus, frames)


def frame_sentences(labelled: LabelledSet) -> Iterator[GoldSentence]:
    """The checked frames, with the mentions that lie in the predicate's own sentence."""
    arguments: dict[Position, list[GoldArgument]] = defaultdict(list)
    for gold, is_explicit in ((labelled.explicit, True), (labelled.gold, False)):
        for (document, index, token, role), mentions in gold.slots.items():
            arguments[document, index, token] += [
                GoldArgument(role, min(m.heads), range(min(m.words), max(m.words) + 1), is_explicit)
                for m in mentions
                if m.sentence == index
            ]
    frames: dict[tuple[str, int], dict[int, GoldFrame]] = defaultdict(dict)
    for place, guess in labelled.guesses.items():
        frames[place[:2]][place[2]] = GoldFrame(guess.roleset, arguments[place], guess.is_rejected)
    for text in labelled.documents():
        for sentence in text.sentences:
            if judged := frames.get((text.name, sentence.index)):
                tree = _tree(sentence, "unified")
                yield GoldSentence(tree, FRAMES, by_token(tree, judged))


def by_token(tree: Tree, frames: dict[int, GoldFrame]) -> dict[int, GoldFrame]:
    """The labels count words, and spaCy cuts a hyphenated word of prose into several tokens."""
    if not (numbers := tree.sentence.word_numbers):
        return frames

    def tokens(words: range) -> range:
        return range(bisect_left(numbers, words.start), bisect_left(numbers, words.stop))

    def head(word: int) -> int:
        span = tokens(range(word, word + 1))
        return tree.span_head(span.start, span.stop)

    def moved(argument: GoldArgument) -> GoldArgument:
        token = None if argument.head is None else head(argument.head)
        return argument._replace(head=token, span=tokens(argument.span))

    return {
        head(word): frame._replace(arguments=list(map(moved, frame.arguments)))
        for word, frame in frames.items()
    }


def example_sentences(corpora: Corpora, held_out: Iterable[Sentence]) -> Iterator[GoldSentence]:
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
            if quotations.isdisjoint(_runs(text, _QUOTATION)):
                tree = _tree(sentence, "unified" if source == "unified" else "conll2008")
                yield GoldSentence(tree, EXAMPLES, {predicate: GoldFrame(name, arguments)})


def is_core(role: str) -> bool:
    return len(role) == 2 and role[0] == "A" and role[1].isdigit()


def locate(example: FrameExample) -> tuple[int, list[GoldArgument]] | None:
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
        arguments.append(GoldArgument(role, None, nearest))
    return predicate, arguments


def _tree(sentence: Sentence, inventory: Inventory) -> Tree:
    """The sentence as the labeller would see it."""
    return Tree(with_mended_parse(sentence).add(UNLABELLED._replace(inventory=inventory)))


def _find(part: list[str], words: list[str]) -> list[range]:
    spans = (range(start, start + len(part)) for start in range(len(words)))
    return [span for span in spans if part and words[span.start : span.stop] == part]


def _runs(text: str, length: int) -> Iterator[tuple[str, ...]]:
    """Each run of so many words, or all the words if there are fewer."""
    words = re.findall(r"[a-z]+", text.lower())
    return (tuple(words[at : at + length]) for at in range(max(len(words) - length, 0) + 1))
