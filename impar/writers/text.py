"""Whole events for people to read, under the sentences of their predicates."""

from collections.abc import Iterable, Iterator

from impar.files.terminal import escape_controls
from impar.records import Argument, Detail, Event, Filler, ResolvedSentence

DETAIL: Detail = "participants"

_WEAK = 0.5  # below this confidence, a filler is more likely wrong than right


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """A heading, then each sentence that has an event."""
    heading = f"== {escape_controls(name)} ==\n\n"
    for resolved in sentences:
        if resolved.events:
            sentence = resolved.sentence
            lines = [f"[{sentence.index}] {sentence.text(0, len(sentence.forms))}"]
            for event in resolved.events:
                lines += _describe(event)
            yield heading + "\n".join([*map(escape_controls, lines), "\n"])
            heading = ""
    if heading:
        yield f"{heading}No events.\n\n"


def footer() -> str:
    return ""


def _describe(event: Event) -> Iterator[str]:
    word = event.predicate
    yield f"    {word.text} ({event.name}, word {word.head})"
    for argument in event.arguments:
        line = f"        {_role(argument)}: {_participant(argument)}"
        yield f"{line}  [{_evidence(argument.filler)}]" if argument.filler else line


def _role(argument: Argument) -> str:
    """A modifier's label would only repeat its meaning."""
    if "AM-" in argument.role and argument.meaning:
        return argument.meaning
    return f"{argument.role} {argument.meaning}".rstrip()


def _participant(argument: Argument) -> str:
    text = (
        argument.text
        if argument.entity in argument.text
        else f"{argument.text} ({argument.entity})"
    )
    # A core role's meaning says what its preposition does, but "before June" is not "June".
    if argument.preposition and "AM-" in argument.role:
        return f"{argument.preposition} {text}"
    return text


def _evidence(filler: Filler) -> str:
    number = filler.phrase.sentence
    place = "this sentence" if number == filler.predicate.sentence else f"sentence {number}"
    if filler.confidence is None:
        is_guess = filler.origin != "explicit default"
        return f"a guess from {place}" if is_guess else f"implied by {place}"
    verdict = "a weak guess from" if round(filler.confidence, 2) < _WEAK else "implied by"
    return f"{verdict} {place}, confidence {filler.confidence:.2f}"
