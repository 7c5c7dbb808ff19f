"""Finds the date on which a text was written, in a dateline or in the headers of its messages."""

import re
from collections.abc import Iterable, Iterator

from impar.documents import Parse, Sentence
from impar.records import ResolvedSentence
from impar.resources import word_list

_OPENING = 8  # sentences, among which a dateline stands


def any_of(*lists: str) -> str:
    """A pattern for the words of these lists of resources/dates.yaml."""
    words = {word for name in lists for word in word_list(name, "dates.yaml")}
    return rf"\b(?:{'|'.join(sorted(words))})\b"


_MONTH, _DAY = rf"{any_of('months')}\.?", r"\d\d?(?:st|nd|rd|th)?"
_WEEKDAY = rf"(?:{any_of('weekdays', 'short weekdays')}\.? ?,? )?"
_DATE = (
    rf"{_WEEKDAY}(?P<date>(?:{_MONTH} {_DAY}|{_DAY}[ -](?:of )?{_MONTH}) ?,?[ -]\d{{4}}"
    r"|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?!\d)"
)
_PLACE = r"(?-i:[A-Z])[\w .,'/()-]{1,40}?[,\u2013\u2014-] ?"
_HEADER = re.compile(rf"{any_of('header labels')} ?: ?{_DATE}", re.IGNORECASE)
_HEADER_START = re.compile(rf"[> ]*(?:{any_of('header labels')}|from|to|subject) ?:", re.IGNORECASE)
_QUOTATION = re.compile(rf"[> ]*On {_DATE}(?:,? at \d\d?:\d\d|.{{,120}}wrote ?:)", re.IGNORECASE)
_ATTRIBUTION = re.compile(rf".{{,80}} wrote on {_DATE}", re.IGNORECASE)
# In a heading, as in "Minutes, 19 October 2022", but not in "Agreement of 2 May 2013".
_SET_APART = re.compile(
    rf"(?:[,|(]|{any_of('header labels')} ?:|{any_of('byline labels')}) ?{_DATE}", re.IGNORECASE
)
_FINITE_TAGS = frozenset({"VBD", "VBZ", "VBP", "MD"})
_DATELINE = re.compile(
    rf"(?:{any_of('byline labels', 'header labels')}(?: on| ?:)? |{_PLACE})??{_DATE}"
    r" ?(?:\.?$|[(/\u2013\u2014-]|,? (?:at )?\d\d?:\d\d)",
    re.IGNORECASE,
)


def with_dates(sentences: Iterable[ResolvedSentence], given: str) -> Iterator[ResolvedSentence]:
    """Sets each event's `document_date`. In a thread, each message has its own.

    A `given` date outranks the one that the text opens with.
    """
    date = given
    for resolved in sentences:
        sentence = resolved.sentence
        is_opening = sentence.index < _OPENING
        if sentence.forms and (is_opening or any(":" in form for form in sentence.forms)):
            date = _date_after(sentence, date, is_opening and bool(given))
        for event in resolved.events:
            event.document_date = date or None
        yield resolved


def _date_after(sentence: Sentence, date: str, is_settled: bool) -> str:
    text = sentence.text(0, len(sentence.forms))
    found = _QUOTATION.match(text) or _ATTRIBUTION.match(text)
    if not (found or is_settled) and _HEADER_START.match(text):
        found = _HEADER.search(text)  # The parser may have joined several headers.
    if not (found or date) and sentence.index < _OPENING:
        parse = sentence.get(Parse)
        is_heading = parse is not None and _FINITE_TAGS.isdisjoint(parse.tags)
        found = _DATELINE.match(text) or (_SET_APART.search(text) if is_heading else None)
    return found["date"] if found else date
