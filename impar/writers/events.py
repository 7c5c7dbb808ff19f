"""One JSON object for each predicate, with its stated and implicit arguments."""

from collections.abc import Iterable, Iterator

from impar.records import Argument, Detail, Event, ResolvedSentence
from impar.writers.jsonl import characters, one_line, rounded

DETAIL: Detail = "participants"
VERSION = 1


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """One line for each event."""
    for resolved in sentences:
        for event in resolved.events:
            yield f"{one_line(as_record(event))}\n"


def footer() -> str:
    return ""


def as_record(event: Event) -> dict[str, object]:
    """An event as plain values."""
    word = event.predicate
    return {
        "version": VERSION,
        "document": event.document,
        "event": event.name,
        "predicate": {
            "sentence": word.sentence,
            "position": word.head,
            "word": word.text,
            "lemma": event.lemma,
            "roleset": event.roleset,
            **characters(word),
        },
        "arguments": [_argument(argument) for argument in event.arguments],
    }


def _argument(argument: Argument) -> dict[str, object]:
    phrase = argument.phrase
    return {
        "role": argument.role,
        "meaning": argument.meaning,
        "event_role": argument.event_role,
        "implicit": argument.implicit,
        "sentence": phrase.sentence,
        "head": phrase.head,
        "span": [phrase.start, phrase.end],
        **characters(phrase),
        "text": phrase.text,
        "preposition": argument.preposition,
        "entity": argument.entity,
        "confidence": rounded(argument.confidence),
    }
