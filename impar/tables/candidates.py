"""A mention of an event, and the candidates that its roles give for the columns of a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from math import log
from typing import Literal

from impar.lexicon import find_roleset
from impar.lexicon.english import is_word
from impar.readers.event_records import ArgumentRecord, EventRecord
from impar.tables.context import Context
from impar.tables.english import entry, words
from impar.tables.evidence import Evidence
from impar.tables.model import MIN_FILLER_CONFIDENCE, Features, log_odds
from impar.tables.schema import EventRule, Schema
from impar.tables.values import Value, agree, is_anaphoric, may_be_a_firm, split_post, typed

Origin = Literal[
    "explicit",
    "implicit",
    "nearby",  # a sum that is no argument of the predicate
    "post",  # the organisation in "chairman of Acme"
    "firm",  # the organisation that "we" or "the company" may be
]

_BEFORE = 60  # characters, in which the words just before a phrase are sought
TOKEN = re.compile(r"[\w'-]+|[,;:]")


@dataclass(slots=True, eq=False)
class CellCandidate:
    """A value that a mention may have in a column."""

    column: str
    value: Value
    origin: Origin
    evidence: Evidence
    entity_id: int | None
    features: Features
    probability: float = 0.0


@dataclass(slots=True, eq=False)
class RowMention:
    """One predicate that tells of an event of the table."""

    record: EventRecord
    rule: EventRule
    candidates: list[CellCandidate]  # the likeliest first
    words_before: list[str]  # the few before the predicate, in lower case

    @property
    def is_noun(self) -> bool:
        """Judged by the words before it, as records give no part of speech."""
        record = self.record
        is_derived = record.lemma != record.event.partition(".")[0].partition("_")[0]
        is_base_form = record.word.lower().removesuffix("s") == record.lemma
        return is_derived or (
            is_base_form and not words("determiners").isdisjoint(self.words_before[-2:])
        )


def from_roles(mention: RowMention, schema: Schema, context: Context) -> Iterator[CellCandidate]:
    record = mention.record
    for argument in record.arguments:
        column = mention.rule.columns.get(argument.event_role)
        is_faint = argument.confidence is not None and argument.confidence < MIN_FILLER_CONFIDENCE
        own_words = (record.word, record.event.partition("_")[0])  # "buy" in "buy-out"
        is_itself = argument.sentence == record.sentence and argument.text in own_words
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
        yield CellCandidate(column, value, origin, evidence, argument.entity_id, features)
        if kind != "money" and may_be_a_firm(value) and (firm := context.firm(argument)):
            features = firm[2] | {
                "firm: implicit": argument.implicit,
                "firm: as a thing": kind == "thing",
            }
            features["firm: described"] = value.form == "description"
            yield CellCandidate(column, firm[0], "firm", firm[1], argument.entity_id, features)


def _argument_features(
    mention: RowMention, argument: ArgumentRecord, value: Value, kind: str
) -> Features:
    origin = "implicit" if argument.implicit else "explicit"
    features = dict.fromkeys([origin, f"{origin} {kind}", f"{kind}: {value.form}"], 1.0)
    if argument.implicit:
        features["implicit: log odds"] = log_odds(argument.confidence or 0.5)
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


def from_attached_phrases(mention: RowMention, schema: Schema) -> list[CellCandidate]:
    """Cuts the seller off "a mill from Acme", if the labeller took that for a single phrase."""
    roleset = find_roleset(mention.record.event, "unified", is_verb=True)
    explicit = {each.event_role for each in mention.record.arguments if not each.implicit}
    things = [
        each
        for each in mention.candidates
        if each.origin == "explicit" and schema.columns[each.column] == "thing"
    ]
    found = []
    for name, role in roleset.roles.items() if roleset else ():
        column = mention.rule.columns.get(name)
        preposition = entry("prepositions by function").get(role.function)
        if not (column and preposition) or name in explicit or schema.columns[column] != "party":
            continue
        for candidate in things:
            start, _, end = candidate.value.text.rpartition(f" {preposition} ")
            thing, party = typed(start, "thing"), typed(end, "party")
            if thing and party and party.kind != "place":
                evidence = candidate.evidence.narrowed(party.text)
                features = {"attached": 1.0, f"party: {party.form}": 1.0}
                found.append(CellCandidate(column, party, "explicit", evidence, None, features))
                candidate.value, candidate.evidence = thing, candidate.evidence.narrowed(thing.text)
    return found


def from_posts(mention: RowMention, schema: Schema) -> list[CellCandidate]:
    """Cuts "chairman of Acme" in two, if the table has a column for the organisation."""
    rule, found = mention.rule, []
    # The organisation is the agent, or is what the roleset has no role for.
    columns = [
        column
        for column, kind in schema.columns.items()
        if kind == "party"
        and (column not in rule.columns.values() or rule.columns.get("A0") == column)
    ]
    explicit = {each.column: each.value for each in mention.candidates if each.origin == "explicit"}
    for candidate in mention.candidates:
        parts = split_post(candidate.value) if schema.columns[candidate.column] == "thing" else None
        if parts is None:
            continue
        post, organisation = parts
        for column in columns:
            own = explicit.get(column)
            if (
                own
                and not agree(own, organisation)
                and (own.form == "name" or own.kind == "person")
            ):
                continue
            features = {"post": 1.0, f"party: {organisation.form}": 1.0}
            features["post: implicit"] = candidate.origin == "implicit"
            evidence = candidate.evidence.narrowed(organisation.text)
            found.append(CellCandidate(column, organisation, "post", evidence, None, features))
            candidate.value = post
        candidate.evidence = candidate.evidence.narrowed(candidate.value.text)
    return found


def preceding_words(text: str, extent: tuple[int, int] | None) -> list[str]:
    start = extent[0] if extent else 0
    return TOKEN.findall(text[max(0, start - _BEFORE) : start].lower())[-4:]
