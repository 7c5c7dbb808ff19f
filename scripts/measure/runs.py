"""Profiles run over the benchmark's texts as a user runs them. Events are kept in build/runs/."""

import gzip
import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import impar
from impar.annotations.files import read_gold
from impar.annotations.gold import AnnotatedPredicate, Gold
from impar.annotations.jsonl import parse_predicted
from impar.evaluation.predictions import profile_digest
from impar.profiles import load_profile
from impar.readers import read_documents
from scripts.cache import code_digest, digest_of_files
from scripts.figures import CHECKOUT
from scripts.labelled import LabelledSet, Part
from scripts.parses import parser_version

_CACHE = CHECKOUT / "build/runs"

profile_named = cache(load_profile)


@dataclass(frozen=True, eq=False)
class Corpus:
    """Input files, and the labels of their documents."""

    files: list[Path]
    is_tokens: bool
    gold: Gold

    def count_words(self) -> int:
        if self.is_tokens:
            return sum(len(path.read_text("utf-8").split()) for path in self.files)
        documents = (document for path in self.files for document in read_documents(path))
        return sum(len(each.forms) for document in documents for each in document.sentences)


def corpora_in(folder: Path, part: Part, limit: int | None, scratch: Path) -> dict[str, Corpus]:
    """Those that the folder has, each cut to its first `limit` documents."""

    def labels(name: str) -> Gold:
        frames = LabelledSet(folder, name, part).frames
        return frames.only(sorted(frames.documents)[:limit])

    def files(pattern: str, gold: Gold) -> list[Path]:
        return [folder / pattern.format(name) for name in sorted(gold.documents)]

    news, gum, fiction, wsj = map(labels, ("wikinews", "gum", "litbank", "wsj"))
    trees = list(_cut(folder / "gum/dev.conllu.gz", gum, scratch))
    corpora = {
        "Wikinews": Corpus(files("wikinews/text/{}.txt", news), True, news),
        "GUM": Corpus(trees, False, gum),
        "GUM, words": Corpus([_words(path) for path in trees], True, gum),
        "LitBank": Corpus(files("litbank/text/{}.txt", fiction), True, fiction),
    }
    if (folder / "wsj-sample").is_dir():
        corpora["WSJ"] = Corpus(files("wsj-sample/{}.conll", wsj), False, wsj)
    if part == "test" and (tiger := folder / "semeval/tiger.txt").exists():
        gold = read_gold(tiger.with_suffix(".gold.txt"), tiger.with_suffix(".targets.txt"))
        corpora["Tiger"] = Corpus([tiger], True, gold)
    return corpora


@cache
def run(profile: str, corpus: Corpus, min_confidence: float | None) -> list[AnnotatedPredicate]:
    """Each predicate that the profile finds, with its arguments."""
    with records_file(profile, corpus, min_confidence).open(encoding="utf-8") as lines:
        return list(map(parse_predicted, lines))


def records_file(profile: str, corpus: Corpus, min_confidence: float | None) -> Path:
    """The run's output in `--format events`."""
    path = _CACHE / f"{_key(profile, corpus, min_confidence)}.jsonl"
    if not path.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        impar.resolve(
            corpus.files,
            profile=profile,
            min_confidence=min_confidence,
            input_format="tokens" if corpus.is_tokens else None,
        ).write(path, format="events")
    return path


def _key(name: str, corpus: Corpus, min_confidence: float | None) -> str:
    weights = profile_digest(profile_named(name))
    parts = weights, code_digest(), parser_version(), digest_of_files(corpus.files), min_confidence
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def _cut(joined: Path, gold: Gold, scratch: Path) -> Iterator[Path]:
    for document in re.split(rb"(?m)^(?=# newdoc)", gzip.decompress(joined.read_bytes()))[1:]:
        name = document.partition(b"\n")[0].split()[-1].decode()
        if name in gold.documents:
            path = scratch / f"{name}.conllu"
            path.write_bytes(document)
            yield path


def _words(trees: Path) -> Path:
    """The same document with nothing but its words and sentences."""
    sentences = (each.forms for document in read_documents(trees) for each in document.sentences)
    text = "".join(" ".join("_".join(form.split()) for form in forms) + "\n" for forms in sentences)
    path = trees.with_suffix(".txt")
    path.write_text(text, "utf-8")
    return path
