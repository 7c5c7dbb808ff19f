"""Cuts a release that has no document marks into the treebank's documents."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from textwrap import shorten

from impar.annotations.treebank.folder import Treebank
from impar.annotations.treebank.placement import Place, choose_places, places_by_letters
from impar.annotations.treebank.words import letters
from impar.documents import InputLines, Sentence
from impar.errors import ImparError

_OLD_MARK = re.compile(r"#\s*(newdoc|sent_index)\b")
_QUOTED = 120  # characters


class Release:
    """The sentences of some files, gathered into documents by their words."""

    def __init__(self, treebank: Treebank) -> None:
        self._places = places_by_letters(treebank)
        self._documents: dict[str, dict[int, str]] = {}  # the rows of each sentence

    def add(
        self,
        sentences: Iterable[Sentence],
        source: str,
        on_skip: Callable[[ImparError], None] | None = None,
    ) -> None:
        """Place one file's sentences. One that has no tree is an error, or goes to `on_skip`."""
        rows, candidates = [], []
        for number, sentence in enumerate(sentences, 1):
            if InputLines not in sentence:
                raise ImparError("this is plain text", "give a CoNLL file", source)
            if places := self._places.get(letters(sentence.forms)):
                kept = (line for line in sentence[InputLines].lines if not _OLD_MARK.match(line))
                rows.append("".join(f"{line}\n" for line in kept))
                candidates.append(places)
            elif on_skip:
                on_skip(_no_tree(sentence, number, source))
            else:
                raise _no_tree(sentence, number, source)
        if not rows:
            raise ImparError("holds no sentence of these trees", "check both paths", source)
        for place, text in zip(choose_places(candidates), rows, strict=True):
            self._put(place, text, source)

    @property
    def names(self) -> list[str]:
        """The documents, in the order of the release."""
        return list(self._documents)

    def text(self, name: str) -> str:
        return "".join(_marked(self._documents[name]))

    def summary(self) -> str:
        documents = self._documents
        found = sum(map(len, documents.values()))
        trees = sum(p.document in documents for places in self._places.values() for p in places)
        return (
            f"documents: {len(documents):,}; sentences: {found:,} of the {trees:,} in their trees"
        )

    def _put(self, place: Place, text: str, source: str) -> None:
        last_document = next(reversed(self._documents), None)
        sentences = self._documents.setdefault(place.document, {})
        if sentences and (
            place.document != last_document or place.sentence <= next(reversed(sentences))
        ):
            raise ImparError(
                f"the sentence {place.document}:{place.sentence} is repeated or out of order",
                "give each part of the release once, with its sentences in their own order",
                source,
            )
        sentences[place.sentence] = text


def _marked(sentences: Mapping[int, str]) -> Iterator[str]:
    """After a gap, a comment carries the trees' numbering on."""
    for index, rows in sentences.items():
        if index and index - 1 not in sentences:
            yield f"# sent_index = {index}\n"
        yield f"{rows}\n"


def _no_tree(sentence: Sentence, number: int, source: str) -> ImparError:
    text = shorten(sentence.text(0, len(sentence.forms)), _QUOTED, placeholder=" ...")
    return ImparError(
        f'no tree has the words of sentence {number}, "{text}"',
        "give --trees every section that the file covers, or skip it with --keep-going",
        source,
    )
