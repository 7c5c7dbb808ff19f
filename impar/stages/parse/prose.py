"""Finds the sentences of prose, and parses them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice, pairwise

from impar.documents import Segment, Sentence
from impar.files.limits import MAX_TEXT_SENTENCE
from impar.stages.parse.batch import BATCH, ParsedBatch
from impar.stages.parse.emoji import is_emoji
from impar.stages.parse.spacy_model import load_pipeline
from impar.stages.parse.spacy_tokens import word_numbers
from impar.stages.parse.tokens import Token, tokens_of

_FULL_STOP = Token("", ".", (0, 0), True, False)  # for the parser alone


def parse_prose(segments: Iterable[Segment], model: str) -> Iterator[Sentence]:
    """The sentences of a document, parsed a batch at a time."""
    nlp = load_pipeline(model)
    tokens = _with_full_stops(token for segment in segments for token in tokens_of(segment, nlp))
    indices = count()
    held: list[Token] = []
    while held := held + list(islice(tokens, BATCH - len(held))):
        forms, recased, offsets, spaces, openings, views, layouts = map(
            list, zip(*held, strict=True)
        )
        batch = ParsedBatch(nlp, recased, spaces, openings, views)
        bounds = _sentence_starts(batch.openings)
        # The last sentence of a full batch may go on, so it is parsed again with the next batch.
        if len(held) < BATCH:
            bounds.append(len(held))
        for start, end in pairwise(bounds):
            end -= held[end - 1] is _FULL_STOP
            if start == end:
                continue
            sentence = Sentence(next(indices), forms[start:end])
            sentence.offsets, sentence.spaces = offsets[start:end], spaces[start:end]
            sentence.word_numbers = word_numbers(sentence)
            yield batch.annotate(sentence, start).add(layouts[start])
        held = held[bounds[-1] :]


def _with_full_stops(tokens: Iterable[Token]) -> Iterator[Token]:
    """Unless a headline ends as a sentence does, spaCy misreads the words that follow it."""
    is_open = False
    for token in tokens:
        if is_open and token.opens_sentence:
            yield _FULL_STOP
            is_open = False
        if not is_emoji(token.form):
            is_open = token.form[-1].isalnum()
        yield token


def _sentence_starts(openings: Sequence[bool]) -> list[int]:
    starts = [0]
    for position in range(1, len(openings)):
        if openings[position] or position - starts[-1] == MAX_TEXT_SENTENCE:
            starts.append(position)
    return starts
