"""The sets of implicit-argument labels, split by document, with the text that each was made on."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from impar.annotations.files import read_gold
from impar.annotations.gold import Gold, Position
from impar.annotations.lines import parse_pointer
from impar.readers import read_documents
from impar.records import Document
from scripts.parses import parse

Part = Literal["train", "dev", "test"]

FRAME_SETS = ("wikinews", "gum", "litbank", "wsj")
# These have no stated roles of their own, and one file for all three parts.
OLDER_SETS = {
    "ten": "wsj-labels/ten",
    "noun": "wsj-labels/noun",
    "verb": "wsj-labels/verb",
    "web": "ewt-labels/web",
}


class Guess(NamedTuple):
    """The roleset under which a target was labelled."""

    roleset: str
    is_rejected: bool  # the word is no predicate, or has a quite different sense


@dataclass(frozen=True)
class LabelledSet:
    """One part of a set in `FRAME_SETS` or `OLDER_SETS`."""

    folder: Path
    name: str
    part: Part

    @property
    def stem(self) -> Path:
        return self.folder / OLDER_SETS.get(self.name, f"frames/{self.name}-{self.part}")

    @cached_property
    def gold(self) -> Gold:
        """The implicit arguments."""
        return self._read("gold").only(names_in(self.folder, self.part))

    @cached_property
    def explicit(self) -> Gold:
        """The stated roles after checking, which only a set of whole frames has."""
        return self._read("explicit") if self.name in FRAME_SETS else Gold(self.gold.targets, {})

    @cached_property
    def guesses(self) -> dict[Position, Guess]:
        """Only a set of whole frames has any."""
        if self.name not in FRAME_SETS:
            return {}
        rows = map(str.split, Path(f"{self.stem}.rolesets.txt").read_text().splitlines())
        return {parse_pointer(row[0])[:3]: Guess(row[2], row[3:] == ["X"]) for row in rows}

    def documents(self) -> Iterator[Document]:
        """WSJ and web text have gold roles. GUM is bare, and so is our parse of the rest."""
        names = self.gold.documents
        if self.name in ("wikinews", "litbank"):
            for name in sorted(names):
                lines = (self.folder / self.name / f"text/{name}.txt").read_text().splitlines()
                yield Document(name, iter(parse([line.split() for line in lines if line.strip()])))
            return
        files = {
            "gum": [f"gum/{'train' if self.part == 'train' else 'dev'}.conllu.gz"],
            "web": ["ewt/dev.conllu.gz"],
        }.get(self.name, [f"wsj-sample/{name}.conll" for name in sorted(names)])
        for file in files:
            yield from (d for d in read_documents(self.folder / file) if d.name in names)

    def _read(self, kind: str) -> Gold:
        return read_gold(f"{self.stem}.{kind}.txt", f"{self.stem}.targets.txt")


def names_in(folder: Path, part: Part) -> frozenset[str]:
    """The labelled documents of a part, from all corpora."""
    with (folder / "frames/SPLITS.tsv").open() as file:
        rows = csv.DictReader(file, delimiter="\t")
        return frozenset(row["document"] for row in rows if row["part"] == part)
