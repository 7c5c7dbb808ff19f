"""The folder of corpora (`DATA=`) that docs/resources.md describes, and the benchmark's own."""

import argparse
import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from impar.documents import Document
from impar.readers import read_documents
from scripts.figures import CHECKOUT

Part = Literal["train", "dev", "test"]

BENCHMARK = CHECKOUT / "benchmark"
WSJ_SETS = ("ten", "noun", "verb")


def read_table(name: str) -> list[dict[str, str]]:
    """The rows of one of the benchmark's tables."""
    with (BENCHMARK / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


@dataclass(frozen=True)
class Corpora:
    folder: Path

    @classmethod
    def from_command_line(cls, description: str | None) -> "Corpora":
        parser = argparse.ArgumentParser(description=description)
        parser.add_argument("data", type=Path, help="the folder of corpora")
        folder = parser.parse_args().data
        if not (folder / "wsj-sample").is_dir():
            parser.error(f"{folder} holds no wsj-sample/; docs/resources.md says what DATA= needs")
        return cls(folder)

    def labelled_names(self) -> frozenset[str]:
        """The WSJ documents that accuracy is measured on. No table may be counted from them."""
        return frozenset(
            row["document"] for row in read_table("splits.tsv") if row["corpus"] == "wsj"
        )

    def wsj_files(self, *, labelled: bool) -> list[Path]:
        names = self.labelled_names()
        files = sorted((self.folder / "wsj-sample").glob("*.conll"))
        return [path for path in files if (path.stem in names) == labelled]

    def role_documents(self) -> Iterator[Document]:
        """Every document with explicit roles on which no accuracy is measured."""
        masc = sorted((self.folder / "masc").glob("*.conll"))
        for path in (*self.wsj_files(labelled=False), *masc, self.folder / "ewt/train.conllu.gz"):
            yield from read_documents(path)
