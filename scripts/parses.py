"""spaCy's parses of the corpora, which are cached in build/parses/."""

import hashlib
import pickle
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path

from impar.documents import Parse, SemanticTags, Sentence
from impar.pipeline.documents import load_documents
from impar.readers.options import ReadOptions
from impar.readers.text.tokens import read_tokens
from impar.stages.parse import load_pipeline, parse_sentences
from scripts.cache import digest_of_files, write_whole
from scripts.figures import CHECKOUT

MODEL = ReadOptions().spacy_model
_CACHE = CHECKOUT / "build/parses"
# What stands between a text and spaCy, between spaCy and a sentence, and the record that is kept.
_SOURCES = (
    "impar/documents.py",
    "impar/lexicon/english.py",
    "impar/lexicon/spelling.py",
    "impar/readers/text",
    "impar/stages/parse",
    "resources/labeller/irregular.tsv",
    "resources/layout.yaml",
    "resources/lexicon",
    "resources/prose.yaml",
    "resources/spacy-labels.yaml",
    "resources/spellings.yaml",
    "resources/words.yaml",
)


def parse(sentences: Sequence[Sequence[str]]) -> list[Sentence]:
    """The parse of one text, whose tokens and sentences are given. It has no offsets."""
    lines = [
        " ".join("_".join(word.split()) or "_" for word in words) + "\n" for words in sentences
    ]

    def parsed() -> Iterable[Sentence]:
        for index, each in enumerate(parse_sentences(read_tokens(lines, "words"), MODEL)):
            yield Sentence(index, each.forms).add(each[Parse], each[SemanticTags])

    return _cached("words", "".join(lines).encode(), parsed)


def sentences_of(path: Path, *, is_tokens: bool) -> list[Sentence]:
    """A file as a user's run parses it, with offsets but no roles."""
    options = ReadOptions(input_format="tokens" if is_tokens else "text")

    def parsed() -> Iterable[Sentence]:
        for document in load_documents([path], options, inventory=None):
            yield from document.sentences

    return _cached(str(options.input_format), path.read_bytes(), parsed)


def parser_version() -> str:
    import spacy

    return f"spaCy {spacy.about.__version__} with {MODEL} {load_pipeline(MODEL).meta['version']}"


def _cached(kind: str, text: bytes, parsed: Callable[[], Iterable[Sentence]]) -> list[Sentence]:
    key = hashlib.sha256(f"{_parser_digest()} {kind}\n".encode() + text).hexdigest()
    path = _CACHE / f"{key}.pickle"
    if not path.exists():
        write_whole(path, pickle.dumps(list(parsed())))
    sentences: list[Sentence] = pickle.loads(path.read_bytes())
    return sentences


@cache
def _parser_digest() -> str:
    return f"{parser_version()} {digest_of_files(CHECKOUT / path for path in _SOURCES)}"
