"""The sums that stand near a mention, as in "for $5", "worth $5" and a later "will pay $5"."""

from math import log

from impar.readers.event_records import EventRecord
from impar.tables.candidates import TOKEN, CellCandidate, RowMention, preceding_words
from impar.tables.context import Context
from impar.tables.english import entry, words
from impar.tables.evidence import Evidence
from impar.tables.model import Features
from impar.tables.schema import Schema
from impar.tables.values import agree, typed

_REACH = 6  # sentences after a mention in which its sum may stand
_MOST_SUMS = 8  # that are tried for one mention


def from_nearby_sums(mention: RowMention, schema: Schema, context: Context) -> list[CellCandidate]:
    """The sums of its sentence, and of those that follow before the table's next event."""
    record = mention.record
    explicit = {
        each.column for each in mention.candidates if each.origin == "explicit" and each.value.sum
    }
    open_columns = [
        c for c, kind in schema.columns.items() if kind == "money" and c not in explicit
    ]
    if not open_columns:
        return []
    sums = []
    for sentence in range(record.sentence, record.sentence + _REACH + 1):
        others = context.by_sentence.get(sentence, ())
        if sentence > record.sentence and any(_is_event_of(schema, each) for each in others):
            break
        sums += context.sums(sentence)
    sums.sort(key=lambda found: (found[1].sentence, abs(_offset(record, found[1]))))
    # Of several columns for sums, nothing says which one is meant.
    column = open_columns[0]
    return [
        CellCandidate(
            column, value, "nearby", place, None, _sum_features(mention, place, schema, context)
        )
        for value, place in (sums[:_MOST_SUMS] if len(open_columns) == 1 else ())
    ]


def _is_event_of(schema: Schema, record: EventRecord) -> bool:
    rule = schema.events.get(record.event)
    return rule is not None and not rule.needs and record.status not in (None, "generic")


def _sum_features(
    mention: RowMention, place: Evidence, schema: Schema, context: Context
) -> Features:
    record, distance = mention.record, place.sentence - mention.record.sentence
    before = preceding_words(context.text(place.sentence), place.in_sentence)
    holders = [
        (other, argument)
        for other in context.by_sentence[place.sentence]
        for argument in other.arguments
        if not argument.implicit and place.text in argument.text and len(argument.text.split()) < 10
    ]
    valuers = [o for o, a in holders if entry("value events").get(o.event) == a.event_role]
    is_valued = bool(valuers) or not words("value words").isdisjoint(before)
    where = "later" if distance else "after" if _offset(record, place) > 0 else "before"
    features = {f"sum {where}": 1.0, "sum: sentences away": log(distance or 1)}
    features[f"sum {where}: value word"] = is_valued
    shared = [_shared_participants(mention, other, place) for other in valuers]
    features["sum: shared participant"] = any(map(any, shared))
    features["sum: no other participant"] = any(each and all(each) for each in shared)
    features["sum: same instance"] = record.instance is not None and any(
        other.instance == record.instance and other is not record for other, _ in holders
    )
    features["sum: in an argument"] = any(other is record for other, _ in holders)
    others = [other for other, _ in holders if other is not record]
    features["sum: of another row"] = any(_is_event_of(schema, other) for other in others)
    features["sum: of another event"] = any(o not in valuers for o in others)
    features["sum: role holds something else"] = any(
        schema.columns.get(mention.rule.columns.get(argument.event_role, "")) == "money"
        and not argument.implicit
        and not typed(argument.text, "money")
        for argument in record.arguments
    )
    if not distance and record.in_sentence and place.in_sentence:
        start, end = sorted([record.in_sentence, place.in_sentence])
        between = TOKEN.findall(record.sentence_text[start[1] : end[0]])
        features[f"sum {where}: words away"] = log(1 + len(between))
        features[f"sum {where}: adjacent"] = len(between) < 3 and "," not in between
        is_linked = where == "after" and not words("sum prepositions").isdisjoint(before[-1:])
        features["sum after: preposition"] = is_linked
        features["sum after: for"] = is_linked and before[-1] == "for"
    return features


def _shared_participants(mention: RowMention, other: EventRecord, place: Evidence) -> list[bool]:
    """For each participant of the other predicate, whether it is the mention's, or its event."""
    values = (
        typed(argument.entity, "thing")
        for argument in other.arguments
        if not argument.event_role.startswith("AM") and place.text not in argument.text
    )
    own = [*(each.value for each in mention.candidates), typed(mention.record.lemma, "thing")]
    return [any(agree(value, each) for each in own if each) for value in values if value]


def _offset(record: EventRecord, place: Evidence) -> int:
    """How many characters after the predicate some words of its sentence start."""
    for own, other in (
        (record.in_sentence, place.in_sentence),
        (record.characters, place.characters),
    ):
        if own and other:
            return other[0] - own[0]
    return 1
