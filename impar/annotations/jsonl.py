"""JSON records, one a line: the fillers of `--format jsonl`, or the events of `--format events`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from impar.annotations.fields import Fields
from impar.annotations.gold import (
    AnnotatedPredicate,
    Markable,
    Position,
    Prediction,
    Quotation,
    check_version,
    span,
)
from impar.annotations.lines import parse_role
from impar.errors import ImparError

_EVENTS = "one event a line, as `impar resolve --format events` and the page write them"
_EITHER = "give one filler a line (`--format jsonl`) or one event a line (`--format events`)"
_NUMBERED = re.compile(r"A(?:rg)?[0-9]", re.IGNORECASE)


def parse_predicted(line: str) -> AnnotatedPredicate:
    """A filler or an event. An event's arguments at the predicate's own word are left out."""
    record = _record(line, _EITHER)
    if record.has("filler") or not record.has("arguments"):
        position, lemma = _predicate(record)
        slot = (*position, parse_role(record.get("role", str)))
        filler = Fields(record.get("filler", dict), record.remedy, "filler.")
        origin = record.get("origin", str, "")
        return AnnotatedPredicate(
            position, lemma, [Prediction(slot, lemma, _mention(filler), origin)]
        )
    event = _event(record)
    return replace(event, fillers=[each for each in event.fillers if not each.is_incorporated])


def parse_judged(line: str) -> AnnotatedPredicate:
    """An event as gold. Where a phrase has no head, any of its words counts as one."""
    record = _record(line, f"give {_EVENTS}")
    if record.has("filler"):
        cause = "gold and targets cannot be single fillers, which do not say what was left empty"
        raise ImparError(cause, record.remedy)
    event = _event(record)
    fillers = [
        each if each.mention.heads else replace(each, mention=_headed_anywhere(each.mention))
        for each in event.fillers
        if not (each.is_explicit and each.is_incorporated)
    ]
    return replace(event, fillers=fillers, quotations=list(_quotations(record, event)))


def is_numbered(role: str) -> bool:
    """Whether it is a core role. No other is scored."""
    return bool(_NUMBERED.fullmatch(role))


def _record(line: str, remedy: str) -> Fields:
    record = Fields.parse(line, remedy)
    check_version(str(record.get("version", int, 1)))
    return record


def _predicate(record: Fields) -> tuple[Position, str]:
    document = record.get("document", str)
    place = record.get("predicate.sentence", int), record.get("predicate.position", int)
    return (document, *place), record.get("predicate.lemma", str, "")


def _event(record: Fields) -> AnnotatedPredicate:
    position, lemma = _predicate(record)
    is_rejected = record.get("rejected", bool, False)
    arguments = [] if is_rejected else record.members("arguments")
    return AnnotatedPredicate(
        position,
        lemma,
        [found for each in arguments if (found := _argument(each, position, lemma))],
        record.get("predicate.roleset", str, ""),
        is_rejected,
        is_reviewed=record.get("reviewed", bool, False),
    )


def _quotations(record: Fields, event: AnnotatedPredicate) -> Iterator[Quotation]:
    _, sentence, word = event.position
    if text := record.get("predicate.word", str, ""):
        yield Quotation(sentence, word, word + 1, text)
    for argument in [] if event.is_rejected else record.members("arguments"):
        if is_numbered(argument.get("role", str)) and (text := argument.get("text", str, "")):
            yield Quotation(argument.get("sentence", int), *argument.bounds("span"), text)


def _argument(argument: Fields, position: Position, lemma: str) -> Prediction | None:
    """None for a modifier, or another role without a number."""
    role, is_implicit = argument.get("role", str), argument.get("implicit", bool)
    if not is_numbered(role):
        if is_implicit:
            parse_role(role)  # A misspelt role must not pass for an empty one.
        return None
    origin = argument.get("origin", str, "implicit") if is_implicit else "stated"
    confidence = argument.content.get("confidence")
    return Prediction(
        (*position, parse_role(role)),
        lemma,
        _mention(argument, needs_head=False),
        origin,
        not is_implicit,
        confidence if isinstance(confidence, int | float) else None,
    )


def _mention(phrase: Fields, needs_head: bool = True) -> Markable:
    sentence, (start, end) = phrase.get("sentence", int), phrase.bounds("span")
    if needs_head or phrase.has("head"):
        return span(sentence, phrase.get("head", int), start, end)
    return replace(span(sentence, start, start, end), heads=frozenset())


def _headed_anywhere(mention: Markable) -> Markable:
    return replace(mention, heads=mention.words)
