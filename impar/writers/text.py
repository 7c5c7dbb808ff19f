"""Whole events for people to read, under the sentences of their predicates."""

from collections.abc import Iterable, Iterator

from impar.files.terminal import escape_controls
from impar.records import Argument, Detail, Event, Filler, ResolvedSentence

DETAIL: Detail = "participants"

_WEAK = 0.5  # below this confidence, a filler is more likely wrong than right


def header() -> str:
    return ""


def render(name: str, sentences: Iterable[ResolvedSentence]) -> Iterator[str]:
    """A heading, then each sentence that has an event to show."""
    heading = f"== {escape_controls(name)} ==\n\n"
    for resolved in sentences:
        if events := list(filter(resolved.is_notable, resolved.events)):
            sentence = resolved.sentence
            lines = [f"[{sentence.index}] {sentence.text(0, len(sentence.forms))}"]
            for event in events:
                lines += _describe(event)
            yield heading + "\n".join([*map(escape_controls, lines), "\n"])
            heading = ""
    if heading:
        yield f"{heading}No events.\n\n"


def footer() -> str:
    return ""


def _describe(event: Event) -> Iterator[str]:
    word, status = event.predicate, event.status or "no event"
    confidence = event.status_confidence
    estimate = "" if confidence is None else f" (confidence {confidence:.2f})"
    instance = "" if event.instance is None else f", instance {event.instance}"
    yield f"    {word.text} ({event.name}, word {word.head}): {status}{estimate}{instance}"
    for argument in event.arguments:
        line = f"        {role_of(argument)}: {phrase_of(argument)}{_entity(argument)}"
        yield f"{line}  [{_evidence(argument.filler)}]" if argument.filler else line


def role_of(argument: Argument) -> str:
    """A modifier's label would only repeat its meaning."""
    if _is_modifier(argument) and argument.meaning:
        return argument.meaning
    return f"{argument.role} {argument.meaning}".rstrip()


def phrase_of(argument: Argument) -> str:
    """A core role's meaning says what its preposition does, but "before June" is not "June"."""
    if argument.preposition and _is_modifier(argument):
        return f"{argument.preposition} {argument.text}"
    return argument.text


def _is_modifier(argument: Argument) -> bool:
    return "AM-" in argument.role


def _entity(argument: Argument) -> str:
    """The name, and the number that shows which phrases are one participant."""
    confidence = argument.entity_confidence
    estimate = "" if confidence is None else f", confidence {confidence:.2f}"
    name = f" ({argument.entity}{estimate})" if argument.is_renamed else ""
    is_numbered = argument.entity_id is not None and not _is_modifier(argument)
    return f"{name} #{argument.entity_id}" if is_numbered else name


def _evidence(filler: Filler) -> str:
    number = filler.phrase.sentence
    place = "this sentence" if number == filler.predicate.sentence else f"sentence {number}"
    if filler.confidence is None:
        is_guess = filler.origin != "explicit default"
        return f"a guess from {place}" if is_guess else f"implied by {place}"
    opening = "a weak guess from" if round(filler.confidence, 2) < _WEAK else "implied by"
    return f"{opening} {place}, confidence {filler.confidence:.2f}"
