"""A file parsed as a user's run parses it, and the way from its characters to its tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from impar.documents import Document, Parse, Sentence
from scripts.parses import sentences_of

Characters = tuple[int, int]  # a start and an exclusive end


class TokenSpan(NamedTuple):
    """Tokens of one sentence. `end` is exclusive."""

    sentence: int
    head: int
    start: int
    end: int


class ParsedText:
    """Sentences with a parse and offsets, but no roles."""

    def __init__(self, name: str, sentences: Sequence[Sentence]) -> None:
        self.name, self.sentences = name, sentences
        self._tokens = [(n, t) for n, each in enumerate(sentences) for t in range(len(each.forms))]
        self._offsets = [offsets for each in sentences for offsets in each.offsets or ()]

    def document(self) -> Document:
        return Document(self.name, iter(self.sentences))

    def locate(self, characters: Characters) -> TokenSpan | None:
        """The tokens that these characters touch, in the sentence that has most of them."""
        first = bisect_right(self._offsets, characters[0], key=lambda offsets: offsets[1])
        last = bisect_left(self._offsets, characters[1], key=lambda offsets: offsets[0])
        touched: dict[int, list[int]] = {}
        for sentence, token in self._tokens[first:last]:
            touched.setdefault(sentence, []).append(token)
        if not touched:
            return None
        sentence, tokens = max(touched.items(), key=lambda item: len(item[1]))
        start, end = tokens[0], tokens[-1] + 1
        return TokenSpan(sentence, head_of(self.sentences[sentence], start, end), start, end)

    def characters(self, sentence: int, start: int, end: int) -> Characters:
        first = bisect_left(self._tokens, (sentence, start))
        return self._offsets[first][0], self._offsets[first + end - start - 1][1]


def head_of(sentence: Sentence, start: int, end: int) -> int:
    """The word that governs most of the span, and of equals the last."""
    span = range(start, end)
    sizes = dict.fromkeys(span, 0)
    for token in span:
        while token in span:
            sizes[token] += 1
            token = sentence[Parse].heads[token]
    return max(span, key=lambda t: (any(map(str.isalnum, sentence.forms[t])), sizes[t], t))


def parse_file(path: Path, *, is_tokens: bool) -> ParsedText:
    return ParsedText(path.stem, sentences_of(path, is_tokens=is_tokens))
