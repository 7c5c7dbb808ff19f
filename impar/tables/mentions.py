"""Finds the mentions of a schema's events, each with its candidates for every column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from math import log
from typing import Literal

from impar.lexicon import find_roleset
from impar.lexicon.english import is_word
from impar.readers.event_records import ArgumentRecord, EventRecord
from impar.tables.context import Context
from impar.tables.dates import tells_when
from impar.tables.english import entry, words
from impar.tables.evidence import Evidence
from impar.tables.model import MIN_FILLER_CONFIDENCE, Features, Weights, log_odds, probability
from impar.tables.schema import EventRule, Schema
from impar.tables.values import Value, agree, is_anaphoric, split_post, typed

Origin = Literal[
    "explicit",
    "implicit",
    "nearby",  # a sum that is no argument of the predicate
    "post",  # the organisation in "chairman of Acme"
    "firm",  # the organisation that "we" or "the company" may be
]

_REACH = 6  # sentences after a mention in which its sum may stand
_MOST_SUMS = 8  # that are tried for one mention
_LIKELY = 0.5
_BEFORE = 60  # characters, in which the words just before a phrase are sought
_TOKEN = re.compile(r"[\w'-]+|[,;:]")


@dataclass(slots=True, eq=False)
class Candidate:
    """A value that a mention may have in a column."""

    column: str
    value: Value
    origin: Origin
    evidence: Evidence
    entity_id: int | None
    features: Features
    probability: float = 0.0


@dataclass(slots=True, eq=False)
class Mention:
    """One predicate that tells of an event of the table."""

    record: EventRecord
    rule: EventRule
    candidates: list[Candidate]  # the likeliest first
    words_before: list[str]  # the few before the predicate, in lower case

    @property
    def is_noun(self) -> bool:
        """Judged by the words before it, as records give no part of speech."""
        record = self.record
        is_derived = record.lemma != record.event.partition(".")[0].partition("_")[0]
        is_bare = record.word.lower().removesuffix("s") == record.lemma
        return is_derived or (
            is_bare and not words("determiners").isdisjoint(self.words_before[-2:])
        )


def find_mentions(context: Context, schema: Schema, weights: Weights) -> Iterator[Mention]:
    """In text order. Generic events, and those that lack what they need, are left out."""
    for record in context.records:
        rule = schema.events.get(record.event)
        if rule is None or record.status in (None, "generic"):
            continue
        mention = Mention(record, rule, [], _words_before(record.sentence_text, record.in_sentence))
        mention.candidates += _from_roles(mention, schema, context)
        mention.candidates += _from_posts(mention, schema)
        mention.candidates += _from_nearby_sums(mention, schema, context)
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


def _fills(mention: Mention, column: str) -> bool:
    """A sum that stands near "gave notice" does not make a payment of it."""
    is_stated = any(
        mention.rule.columns.get(argument.event_role) == column and not argument.implicit
        for argument in mention.record.arguments
    )
    return any(
        each.origin == "explicit" if is_stated else each.probability >= _LIKELY
        for each in mention.candidates
        if each.column == column
    )


def _from_roles(mention: Mention, schema: Schema, context: Context) -> Iterator[Candidate]:
    record = mention.record
    for argument in record.arguments:
        column = mention.rule.columns.get(argument.event_role)
        is_faint = argument.confidence is not None and argument.confidence < MIN_FILLER_CONFIDENCE
        is_itself = (argument.sentence, argument.text) == (record.sentence, record.word)
        if column is None or is_faint or is_itself:
            continue
        kind = schema.columns[column]
        named, own = typed(argument.entity, kind), typed(argument.text, kind)
        # A sum says what it is, whatever the coreference.
        value = own if own and (own.sum or not named) else named
        if value is None:
            continue
        origin: Origin = "implicit" if argument.implicit else "explicit"
        features = _argument_features(mention, argument, value, kind)
        if value != own:
            features["renamed"] = 1
            if argument.entity_confidence is not None:
                features["doubt about the name"] = 1 - argument.entity_confidence
        evidence = Evidence.of_argument(argument).narrowed(value.text)
        yield Candidate(column, value, origin, evidence, argument.entity_id, features)
        if kind == "party" and value.form == "firm" and (firm := context.firm(argument)):
            features = firm[2] | {"firm: implicit": argument.implicit}
            yield Candidate(column, firm[0], "firm", firm[1], argument.entity_id, features)


def _argument_features(
    mention: Mention, argument: ArgumentRecord, value: Value, kind: str
) -> Features:
    origin = "implicit" if argument.implicit else "explicit"
    features = dict.fromkeys([origin, f"{origin} {kind}", f"{kind}: {value.form}"], 1.0)
    if argument.implicit:
        features["implicit: log odds"] = log_odds(argument.confidence or _LIKELY)
        features["implicit: same sentence"] = argument.sentence == mention.record.sentence
    else:
        features["explicit: of a noun"] = mention.is_noun
        preposition = argument.preposition
        is_usual = preposition in words("prepositions of roles")
        features["explicit: with a preposition"] = is_usual
        features["explicit: with a preposition of place"] = bool(preposition) and not is_usual
    features["one word"] = len(value.content) == 1
    features["many words"] = log(max(len(value.content) / 5, 1))
    features["refers back"] = value.form == "description" and is_anaphoric(value)
    features["name that is a word"] = value.form == "name" and is_word(value.text.lower())
    features["one bare noun"] = value.form == "description" and " " not in value.text
    roleset = find_roleset(mention.record.event, "unified", is_verb=True)
    role = roleset.roles.get(argument.event_role) if roleset else None
    if role and value.kind and kind != "money":
        features[f"{kind}: selectional preference"] = role.kinds.get(value.kind, 0) ** 0.5
    return features


def _from_posts(mention: Mention, schema: Schema) -> list[Candidate]:
    """Cuts "chairman of Acme" in two, if the table has a column for the organisation."""
    rule, found = mention.rule, []
    # The organisation is the agent, or is what the roleset has no role for.
    columns = [
        column
        for column, kind in schema.columns.items()
        if kind == "party"
        and (column not in rule.columns.values() or rule.columns.get("A0") == column)
    ]
    stated = {each.column: each.value for each in mention.candidates if each.origin == "explicit"}
    for candidate in mention.candidates:
        parts = split_post(candidate.value) if schema.columns[candidate.column] == "thing" else None
        if parts is None:
            continue
        post, organisation = parts
        for column in columns:
            own = stated.get(column)
            if (
                own
                and not agree(own, organisation)
                and (own.form == "name" or own.kind == "person")
            ):
                continue
            features = {"post": 1.0, f"party: {organisation.form}": 1.0}
            features["post: implicit"] = candidate.origin == "implicit"
            evidence = candidate.evidence.narrowed(organisation.text)
            found.append(Candidate(column, organisation, "post", evidence, None, features))
            candidate.value = post
        candidate.evidence = candidate.evidence.narrowed(candidate.value.text)
    return found


def _from_nearby_sums(mention: Mention, schema: Schema, context: Context) -> list[Candidate]:
    """The sums of its sentence, and of those that follow before the table's next event."""
    record = mention.record
    stated = {
        each.column for each in mention.candidates if each.origin == "explicit" and each.value.sum
    }
    open_columns = [c for c, kind in schema.columns.items() if kind == "money" and c not in stated]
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
        Candidate(
            column, value, "nearby", place, None, _sum_features(mention, place, schema, context)
        )
        for value, place in (sums[:_MOST_SUMS] if len(open_columns) == 1 else ())
    ]


def _is_event_of(schema: Schema, record: EventRecord) -> bool:
    rule = schema.events.get(record.event)
    return rule is not None and not rule.needs and record.status not in (None, "generic")


def _sum_features(mention: Mention, place: Evidence, schema: Schema, context: Context) -> Features:
    record, distance = mention.record, place.sentence - mention.record.sentence
    before = _words_before(context.text(place.sentence), place.in_sentence)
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
    features["sum: shared participant"] = any(_share(mention, other) for other in valuers)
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
        between = _TOKEN.findall(record.sentence_text[start[1] : end[0]])
        features[f"sum {where}: words away"] = log(1 + len(between))
        features[f"sum {where}: adjacent"] = len(between) < 3 and "," not in between
        is_linked = where == "after" and not words("sum prepositions").isdisjoint(before[-1:])
        features["sum after: preposition"] = is_linked
        features["sum after: for"] = is_linked and before[-1] == "for"
    return features


def _share(mention: Mention, other: EventRecord) -> bool:
    """Whether the other predicate is about the mention's event or one of its participants."""
    values = (typed(argument.entity, "thing") for argument in other.arguments)
    own = [each.value for each in mention.candidates]
    event = typed(mention.record.lemma, "thing")
    return any(agree(a, b) for a in values if a for b in chain(own, [event]) if b)


def _offset(record: EventRecord, place: Evidence) -> int:
    """How many characters after the predicate some words of its sentence start."""
    for own, other in (
        (record.in_sentence, place.in_sentence),
        (record.characters, place.characters),
    ):
        if own and other:
            return other[0] - own[0]
    return 1


def _words_before(text: str, extent: tuple[int, int] | None) -> list[str]:
    start = extent[0] if extent else 0
    return _TOKEN.findall(text[max(0, start - _BEFORE) : start].lower())[-4:]
