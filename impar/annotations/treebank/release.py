"""Cuts a release that has no document marks into the treebank's documents."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from textwrap import shorten
from typing import NamedTuple

from impar.annotations.treebank.folder import Treebank
from impar.annotations.treebank.words import letters
from impar.documents import InputLines, Sentence
from impar.errors import ImparError

_OLD_MARK = re.compile(r"#\s*(newdoc|sent_index)\b")
_QUOTED = 120  # characters


class TreePosition(NamedTuple):
    document: str
    sentence: int
    rank: int  # among all the treebank's sentences


class _Path(NamedTuple):
    """One way to place the sentences so far. The one with the lowest fields is the best."""

    returns: int  # steps back in the treebank, as between two sections joined out of order
    gaps: int
    skipped: int
    place: TreePosition
    before: "_Path | None"


def places_by_letters(treebank: Treebank) -> dict[str, list[TreePosition]]:
    """Where each sentence occurs. Stock phrases and market reports occur many times."""
    places = defaultdict(list)
    rank = 0
    for document in treebank.documents:
        for sentence, tree in enumerate(treebank.trees(document)):
            places[letters(tree.words)].append(TreePosition(document, sentence, rank))
            rank += 1
    return dict(places)


def choose_places(candidates: Sequence[Sequence[TreePosition]]) -> list[TreePosition]:
    """One place for each sentence, such that the release has as few gaps as it can."""
    if not candidates:
        return []
    paths = [_Path(0, 0, 0, place, None) for place in candidates[0]]
    for places in candidates[1:]:
        paths = [min((_extend(p, place) for p in paths), key=_cost) for place in places]
    chosen = []
    path: _Path | None = min(paths, key=_cost)
    while path:
        chosen.append(path.place)
        path = path.before
    return chosen[::-1]


def _extend(path: _Path, place: TreePosition) -> _Path:
    skipped = place.rank - path.place.rank - 1
    return _Path(
        path.returns + (skipped < 0),
        path.gaps + (skipped != 0),
        path.skipped + abs(skipped),
        place,
        path,
    )


def _cost(path: _Path) -> tuple[int, int, int]:
    return path.returns, path.gaps, path.skipped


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

    def _put(self, place: TreePosition, text: str, source: str) -> None:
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
