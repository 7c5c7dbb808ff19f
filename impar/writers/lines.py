"""The format of Laparra & Rigau's scorer: `PREDICATE lemma ROLE WORD WORD ...`."""

from collections.abc import Iterable, Iterator

from impar.errors import ImparError
from impar.records import Detail, ResolvedSentence

DETAIL: Detail = "fillers"


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """One line for each filler."""
    _check_field(name, "document name")
    for resolved in sentences:
        for filler in resolved.fillers:
            _check_field(filler.lemma, "lemma")
            predicate, phrase = filler.predicate, filler.phrase
            words = " ".join(
                f"{name}:{phrase.sentence}:{word}:0" for word in range(phrase.start, phrase.end)
            )
            pointer = f"{name}:{predicate.sentence}:{predicate.head}:0"
            yield f"{pointer} {filler.lemma} {filler.role} {words}\n"


def footer() -> str:
    return ""


def _check_field(text: str, kind: str) -> None:
    if text.split() != [text]:
        raise ImparError(
            f"the lines format cannot hold the {kind} {text!r}, as spaces part its fields",
            f"change the {kind}, or use --format jsonl",
        )
