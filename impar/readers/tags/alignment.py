"""Puts the tags of `--tags` on the tokens of the input."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice
from pathlib import Path

from impar.documents import SemanticTags, Sentence
from impar.errors import ImparError
from impar.files.limits import MAX_TOKENS
from impar.files.sources import PathSource, Source
from impar.readers.conll.table import quote
from impar.readers.entries import PlacedSentence
from impar.readers.tags.layouts import TaggedWord, read_tags

# The tagger rewrites quotes and brackets and cuts words anew, so only these characters count.
_NOT_COMPARED = re.compile(r"-[LR][RCS]B-|[^\w$%#]|_")
_REMEDY = "give the tags of this very text; for several inputs, give --tags a folder"


def with_tags(
    entries: Iterable[PlacedSentence], tags: Path, source: Source, encoding: str
) -> Iterator[PlacedSentence]:
    """The same entries, tagged from one file, or from a folder's file for each document."""
    for path, group in groupby(entries, _finder(tags, source)):
        words = read_tags(path, encoding)
        first = next(words, None)
        if first is None:
            raise ImparError("this file holds no tags", "run the tagger again", str(path))
        align = _ByPosition if first.word is None else _ByWord
        aligner = align(chain([first], words), str(path))
        for entry in group:
            if entry.sentence is None:
                aligner.skip()
                yield entry
            else:
                found = SemanticTags(aligner.tags(entry.sentence, _place(entry, source)), True)
                yield replace(entry, sentence=entry.sentence.add(found))
        if left_over := aligner.left_over():
            cause = f"the tags go on after the last word that they match in {source}"
            raise ImparError(cause, _REMEDY, str(path), left_over.line)


def _finder(tags: Path, source: Source) -> Callable[[PlacedSentence], Path]:
    """Finds the file that is named after an entry's document, or else after its input."""
    files = defaultdict(list)
    try:
        for path in sorted(tags.iterdir()):
            files[PathSource(path).document].append(path)
    except OSError:
        return lambda _: tags  # A file, or else reading it will say what is wrong.

    def find(entry: PlacedSentence) -> Path:
        name = entry.document.name
        found = files[name] or files[source.document]
        if len(found) > 1 and isinstance(source, PathSource):  # The tags may lie beside the input.
            found = [path for path in found if path.resolve() != Path(source.path).resolve()]
        if len(found) != 1:
            cause = f"this folder has {len(found) or 'no'} files for the document {quote(name)}"
            raise ImparError(cause, f"give it exactly one, such as {name}.tags", str(tags))
        return found[0]

    return find


class _ByPosition:
    """The open-track side file has no words, but a line for each token."""

    def __init__(self, words: Iterator[TaggedWord], source: str) -> None:
        self._words = words
        self._source = source
        self._next = next(words, None)

    def tags(self, sentence: Sentence, place: str) -> list[str]:
        if self._next is None:
            raise ImparError(f"the tags end before {place}", _REMEDY, self._source)
        line, tags = self._next.line, list(islice(self._take_sentence(), MAX_TOKENS + 1))
        if len(tags) != len(sentence.forms):
            cause = (
                f"there are {len(tags)} lines of tags for {len(sentence.forms)} tokens in {place}"
            )
            raise ImparError(cause, _REMEDY, self._source, line)
        return tags

    def skip(self) -> None:
        deque(self._take_sentence(), maxlen=0)

    def left_over(self) -> TaggedWord | None:
        return self._next

    def _take_sentence(self) -> Iterator[str]:
        while self._next:
            yield self._next.tag
            self._next = next(self._words, None)
            if self._next and self._next.opens_sentence:
                return


class _ByWord:
    """The tagger's own layouts go by their letters, whatever words and sentences it made."""

    def __init__(self, words: Iterator[TaggedWord], source: str) -> None:
        self._words = words
        self._source = source
        self._letters = ""  # read but not yet matched
        self._owners: list[TaggedWord] = []  # of each of those letters
        self._is_first = True
        self._skipped = 0  # sentences since the last match

    def tags(self, sentence: Sentence, place: str) -> list[str]:
        tokens = list(map(_letters, sentence.forms))
        if self._is_first and not self._skipped and not self._starts_with("".join(tokens)):
            self._drop_first_word(sentence, tokens)
        self._is_first = False
        if self._skipped and any(tokens):
            self._catch_up("".join(tokens))
        tags = []
        for form, letters in zip(sentence.forms, tokens, strict=True):
            if not self._starts_with(letters):
                raise self._mismatch(form, letters, place)
            tags.append(self._owners[len(letters) - 1].tag if letters else "")
            self._advance(len(letters))
        return tags

    def skip(self) -> None:
        self._skipped += 1

    def left_over(self) -> TaggedWord | None:
        self._read(1)
        return self._owners[0] if self._owners and not self._skipped else None

    def _drop_first_word(self, sentence: Sentence, tokens: list[str]) -> None:
        """`multitag-line` loses the first word of its input."""
        for lost in (1, sentence.word_numbers.count(0) if sentence.word_numbers else 1):
            if self._starts_with("".join(tokens[lost:])):
                tokens[:lost] = [""] * lost
                return

    def _catch_up(self, letters: str) -> None:
        """Pass over the tags of skipped sentences, whose words are not known."""
        limit = len(letters) + self._skipped * MAX_TOKENS * 10
        while letters not in self._letters and len(self._letters) < limit:
            known = len(self._letters)
            self._read(known + len(letters))
            if len(self._letters) == known:
                break
        self._advance(max(self._letters.find(letters), 0))
        self._skipped = 0

    def _starts_with(self, letters: str) -> bool:
        self._read(len(letters))
        return self._letters.startswith(letters)

    def _read(self, count: int) -> None:
        while len(self._letters) < count and (word := next(self._words, None)):
            letters = _letters(word.word or "")
            self._letters += letters
            self._owners += [word] * len(letters)

    def _advance(self, count: int) -> None:
        self._letters = self._letters[count:]
        del self._owners[:count]

    def _mismatch(self, form: str, letters: str, place: str) -> ImparError:
        if letters.startswith(self._letters):
            remedy = f"{_REMEDY} (multitag-line drops a last line that has no line end)"
            return ImparError(f"the tags end before {quote(form)} in {place}", remedy, self._source)
        found = self._owners[0]
        cause = f"the tags have {quote(found.word or '')} where {quote(form)} is in {place}"
        return ImparError(cause, _REMEDY, self._source, found.line)


def _letters(word: str) -> str:
    return _NOT_COMPARED.sub("", word).lower()


def _place(entry: PlacedSentence, source: Source) -> str:
    if entry.line is None and entry.sentence:
        return f"sentence {entry.sentence.index} of {source}"
    return f"the sentence at {source}:{entry.line}"
