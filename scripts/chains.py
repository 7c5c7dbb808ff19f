"""Coreference chains in one shape: people's for three corpora, and a model's for workplace text."""

import gzip
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from impar.documents import Document, InputChains, SemanticTags, Sentence
from impar.readers import read_documents
from scripts.corpora import Part, read_table
from scripts.offsets import parse_file
from scripts.texts import labelled_texts


class ChainMention(NamedTuple):
    """Tokens of one sentence. `end` is exclusive."""

    sentence: int
    start: int
    end: int


class Coverage(NamedTuple):
    """What a corpus marks. Outside that, an unmarked phrase is unknown, and not a singleton."""

    types: frozenset[str] | None  # of entity; None for all
    singletons: bool  # entities with one mention are marked too
    possessives: bool  # "his" in "his firm" is a mention of its own
    nested: bool  # so are other phrases inside a mention
    appositions: bool = True  # "a bank" in "Acme, a bank" is in Acme's chain


COVERAGE = {
    # Base noun phrases, which seldom nest and leave out following modifiers.
    "wikinews": Coverage(None, singletons=True, possessives=False, nested=False),
    # Its places include facilities, and it marks a few vehicles.
    "litbank": Coverage(
        frozenset({"person", "place", "organisation"}),
        singletons=True,
        possessives=True,
        nested=True,
        appositions=False,
    ),
    "gum": Coverage(None, singletons=True, possessives=True, nested=True),
    # Repeated participants. An event is marked only where a pronoun stands for it.
    "workplace": Coverage(
        frozenset({"person", "place", "organisation", "thing", "money"}),
        singletons=False,
        possessives=True,
        nested=True,
    ),
}


@dataclass(frozen=True)
class ChainedDocument:
    name: str
    sentences: Sequence[Sentence]  # parsed, without roles or coreference
    chains: Sequence[Sequence[ChainMention]]  # in text order
    coverage: Coverage

    def document(self) -> Document:
        return Document(self.name, iter(self.sentences))


def chained_documents(folder: Path, corpus: str, part: Part) -> Iterator[ChainedDocument]:
    """Of a corpus in `COVERAGE`. GUM has its gold trees, and the rest our parse."""
    coverage = COVERAGE[corpus]
    splits = read_table("splits.tsv")
    names = {row["document"] for row in splits if (row["corpus"], row["part"]) == (corpus, part)}
    if corpus == "workplace":
        found = _workplace(folder, part)
    elif corpus == "gum":
        found = _gum(folder / f"gum/{'train' if part == 'train' else 'dev'}.conllu.gz", names)
    else:
        found = _linked(folder / corpus, names)
    for name, sentences, chains in found:
        ordered = sorted(sorted(set(map(ChainMention._make, chain))) for chain in chains if chain)
        yield ChainedDocument(name, sentences, ordered, coverage)


_Found = Iterator[tuple[str, Sequence[Sentence], Iterable[Sequence[tuple[int, int, int]]]]]


def _workplace(folder: Path, part: Part) -> _Found:
    for text in labelled_texts(folder, "workplace", part):
        parsed = text.parse()
        located = (filter(None, map(parsed.locate, entity)) for entity in text.entities or ())
        chains = [[(span.sentence, span.start, span.end) for span in each] for each in located]
        yield text.name, parsed.sentences, chains


def _gum(path: Path, names: set[str]) -> _Found:
    for document in read_documents(path):
        if document.name not in names:
            continue
        chains: dict[str, list[tuple[int, int, int]]] = {}
        sentences = []
        for number, sentence in enumerate(document.sentences):
            for entity, start, end in (
                sentence[InputChains].mentions if InputChains in sentence else ()
            ):
                chains.setdefault(entity, []).append((number, start, end))
            # The entity types would give the mentions away.
            sentences.append(sentence.without(InputChains, SemanticTags))
        yield document.name, sentences, chains.values()


def _linked(home: Path, names: set[str]) -> _Found:
    lines = gzip.decompress((home / "links.jsonl.gz").read_bytes()).splitlines()
    for record in sorted(map(json.loads, lines), key=lambda record: record["document"]):
        if (name := record["document"]) in names:
            sentences = parse_file(home / f"text/{name}.txt", is_tokens=True).sentences
            # A few phrases run over a sentence break, and end with their first sentence.
            spans = {
                key: (sentence, start, min(end, len(sentences[sentence].forms)))
                for key, (sentence, start, end) in record["phrases"].items()
            }
            yield name, sentences, [[spans[key] for key in keys] for keys in record["entities"]]
