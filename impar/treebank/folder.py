"""A folder of `.mrg` files."""

from pathlib import Path

from impar.document import Sentence
from impar.errors import ImparError
from impar.treebank.constituents import Constituents


class Treebank:
    """Penn Treebank `.mrg` files, flat or in section folders, read as they are asked for."""

    def __init__(self, folder: str | Path) -> None:
        self._files = {path.stem: path for path in Path(folder).rglob("*.mrg")}
        self._last: tuple[str, list[Constituents]] = ("", [])

    def trees(self, document: str) -> list[Constituents]:
        import nltk

        if self._last[0] != document:
            if document not in self._files:
                raise ImparError(f"no {document}.mrg")
            whole = nltk.Tree.fromstring(f"(FILE {self._files[document].read_text()})")
            trees = [Constituents(t, f"{document}:{i}") for i, t in enumerate(whole)]
            self._last = (document, trees)
        return self._last[1]

    def align(self, document: str, sentence: Sentence) -> Constituents:
        return self.trees(document)[sentence.index]
