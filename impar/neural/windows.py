"""Cuts a document into the overlapping runs of subwords that the encoder reads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from impar.lexicon.spelling import usual_spelling
from impar.resources import word_list

_LISTS = "transformer/pieces.yaml"
_NEW = 318  # subwords that a window is the first to hold
_CONTEXT = 128  # subwords before them
_LONGEST_WORD = 12  # subwords; the rest of a web address says nothing


class Subwords(NamedTuple):
    """A token as the encoder reads it."""

    ids: tuple[int, ...]
    is_linked: bool  # whether its attention is kept


class Window(NamedTuple):
    start: int  # the place of its first token in the document
    context: int  # how many of its tokens an earlier window has read
    tokens: Sequence[Subwords]


def split(forms: Sequence[str], tokenize: Callable[[str], Sequence[int]]) -> list[Subwords]:
    """A sentence's tokens in subwords, spaced as people write whatever the input's format was."""
    before = word_list("attached to the word before", _LISTS)
    after = word_list("attached to the word after", _LISTS)
    unlinked = word_list("unlinked", _LISTS)
    tokens, is_joined, is_in_quote = [], False, False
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
        tokens.append(
            Subwords(tuple(tokenize(space + text[:100])[:_LONGEST_WORD]), word not in unlinked)
        )
        is_joined = opens or word in after
    return tokens


def windows(sentences: Iterable[Sequence[Subwords]]) -> Iterator[Window]:
    """Only a sentence that is longer than a window is cut between two."""
    start, context, new = 0, list[Subwords](), list[Subwords]()
    for run in _runs(sentences):
        room = _NEW + _CONTEXT - _size(context)
        if _size(new) + _size(run) > room:
            tokens = context + new
            yield Window(start, len(context), tokens)
            context, new = _tail(tokens), []
            start += len(tokens) - len(context)
        new += run
    if new:
        yield Window(start, len(context), context + new)


def _runs(sentences: Iterable[Sequence[Subwords]]) -> Iterator[Sequence[Subwords]]:
    for sentence in sentences:
        start = size = 0
        for position, token in enumerate(sentence):
            if size + len(token.ids) > _NEW:
                yield sentence[start:position]
                start, size = position, 0
            size += len(token.ids)
        yield sentence[start:]


def _tail(tokens: list[Subwords]) -> list[Subwords]:
    start, size = len(tokens), 0
    while start and (size := size + len(tokens[start - 1].ids)) <= _CONTEXT:
        start -= 1
    return tokens[start:]


def _size(tokens: Iterable[Subwords]) -> int:
    return sum(len(token.ids) for token in tokens)
