"""A folder of `.mrg` files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from impar.annotations.treebank.constituents import Constituents
from impar.annotations.treebank.words import word_numbers
from impar.documents import Document, Sentence
from impar.errors import ImparError
from impar.files.decoding import filled_lines

_FILE_NAME = re.compile(r"([^.].*)\.(mrg)(\.gz)?", re.IGNORECASE)
_NOTICE = "*x*"  # opens each line of the copyright notice in some releases
_REMEDY = "give Penn Treebank trees with tags, as in the treebank's .mrg files"


class Treebank:
    """Penn Treebank `.mrg` files, flat or in section folders, read as they are asked for."""

    def __init__(self, folder: str | Path) -> None:
        self._folder = str(folder)
        self._files = _find_files(Path(folder))
        self._last: tuple[str, list[Constituents]] | None = None

    @property
    def documents(self) -> list[str]:
        """The names of all documents, in the treebank's order."""
        return sorted(self._files)

    def trees(self, document: str) -> list[Constituents]:
        """The trees of one document."""
        if document not in self._files:
            cause = f"there are no trees for the document {document!r}"
            remedy = "name documents as the .mrg files are named; `impar split` does so"
            raise ImparError(cause, remedy, self._folder)
        if self._last is None or self._last[0] != document:
            trees = list(_read_trees(self._files[document], document))
            if not trees:
                raise ImparError("holds no trees", _REMEDY, str(self._files[document]))
            self._last = (document, trees)
        return self._last[1]

    def tree(self, document: str, sentence: int) -> Constituents:
        trees = self.trees(document)
        if sentence >= len(trees):
            raise ImparError(
                f"{document} has no sentence {sentence}, as its trees end at {len(trees) - 1}",
                "sentences count from 0 in each document",
                str(self._files[document]),
            )
        return trees[sentence]

    def renumber(self, document: Document) -> Document:
        """The document with its words counted as the trees count them."""
        return Document(
            document.name,
            (
                replace(sentence, word_numbers=self._word_numbers(document.name, sentence))
                for sentence in document.sentences
            ),
        )

    def _word_numbers(self, document: str, sentence: Sentence) -> list[int]:
        tree = self.tree(document, sentence.index)
        numbers = word_numbers(sentence.forms, tree.words)
        if numbers is None:
            raise ImparError(
                f'sentence {tree.name} is "{sentence.text(0, len(sentence.forms))}", '
                f'but its tree is "{" ".join(tree.words)}"',
                "give the trees of this text; if sentences are missing, run `impar split` first",
                str(self._files[document]),
            )
        return numbers


def _find_files(folder: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in sorted(folder.rglob("*")):
        if not (found := _FILE_NAME.fullmatch(path.name)):
            continue
        # The treebank's CD-ROM has all its names in capitals.
        name = found[1].lower() if found[2] == "MRG" else found[1]
        if files.setdefault(name, path) != path:
            cause = f"both {files[name]} and {path} hold the trees of {name}"
            raise ImparError(cause, "name a folder that holds each document once")
    if not files:
        cause = "holds no .mrg files" if folder.is_dir() else "is not a folder"
        raise ImparError(cause, "--trees takes a folder of Penn Treebank .mrg files", str(folder))
    return files


def _read_trees(path: Path, document: str) -> Iterator[Constituents]:
    # Not NLTK's corpus reader: it refuses hard-linked and group-writable files, and it flattens a
    # malformed tree instead of failing.
    from nltk import Tree

    for index, (line, text) in enumerate(_bracketed(filled_lines(path))):
        try:
            yield Constituents(Tree.fromstring(text), f"{document}:{index}")
        except (ValueError, RecursionError) as error:
            cause = f"the tree that starts here is malformed ({str(error).splitlines()[0]})"
            raise ImparError(cause, _REMEDY, str(path), line) from None


def _bracketed(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Each run of lines after which all brackets are closed, with its first line's number."""
    run: list[str] = []
    first = depth = 0
    for number, line in lines:
        if not line.startswith(_NOTICE):
            first = first if run else number
            run.append(line)
            depth += line.count("(") - line.count(")")
            if depth <= 0:
                yield first, " ".join(run)
                run, depth = [], 0
    if run:
        yield first, " ".join(run)
