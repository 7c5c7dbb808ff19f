"""Makes today's event records of what earlier releases stored in a spaCy Doc."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any, cast

from spacy.tokens import Doc, Span

from impar.documents import Sentence
from impar.lexicon import find_roleset, plain_role
from impar.pipeline.texts import SINGLE_NAME
from impar.records import Argument, Event, Filler, Phrase
from impar.stages.parse.spacy_tokens import printed_sentences, word_numbers
from impar.writers.events import as_record

_Row = dict[str, Any]

# These stay out of an older record, as a null status would say that it is no event.
_UNKNOWN = ("status", "status_confidence", "instance", "sentence")


def with_origins(events: Iterable[_Row], fillers: Iterable[_Row]) -> list[_Row]:
    """In 83493df, only the fillers said what an implicit argument's origin was."""
    origins = {(f["predicate"][0], f["role"], f["filler"][0]): f["origin"] for f in fillers}

    def argument(event: _Row, row: _Row) -> _Row:
        place = event["predicate"]["characters"][0], row["role"], row["characters"][0]
        return row if "origin" in row else row | {"origin": origins.get(place)}

    return [e | {"arguments": [argument(e, row) for row in e["arguments"]]} for e in events]


def events_of_fillers(doc: Doc, parts: Mapping[int, list[_Row]]) -> dict[int, list[_Row]]:
    """For the fillers of the text at each offset, the events that have just those arguments."""
    if not parts:
        return {}
    phrases = _Phrases(doc)

    def record(offset: int, rows: Iterable[_Row]) -> _Row:
        whole = as_record(_event(phrases, offset, list(rows)))
        return {key: value for key, value in whole.items() if key not in _UNKNOWN}

    return {
        offset: [record(offset, own) for _, own in groupby(rows, lambda row: row["predicate"][0])]
        for offset, rows in parts.items()
    }


class _Phrases:
    """Finds the sentence and the words of the characters that a filler points at."""

    def __init__(self, doc: Doc) -> None:
        self._doc = doc
        is_cut = doc.has_annotation("SENT_START")
        self._sentences = list(printed_sentences(doc)) if is_cut else [list(doc)]
        self._starts = [tokens[0].idx for tokens in self._sentences if tokens]

    def span(self, offset: int, characters: list[int]) -> Span:
        start, end = (offset + character for character in characters)
        return cast("Span", self._doc.char_span(start, end, alignment_mode="expand"))

    def phrase(self, offset: int, characters: list[int]) -> Phrase:
        """It counts sentences and characters from `offset`, as that text's own records would."""
        span = self.span(offset, characters)
        index = bisect_right(self._starts, span.start_char) - 1
        tokens = self._sentences[index]
        offsets = [(token.idx, token.idx + len(token)) for token in tokens]
        number = index - bisect_left(self._starts, offset)
        sentence = Sentence(number, [token.text for token in tokens], offsets=offsets)
        sentence.word_numbers = word_numbers(sentence)
        places = [token.i for token in tokens]
        start, end = bisect_left(places, span.start), bisect_left(places, span.end)
        head = min(bisect_left(places, span.root.i), end - 1)
        return replace(sentence.phrase(head, start, end), characters=(characters[0], characters[1]))


def _event(phrases: _Phrases, offset: int, rows: list[_Row]) -> Event:
    place, name = rows[0]["predicate"], rows[0]["roleset"]
    predicate, token = phrases.phrase(offset, place), phrases.span(offset, place)[0]
    lemma = (token.lemma_ or token.text).lower()
    # The inventory was not stored, but this one falls back on the rolesets of the other.
    roleset = find_roleset(name, "unified", token.tag_.startswith("V"), lemma)
    arguments = []
    for row in rows:
        role, meaning, phrase = row["role"], row["meaning"], phrases.phrase(offset, row["filler"])
        known = roleset.roles.get(role) if roleset else None
        evidence = row["origin"], None, row["confidence"], ()
        filler = Filler(SINGLE_NAME, predicate, lemma, name, role, meaning, phrase, *evidence)
        event_role = plain_role(known.event_role) if known else role
        arguments.append(Argument(role, meaning, event_role, phrase, phrase.text, filler=filler))
    event = roleset.event if roleset else name
    return Event(SINGLE_NAME, event, predicate, lemma, name, arguments, None)
