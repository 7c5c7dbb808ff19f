"""The format of Laparra & Rigau's scorer: `PREDICATE lemma ROLE WORD WORD ...`."""

from collections.abc import Iterable, Iterator

from impar.errors import ImparError
from impar.records import Detail, Filler, ResolvedSentence

DETAIL: Detail = "fillers"


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """One line for each filler."""
    _check_field(name, "document name")
    for resolved in sentences:
        if resolved.fillers:
            yield "".join([_line(name, filler) for filler in resolved.fillers])


def footer() -> str:
    return ""


def _line(name: str, filler: Filler) -> str:
    _check_field(filler.lemma, "lemma")
    predicate, phrase = filler.predicate, filler.phrase
    pointer = f"{name}:{predicate.sentence}:{predicate.head}:0"
    place = f"{name}:{phrase.sentence}:"
    words = f":0 {place}".join(map(str, range(phrase.start, phrase.end)))
    return f"{pointer} {filler.lemma} {filler.role} {place}{words}:0\n"


def _check_field(text: str, kind: str) -> None:
    if text.split() != [text]:
        raise ImparError(
            f"the lines format cannot hold the {kind} {text!r}, as spaces part its fields",
            f"change the {kind}, or use --format jsonl",
        )
