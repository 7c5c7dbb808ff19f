"""Cuts a document into the overlapping runs of word pieces that the encoder reads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from impar.lexicon.spelling import usual_spelling
from impar.resources import word_list

_LISTS = "transformer/pieces.yaml"
_FRESH = 318  # pieces that a window is the first to hold
_CONTEXT = 128  # pieces before them
_LONGEST_WORD = 12  # pieces; the rest of a web address says nothing


class Spelt(NamedTuple):
    """A token as the encoder reads it."""

    pieces: tuple[int, ...]
    is_linked: bool  # whether its attention is kept


class Window(NamedTuple):
    start: int  # the place of its first token in the document
    context: int  # how many of its tokens an earlier window has read
    tokens: Sequence[Spelt]


def spell(forms: Sequence[str], cut: Callable[[str], Sequence[int]]) -> list[Spelt]:
    """A sentence's tokens in pieces, spaced as people write whatever the input's format was."""
    before = word_list("attached to the word before", _LISTS)
    after = word_list("attached to the word after", _LISTS)
    unlinked = word_list("unlinked", _LISTS)
    spelt, is_joined, is_in_quote = [], False, False
    for position, form in enumerate(forms):
        text = usual_spelling(form)
        word = text.lower()
        opens = closes = False
        if text == '"':
            closes = form in ("''", "”") or (
                form not in ("``", "“") and (is_in_quote or position == len(forms) - 1)
            )
            is_in_quote = opens = not closes
        space = "" if is_joined or closes or word in before else " "
        spelt.append(Spelt(tuple(cut(space + text[:100])[:_LONGEST_WORD]), word not in unlinked))
        is_joined = opens or word in after
    return spelt


def windows(sentences: Iterable[Sequence[Spelt]]) -> Iterator[Window]:
    """Only a sentence that is longer than a window is cut between two."""
    start, context, fresh = 0, list[Spelt](), list[Spelt]()
    for run in _runs(sentences):
        room = _FRESH + _CONTEXT - _size(context)
        if _size(fresh) + _size(run) > room:
            tokens = context + fresh
            yield Window(start, len(context), tokens)
            context, fresh = _tail(tokens), []
            start += len(tokens) - len(context)
        fresh += run
    if fresh:
        yield Window(start, len(context), context + fresh)


def _runs(sentences: Iterable[Sequence[Spelt]]) -> Iterator[Sequence[Spelt]]:
    for sentence in sentences:
        start = size = 0
        for position, token in enumerate(sentence):
            if size + len(token.pieces) > _FRESH:
                yield sentence[start:position]
                start, size = position, 0
            size += len(token.pieces)
        yield sentence[start:]


def _tail(tokens: list[Spelt]) -> list[Spelt]:
    start, size = len(tokens), 0
    while start and (size := size + len(tokens[start - 1].pieces)) <= _CONTEXT:
        start -= 1
    return tokens[start:]


def _size(tokens: Iterable[Spelt]) -> int:
    return sum(len(token.pieces) for token in tokens)
