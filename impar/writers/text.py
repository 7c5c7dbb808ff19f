"""Fillers for people to read, under the sentences of their predicates."""

from collections.abc import Iterable, Iterator

from impar.records import Detail, Event, Filler, ResolvedSentence

DETAIL: Detail = "labels"


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """A heading, then each sentence that has a filler."""
    heading = f"== {name} ==\n\n"
    for resolved in sentences:
        if filled := [e for e in resolved.events if any(a.implicit for a in e.arguments)]:
            sentence = resolved.sentence
            lines = [f"[{sentence.index}] {sentence.text(0, len(sentence.forms))}"]
            for event in filled:
                lines += _describe(event)
            yield heading + "\n".join([*lines, "\n"])
            heading = ""
    if heading:
        yield f"{heading}No implicit arguments.\n\n"


def footer() -> str:
    return ""


def _describe(event: Event) -> Iterator[str]:
    word = event.predicate
    yield f"    {word.text} ({event.roleset}, word {word.head})"
    for filler in filter(None, (argument.filler for argument in event.arguments)):
        role = f"{filler.role} {filler.meaning}".rstrip()
        yield f"        {role}: {filler.phrase.text}  [{', '.join(_evidence(filler))}]"


def _evidence(filler: Filler) -> Iterator[str]:
    yield f"sentence {filler.phrase.sentence}"
    yield filler.origin
    if filler.score is not None:
        yield f"score {round(filler.score, 2):g}"
    if filler.confidence is not None:
        yield f"confidence {filler.confidence:.2f}"
