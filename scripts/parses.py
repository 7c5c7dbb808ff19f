"""spaCy's parses of words that a corpus gives. They are cached in build/parses/."""

import hashlib
import json
import os
from collections.abc import Sequence
from functools import cache

from impar.documents import Parse, SemanticTags, Sentence
from impar.readers.options import ReadOptions
from impar.readers.text.tokens import read_tokens
from impar.stages.parse import load_pipeline, parse_sentences
from scripts.cache import digest_of_files
from scripts.figures import CHECKOUT

MODEL = ReadOptions().spacy_model
_CACHE = CHECKOUT / "build/parses"


def parse(sentences: Sequence[Sequence[str]]) -> list[Sentence]:
    """The parse of one text, whose tokens and sentences are given."""
    lines = [
        " ".join("_".join(word.split()) or "_" for word in words) + "\n" for words in sentences
    ]
    key = hashlib.sha256("".join([parser_version(), parser_code(), *lines]).encode()).hexdigest()
    path = _CACHE / f"{key}.json"
    if not path.exists():
        parsed = parse_sentences(read_tokens(lines, key), MODEL)
        rows = [(each.forms, each[Parse], each[SemanticTags]) for each in parsed]
        _CACHE.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps(rows))
        partial.replace(path)
    rows = json.loads(path.read_text())
    return [
        Sentence(index, forms).add(Parse(*columns), SemanticTags(*tags))
        for index, (forms, columns, tags) in enumerate(rows)
    ]


@cache
def parser_code() -> str:
    """What stands between the words and spaCy, and between spaCy and a sentence."""
    paths = "impar/stages/parse", "resources/spellings.yaml"
    return digest_of_files(CHECKOUT / path for path in paths)


def parser_version() -> str:
    import spacy

    return f"spaCy {spacy.about.__version__} with {MODEL} {load_pipeline(MODEL).meta['version']}"
