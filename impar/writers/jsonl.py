"""One JSON object for each filler, on a line of its own."""

import json
import re
from collections.abc import Iterable, Iterator

from impar.records import Detail, Filler, Phrase, ResolvedSentence

DETAIL: Detail = "fillers"
VERSION = 1

# JSON allows these as they are, but many readers take them for line ends.
_LINE_BREAK = re.compile("[\x85\u2028\u2029]")
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False)


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """One line for each filler."""
    for resolved in sentences:
        for filler in resolved.fillers:
            yield f"{as_json(filler)}\n"


def footer() -> str:
    return ""


def as_json(filler: Filler, by_token: bool = False) -> str:
    """A filler on one line. Positions count words or, `by_token`, each piece of a cut word."""
    word, phrase = filler.predicate, filler.phrase
    head, *span = phrase.tokens if by_token else (phrase.head, phrase.start, phrase.end)
    record = {
        "version": VERSION,
        "document": filler.document,
        "predicate": {
            "sentence": word.sentence,
            "position": word.tokens[0] if by_token else word.head,
            "word": word.text,
            "lemma": filler.lemma,
            "roleset": filler.roleset,
            **characters(word),
        },
        "role": filler.role,
        "meaning": filler.meaning,
        "filler": {
            "sentence": phrase.sentence,
            "head": head,
            "span": span,
            "text": phrase.text,
            **characters(phrase),
        },
        "origin": filler.origin,
        "score": rounded(filler.score),
        "confidence": rounded(filler.confidence),
        "factors": {name: rounded(share) for name, share in filler.factors},
    }
    return one_line(record)


def one_line(record: object) -> str:
    """JSON that every reader takes for one line."""
    return _LINE_BREAK.sub(lambda found: f"\\u{ord(found[0]):04x}", _ENCODER.encode(record))


def rounded(number: float | None) -> float | None:
    """A number without its last digits, which differ between maths libraries."""
    return None if number is None else round(number, 4)


def characters(phrase: Phrase) -> dict[str, list[int]]:
    """The field that a phrase has if the input was text."""
    return {"characters": list(phrase.characters)} if phrase.characters else {}
