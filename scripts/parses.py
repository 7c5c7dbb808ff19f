"""spaCy's parses of words that a corpus gives. They are cached in build/parses/."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from impar.analysis.labeller import label_roles
from impar.analysis.parser import load_pipeline, parse_sentences
from impar.readers.options import ReadOptions
from impar.readers.text.tokens import read_tokens
from impar.records import Document, Inventory, Sentence
from scripts.cache import digest_of_files
from scripts.figures import CHECKOUT

MODEL = ReadOptions().spacy_model
_CACHE = CHECKOUT / "build/parses"
_COLUMNS = ("forms", "lemmas", "tags", "heads", "labels", "scheme", "semantic_tags")


def from_bare_words(documents: Iterable[Document], inventory: Inventory) -> Iterator[Document]:
    """Each document as `--input-format tokens` would analyse it. Positions stay as they were."""
    for document in documents:
        originals = list(document.sentences)
        sentences = parse([original.forms for original in originals])
        for sentence, original in zip(sentences, originals, strict=True):
            sentence.forms, sentence.word_numbers = original.forms, original.word_numbers
            label_roles(sentence, inventory)
        yield Document(document.name, iter(sentences))


def parse(sentences: Sequence[Sequence[str]]) -> list[Sentence]:
    """The bare parse of one text, whose tokens and sentences are given."""
    lines = [
        " ".join("_".join(word.split()) or "_" for word in words) + "\n" for words in sentences
    ]
    key = hashlib.sha256("".join([parser_version(), parser_code(), *lines]).encode()).hexdigest()
    path = _CACHE / f"{key}.json"
    if not path.exists():
        parsed = parse_sentences(read_tokens(lines, key), MODEL)
        rows = [{column: getattr(s, column) for column in _COLUMNS} for s in parsed]
        _CACHE.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps(rows))
        partial.replace(path)
    rows = json.loads(path.read_text())
    return [Sentence(n, is_bare=True, inventory="unified", **row) for n, row in enumerate(rows)]


@cache
def parser_code() -> str:
    """What stands between the words and spaCy, and between spaCy and a sentence."""
    paths = "impar/analysis/parser", "impar/analysis/spacy_tokens.py", "resources/spellings.yaml"
    return digest_of_files(CHECKOUT / path for path in paths)


def parser_version() -> str:
    import spacy

    return f"spaCy {spacy.about.__version__} with {MODEL} {load_pipeline(MODEL).meta['version']}"
