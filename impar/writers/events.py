"""One JSON object for each predicate, with its explicit and implicit arguments."""

from collections.abc import Iterable, Iterator
from typing import Any

from impar.records import Argument, Detail, Event, Phrase, ResolvedSentence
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


def as_record(event: Event) -> dict[str, Any]:
    """An event as plain values. The CSV, the page and spaCy's Docs are all made from this."""
    word, extent = event.predicate, event.sentence_characters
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
            "in_sentence": _in_sentence(event, word),
        },
        "status": event.status,
        "status_confidence": rounded(event.status_confidence),
        "instance": event.instance,
        "sentence": event.sentence,
        **({"sentence_characters": list(extent)} if extent else {}),
        **({"document_date": event.document_date} if event.document_date else {}),
        "arguments": [_argument(event, argument) for argument in event.arguments],
    }


def _argument(event: Event, argument: Argument) -> dict[str, object]:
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
        "in_sentence": _in_sentence(event, phrase),
        "text": phrase.text,
        "preposition": argument.preposition,
        "entity": argument.entity,
        "entity_id": argument.entity_id,
        "entity_confidence": rounded(argument.entity_confidence),
        "confidence": rounded(argument.confidence),
        "origin": argument.origin,
    }


def _in_sentence(event: Event, phrase: Phrase) -> list[int] | None:
    found = event.locate(phrase)
    return None if found is None else list(found)
