"""Makes the rows of one document: a status, a time and the likeliest value for each column."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from math import log, prod

from impar.readers.event_records import EventRecord
from impar.tables.candidates import CellCandidate
from impar.tables.context import Context
from impar.tables.dates import document_date, iso_date
from impar.tables.evidence import Evidence
from impar.tables.mentions import find_row_mentions, time_of
from impar.tables.merging import MentionCluster, are_same, merge
from impar.tables.model import Features, TableModel, log_odds, probability
from impar.tables.money import is_plain_dollar
from impar.tables.schema import Schema
from impar.tables.values import Value, is_amount_of_a_thing, names_a_kind

_MOST_CANDIDATES = 24  # for one cell, however often the event is mentioned
_MOST_QUOTED = 10  # mentions in the evidence of a row
_SURE = 0.5  # A less likely status does not overrule an earlier one.
_KEPT_FEATURES = ("renamed", "doubt about the name", "refers back", "one bare noun")
_FORMS = {"name": 2, "sum": 2, "firm": 0, "speaker": 0}  # Of two wordings, the higher is written.


@dataclass(slots=True)
class Cell:
    value: Value
    origin: str
    evidence: Evidence
    features: Features
    confidence: float = 0.0
    currency: str = ""


@dataclass(slots=True)
class Row:
    """One real event."""

    document: str
    status: str  # "" if the records give none
    cells: dict[str, Cell]  # those that are filled
    mentions: list[Evidence]  # its predicates
    sentences: dict[int, str]  # those behind it, in order; "" for one that no record quotes
    time: tuple[str, Evidence] | None
    date: str
    features: Features
    confidence: float


def make_rows(context: Context, schema: Schema, model: TableModel) -> Iterator[Row]:
    """In the order of their first mentions. A cell under the model's threshold stays empty."""
    groups = merge(find_row_mentions(context, schema, model.candidate), schema.columns)
    owners = {number: group for group in groups for number in sorted(group.instances)}
    for group in groups:
        # "The deal" need not be in the schema to have the last word.
        others = [
            record
            for number in sorted(group.instances)
            if owners[number] is group
            for record in context.by_instance[number]
            if record.event not in schema.events and record.status not in (None, "generic")
        ]
        own = [mention.record for mention in group.mentions]
        records = sorted([*own, *others], key=lambda record: (record.sentence, record.position))
        # That a bid was made does not overrule what the text says of the deal itself.
        last = _last_word([each for each in records if not _implied(each, schema)] or records)
        cells = _cells(group, schema, last, context)
        for cell in cells.values():
            cell.confidence = probability(model.cell, cell.features)
        kept = {c: cell for c, cell in cells.items() if cell.confidence >= model.min_confidence}
        if kept and any(set(mention.rule.needs) <= kept.keys() for mention in group.mentions):
            time, day = _time(records, last.status or "", context)
            features = _row_features(kept, records, last)
            confidence = probability(model.row, features)
            status = _implied(last, schema) or last.status or ""
            quoted = [r for n, r in enumerate(records) if n < _MOST_QUOTED or r is last]
            mentions = list(map(Evidence.of_predicate, quoted))
            places = [*mentions, *(cell.evidence for cell in kept.values()), *(time or ())[1:]]
            sentences = {n: context.text(n) for n in sorted({p.sentence for p in places})}
            yield Row(
                last.document, status, kept, mentions, sentences, time, day, features, confidence
            )


def _implied(record: EventRecord, schema: Schema) -> str:
    """The status that the schema gives a row for this mention, in place of its own."""
    rule = schema.events.get(record.event)
    return rule.status if rule and record.status in ("happened", "planned") else ""


def _last_word(records: Sequence[EventRecord]) -> EventRecord:
    """The mention that gives the status. In a thread, the newest message may stand first."""
    sure = [
        each
        for each in records
        if each.status_confidence is None or each.status_confidence >= _SURE
    ]
    if not sure:
        return max(records, key=lambda record: record.status_confidence or 0)
    days = [document_date(record.document_date) for record in sure]
    if None in days:
        return sure[-1]
    return max(reversed(sure), key=lambda record: document_date(record.document_date) or date.min)


def _time(
    records: Sequence[EventRecord], status: str, context: Context
) -> tuple[tuple[str, Evidence] | None, str]:
    """The time as written and in ISO form. The day for which it was once planned does not count."""
    found = []
    for record in records:
        if (record.status or "") == status and (time := time_of(record)):
            today, years = (
                document_date(record.document_date),
                context.recent_years(record.sentence),
            )
            found.append((time, iso_date(time[0], today, status, years)))
    return max(reversed(found), key=lambda each: len(each[1]), default=(None, ""))


def _cells(
    group: MentionCluster, schema: Schema, last: EventRecord, context: Context
) -> dict[str, Cell]:
    """The likeliest value of each column. No participant fills two."""
    candidates = [candidate for mention in group.mentions for candidate in mention.candidates]
    candidates.sort(key=lambda candidate: -candidate.probability)
    by_value = [
        wordings
        for column in schema.columns
        for wordings in _by_value([c for c in candidates if c.column == column][:_MOST_CANDIDATES])
    ]
    by_value.sort(key=lambda wordings: -_support(wordings))
    chosen: dict[str, list[CellCandidate]] = {}
    for wordings in by_value:
        first = wordings[0]
        if first.column not in chosen and not any(are_same(first, o[0]) for o in chosen.values()):
            chosen[first.column] = wordings
    shared, cells = _group_features(group, last), {}
    for column in filter(chosen.__contains__, schema.columns):
        best = _wording(chosen[column])
        features = shared | _cell_features(best, chosen, by_value, schema)
        currency = _currency(best.value, context)
        cells[column] = Cell(best.value, best.origin, best.evidence, features, 0, currency)
    return cells


def _by_value(candidates: Sequence[CellCandidate]) -> list[list[CellCandidate]]:
    groups: list[list[CellCandidate]] = []
    for candidate in candidates:
        same = next((group for group in groups if are_same(group[0], candidate)), None)
        if same is None:
            groups.append([candidate])
        else:
            same.append(candidate)
    return groups


def _support(wordings: Sequence[CellCandidate]) -> float:
    """Further mentions add little, as their fillers often come from the first."""
    first, *rest = wordings
    return first.probability + 0.2 * (1 - prod(1 - each.probability for each in rest))


def _wording(wordings: Sequence[CellCandidate]) -> CellCandidate:
    """The fullest way to say it that is about as likely as any."""
    likely = [each for each in wordings if each.probability >= wordings[0].probability - 0.25]
    return max(
        likely,
        key=lambda each: (
            _FORMS.get(each.value.form, 1),
            len(each.value.content) if each.value.form == "name" else 0,
        ),
    )


def _currency(value: Value, context: Context) -> str:
    if value.sum is None or (is_plain_dollar(value.sum.unit) and context.has_other_dollars):
        return ""
    return value.sum.currency


def _group_features(group: MentionCluster, last: EventRecord) -> Features:
    mentions = group.mentions
    return {
        "mentions": log(min(len(mentions), 8)),
        "only nouns": all(mention.is_noun for mention in mentions),
        "only plural nouns": all(
            each.is_noun and each.record.word.endswith("s") for each in mentions
        ),
        "no name": all(each.value.form != "name" for each in group.best.values()),
        "kind of thing": any(names_a_kind(each.value) for each in group.best.values()),
        "amount of a thing": any(is_amount_of_a_thing(each.value) for each in group.best.values()),
        "only events that need a column": all(mention.rule.needs for mention in mentions),
        f"status {last.status or 'unknown'}": 1,
        "doubt about the status": min(_status_uncertainty(mention.record) for mention in mentions),
    }


def _cell_features(
    best: CellCandidate,
    chosen: dict[str, list[CellCandidate]],
    by_value: Sequence[list[CellCandidate]],
    schema: Schema,
) -> Features:
    own, kind = chosen[best.column], schema.columns[best.column]
    rivals = [o[0].probability for o in by_value if o is not own and o[0].column == best.column]
    others = {column: o[0] for column, o in chosen.items() if o is not own}
    # What the event is about says more of its being real than who took part.
    themes = [c for c, each in schema.columns.items() if each != "party" and c != best.column]
    return {
        "cell": 1,
        "log odds": log_odds(best.probability),
        "further support": 1 - prod(1 - each.probability for each in own if each is not best),
        "rival": max(rivals, default=0),
        f"origin {best.origin}": 1,
        f"{kind}: {best.value.form}": 1,
        **{name: best.features.get(name, 0) for name in _KEPT_FEATURES},
        "best other cell": max((each.probability for each in others.values()), default=0),
        "other cells": sum(o.probability for o in others.values())
        / max(len(schema.columns) - 1, 1),
        "no explicit cell": all(each.origin != "explicit" for o in chosen.values() for each in o),
        "lacks a theme": bool(themes)
        and kind == "party"
        and 1 - max((others[c].probability for c in themes if c in others), default=0),
    }


def _row_features(
    cells: dict[str, Cell], records: Sequence[EventRecord], last: EventRecord
) -> Features:
    return {
        "row": 1,
        "log odds of all cells": log_odds(prod(cell.confidence for cell in cells.values())),
        "cells": len(cells),
        "happened": last.status == "happened",
        "doubt about the status": _status_uncertainty(last),
        "statuses differ": any(record.status != last.status for record in records),
    }


def _status_uncertainty(record: EventRecord) -> float:
    return 0 if record.status_confidence is None else 1 - record.status_confidence
