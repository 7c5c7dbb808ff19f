"""The inputs of the speed benchmark."""

import json
import random
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_ADDED_SPACE = re.compile(r" (?=[-,.;:!?%)] |\.$|'s |n't )|(?<= [-($]) ")
_FIRMS = ("Calder Mills", "The council", "Ostrow Holdings", "A local bank", "The museum")
_DEALS = (
    ("sold", "sale"),
    ("bought", "purchase"),
    ("inspected", "inspection"),
    ("closed", "closure"),
)
_THINGS = ("an old ferry", "its paper division", "two warehouses", "the harbour office")
_SEQUELS = ("angered residents", "should end in June", "surprised nobody", "took four months")


class Workload(NamedTuple):
    path: Path
    words: int  # in parsed input, each token is one


@dataclass(frozen=True)
class Workloads:
    """Writes them into `folder`, from the corpora in `data`."""

    data: Path
    folder: Path

    def parsed(self, documents: int, is_marked: bool = True) -> Workload:
        """One CoNLL file. Without marks, it is a single document."""
        path, words = self.folder / f"parsed-{documents}-{is_marked}.conll", 0
        with path.open("wb") as file:
            for number, text in enumerate(self._wsj(documents)):
                file.write(f"# newdoc id = {number}\n".encode() * is_marked + text)
                words += sum(map(bool, text.splitlines()))
        return Workload(path, words)

    def parsed_files(self, documents: int) -> Path:
        (folder := self.folder / f"files-{documents}").mkdir()
        for number, text in enumerate(self._wsj(documents)):
            (folder / f"{number}.conll").write_bytes(text)
        return folder

    def articles(self, count: int) -> Workload:
        """A collection of Wikinews articles. The corpus is tokenised, so they are spaced anew."""
        paths = sorted((self.data / "wikinews/text").iterdir())[:count]
        spaced = (" ".join(path.read_text(encoding="utf-8").split()) for path in paths)
        texts = [_ADDED_SPACE.sub("", text) for text in spaced]
        return self._collection(f"articles-{count}", texts)

    def records(self, count: int) -> Workload:
        """Two short sentences each. Each record has a word of its own, as real ones have."""
        choose, texts = random.Random(0).choice, []
        for number in range(count):
            verb, noun = choose(_DEALS)
            first = f"{choose(_FIRMS)} {verb} {choose(_THINGS)} for ${1_000 + number:,}."
            texts.append(f"{first} The {noun} {choose(_SEQUELS)}.")
        return self._collection(f"records-{count}", texts)

    def _wsj(self, documents: int) -> Iterable[bytes]:
        """The WSJ sample, over again where it is too short."""
        paths = sorted((self.data / "wsj-sample").glob("*.conll"))
        return (paths[number % len(paths)].read_bytes() for number in range(documents))

    def _collection(self, name: str, texts: list[str]) -> Workload:
        path = self.folder / f"{name}.jsonl"
        path.write_text("".join(f"{json.dumps({'text': text})}\n" for text in texts))
        return Workload(path, sum(len(text.split()) for text in texts))
