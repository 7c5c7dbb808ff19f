"""Parses sentences whose tokens and bounds the input has fixed."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from impar.documents import Parse, Sentence
from impar.stages.parse.batch import BATCH, ParsedBatch
from impar.stages.parse.spacy_model import load_pipeline


def parse_sentences(sentences: Iterable[Sentence], model: str) -> Iterator[Sentence]:
    """A document's sentences, each with a parse. All that they had before stays as it was."""
    for is_parsed, group in groupby(sentences, lambda sentence: Parse in sentence):
        if is_parsed:
            yield from group
        else:
            yield from _in_batches(group, model)


def _in_batches(sentences: Iterable[Sentence], model: str) -> Iterator[Sentence]:
    held: list[Sentence] = []
    size = 0
    for sentence in sentences:
        if held and size + len(sentence.forms) >= BATCH:
            yield from _parse(held, sentence.forms[: max(BATCH - size, 0)], model)
            held, size = [], 0
        held.append(sentence)
        size += len(sentence.forms)
    yield from _parse(held, (), model)


def _parse(sentences: list[Sentence], sequel: Sequence[str], model: str) -> Iterator[Sentence]:
    """`sequel` is the start of the next sentence, which serves only as context."""
    runs = [*(sentence.forms for sentence in sentences), sequel]
    forms = [form for run in runs for form in run]
    openings = [position == 0 for run in runs for position in range(len(run))]
    batch = ParsedBatch(load_pipeline(model), forms, [True] * len(forms), openings)
    start = 0
    for sentence in sentences:
        yield batch.annotate(sentence, start)
        start += len(sentence.forms)
