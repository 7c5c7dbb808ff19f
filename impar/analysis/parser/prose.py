"""Finds the tokens and sentences of prose, and parses them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, islice, pairwise
from typing import TYPE_CHECKING, NamedTuple

from impar.analysis.parser.capitals import with_usual_case
from impar.analysis.parser.piece import PIECE, ParsedPiece
from impar.analysis.parser.spacy_model import load_pipeline
from impar.analysis.spacy_tokens import word_numbers
from impar.files.limits import MAX_TEXT_SENTENCE
from impar.records import Passage, Sentence

if TYPE_CHECKING:
    from spacy.language import Language

# The bound is for spaCy's tokeniser, whose time grows with the square of a run's length.
_PRINTED_RUN = re.compile(r"\S{1,200}")


class _Token(NamedTuple):
    form: str
    recased: str  # for the parser
    offsets: tuple[int, int]
    has_space: bool  # after it
    opens_sentence: bool | None


_FULL_STOP = _Token("", ".", (0, 0), True, False)  # for the parser alone


def parse_prose(passages: Iterable[Passage], model: str) -> Iterator[Sentence]:
    """The sentences of a document, parsed a piece at a time."""
    nlp = load_pipeline(model)
    tokens = _with_full_stops(token for passage in passages for token in _tokens(passage, nlp))
    indices = count()
    held: list[_Token] = []
    while held := held + list(islice(tokens, PIECE - len(held))):
        forms, recased, offsets, spaces, openings = map(list, zip(*held, strict=True))
        piece = ParsedPiece(nlp, recased, spaces, openings)
        bounds = _sentence_starts(piece.openings)
        # The last sentence of a full piece may go on, so it is parsed again with the next piece.
        if len(held) < PIECE:
            bounds.append(len(held))
        for start, end in pairwise(bounds):
            end -= held[end - 1] is _FULL_STOP
            if start == end:
                continue
            sentence = Sentence.unparsed(next(indices), forms[start:end])
            sentence.offsets, sentence.spaces = offsets[start:end], spaces[start:end]
            sentence.word_numbers = word_numbers(sentence)
            yield piece.annotate(sentence, start)
        held = held[bounds[-1] :]


def _with_full_stops(tokens: Iterable[_Token]) -> Iterator[_Token]:
    """Unless a headline ends as a sentence does, spaCy misreads the words that follow it."""
    is_open = False
    for token in tokens:
        if is_open and token.opens_sentence:
            yield _FULL_STOP
        is_open = token.form[-1].isalnum()
        yield token


def _tokens(passage: Passage, nlp: "Language") -> Iterator[_Token]:
    """spaCy's tokens without the white space, which its parser would take for words."""
    text, starts, ends, opens_sentence = passage
    for run in _PRINTED_RUN.finditer(with_usual_case(text)):
        start = run.start()
        for recased in _cut(run[0], nlp):
            end = start + len(recased)
            offsets, has_space = (starts[start], ends[end - 1]), not text[end : end + 1].strip()
            yield _Token(text[start:end], recased, offsets, has_space, opens_sentence)
            start, opens_sentence = end, None


@lru_cache(maxsize=1 << 16)
def _cut(run: str, nlp: "Language") -> list[str]:
    return [token.text for token in nlp.make_doc(run)]


def _sentence_starts(openings: Sequence[bool]) -> list[int]:
    starts = [0]
    for position in range(1, len(openings)):
        if openings[position] or position - starts[-1] == MAX_TEXT_SENTENCE:
            starts.append(position)
    return starts
