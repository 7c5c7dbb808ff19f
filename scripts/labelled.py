"""The sets of implicit-argument labels, split by document, with the text that each was made on."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from impar.annotations.files import read_gold
from impar.annotations.gold import Gold, Position
from impar.documents import Document
from impar.readers import read_documents
from scripts.corpora import BENCHMARK, read_table
from scripts.corpora import Part as Part
from scripts.parses import parse
from scripts.texts import labelled_texts
from scripts.workplace import frames_of

FRAME_SETS = ("wikinews", "gum", "litbank", "wsj")
# These have no explicit roles of their own, and one file for all three parts.
OLDER_SETS = ("ten", "noun", "verb", "web")


class Guess(NamedTuple):
    """The roleset under which a target was labelled."""

    roleset: str
    is_rejected: bool  # the word is no predicate, or has a quite different sense


@dataclass(frozen=True)
class LabelledSet:
    """One part of a set in `FRAME_SETS` or `OLDER_SETS`, or of "workplace"."""

    folder: Path  # of the corpora; the labels are in benchmark/
    name: str
    part: Part

    @property
    def path(self) -> Path:
        """Its event records. The workplace set has none, as it goes by characters."""
        stem = self.name if self.name in OLDER_SETS else f"{self.name}-{self.part}"
        return BENCHMARK / f"{stem}.jsonl.gz"

    @cached_property
    def frames(self) -> Gold:
        """All that was labelled."""
        if self.name == "workplace":
            texts = labelled_texts(self.folder, "workplace", self.part)
            return Gold.merged([frames_of(text, text.parse()) for text in texts])
        return read_gold(self.path).only(names_in(self.part))

    @cached_property
    def gold(self) -> Gold:
        """The implicit arguments."""
        return Gold(self.frames.targets, self.frames.slots)

    @cached_property
    def explicit(self) -> Gold:
        """The explicit roles after checking, which only a set of whole frames has."""
        return Gold(self.frames.targets, self.frames.explicit)

    @cached_property
    def guesses(self) -> dict[Position, Guess]:
        """Only a set of whole frames has any."""
        rolesets, rejected = self.frames.rolesets, self.frames.rejected
        return {place: Guess(name, place in rejected) for place, name in rolesets.items()}

    def documents(self) -> Iterator[Document]:
        """WSJ and web text have gold roles. GUM and our parse of the rest are unlabelled."""
        if self.name == "workplace":
            for text in labelled_texts(self.folder, "workplace", self.part):
                yield text.parse().document()
            return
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


def names_in(part: Part) -> frozenset[str]:
    """The labelled documents of a part, from all corpora."""
    return frozenset(row["document"] for row in read_table("splits.tsv") if row["part"] == part)
