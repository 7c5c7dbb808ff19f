"""Finds the mentions of a schema's events, and weighs their candidates."""

import re
from collections.abc import Iterator
from dataclasses import replace

from impar.readers.event_records import ArgumentRecord, EventRecord, Extent
from impar.resources import alternatives, word_list
from impar.tables.candidates import (
    RowMention,
    from_attached_phrases,
    from_posts,
    from_roles,
    preceding_words,
)
from impar.tables.context import Context
from impar.tables.dates import tells_when
from impar.tables.evidence import Evidence
from impar.tables.model import Weights, probability
from impar.tables.money import find_sums
from impar.tables.nearby_sums import from_nearby_sums
from impar.tables.schema import Schema

_LIKELY = 0.5
_SUM = "\0"  # stands for each character of a sum
_PHRASE = r"[\w'\u2019&-]+(?: [\w'\u2019&-]+){,5}?"


def find_row_mentions(context: Context, schema: Schema, weights: Weights) -> Iterator[RowMention]:
    """In text order. Generic events, and those that lack what they need, are left out."""
    listed = (
        r for r in context.records if r.event in schema.events and r.status not in (None, "generic")
    )
    for record in (each for whole in listed for each in _with_gapped(whole, context)):
        rule = schema.events[record.event]
        mention = RowMention(
            record, rule, [], preceding_words(record.sentence_text, record.in_sentence)
        )
        mention.candidates += from_roles(mention, schema, context)
        mention.candidates += from_attached_phrases(mention, schema)
        mention.candidates += from_posts(mention, schema)
        mention.candidates += from_nearby_sums(mention, schema, context)
        for candidate in mention.candidates:
            candidate.probability = probability(weights, candidate.features)
        mention.candidates.sort(key=lambda candidate: -candidate.probability)
        if all(_fills(mention, column) for column in rule.needs):
            yield mention


def time_of(record: EventRecord) -> tuple[str, Evidence] | None:
    """The time that a predicate's sentence gives it, with any preposition."""
    for argument in record.arguments:
        phrase = f"{argument.preposition} {argument.text}".strip()
        if argument.event_role == "AM-TMP" and len(phrase.split()) < 10 and tells_when(phrase):
            return phrase, Evidence.of_argument(argument)
    return None


def _fills(mention: RowMention, column: str) -> bool:
    """A sum that stands near "gave notice" does not make a payment of it."""
    is_explicit = any(
        mention.rule.columns.get(argument.event_role) == column and not argument.implicit
        for argument in mention.record.arguments
    )
    return any(
        each.origin == "explicit" if is_explicit else each.probability >= _LIKELY
        for each in mention.candidates
        if each.column == column
    )


def _with_gapped(record: EventRecord, context: Context) -> list[EventRecord]:
    """A record for each conjunct of "paid $5 to Ana and $9 to Tom", which has only one verb."""
    own = record.in_sentence
    after = {
        argument.in_sentence: argument
        for argument in record.arguments
        if own and argument.in_sentence and argument.in_sentence > own and not argument.implicit
    }
    if len(after) < 2:
        return [record]
    (first_extent, first), (second_extent, second) = sorted(after.items())[:2]
    masked = record.sentence_text
    for found in (each for each in find_sums(masked) if each.unit):
        masked = masked[: found.start] + _SUM * (found.end - found.start) + masked[found.end :]
    shapes = [
        f"{_SUM}+" if masked[start : start + 1] == _SUM else _PHRASE
        for start, _ in (first_extent, second_extent)
    ]
    if not second.preposition or shapes.count(_PHRASE) != 1:
        return [record]
    conjunct = re.compile(
        rf"(?:,? and|,) ({shapes[0]}) {re.escape(second.preposition)} ({shapes[1]})"
        rf"(?=[,;.)]|$| (?:and|{alternatives(word_list('prepositions'))})\b)"
    )
    verbs = {r.in_sentence[0] for r in context.by_sentence[record.sentence] if r.in_sentence}
    records, match = [record], conjunct.search(masked, second_extent[0])
    if match is None or match.start() > second_extent[1]:
        return records
    rest = [each for each in record.arguments if each is not first and each is not second]
    if match.start() < second_extent[1]:  # The parser took the conjunct for a part of the phrase.
        cut = _moved(second, record, (second_extent[0], match.start()))
        records = [replace(record, arguments=[*rest, first, cut])]
    while match and match.start(1) not in verbs:
        pair = _moved(first, record, match.span(1)), _moved(second, record, match.span(2))
        records.append(replace(record, instance=None, arguments=[*rest, *pair]))
        match = conjunct.match(masked, match.end())
    return records


def _moved(argument: ArgumentRecord, record: EventRecord, extent: Extent) -> ArgumentRecord:
    """The same role, filled by other words of the sentence."""
    place = Evidence.of_sentence(record).part(*extent)
    return replace(
        argument,
        text=place.text,
        entity=place.text,
        entity_id=None,
        entity_confidence=None,
        characters=place.characters,
        in_sentence=extent,
    )
