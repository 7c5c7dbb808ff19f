"""From the time of an event as written to its ISO 8601 form, where the text settles that."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from dateutil import parser
from dateutil.relativedelta import relativedelta
from text_to_num import alpha2digit

from impar.events.datelines import any_of
from impar.resources import alternatives, load_yaml, word_list

_FILE = "dates.yaml"
_DEICTIC: dict[str, tuple[str, int]] = load_yaml(_FILE)["deictic times"]
_LENGTHS = {"years": 4, "months": 7, "days": 10}  # of an ISO date that is exact to this unit
# Parsed against both, a date shows which of its parts were written. Both are leap years.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2004, 3, 2))
_TENSES = {"happened": -1, "planned": 1, "requested": 1}

YEAR = re.compile(r"(?<![\d$£€,.#])(?:1[89]|20)\d\d(?![\d,]\d)\b")
_NUMERIC = r"\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[./-]\d\d?[./-]\d\d(?:\d\d)?"
_CLOCK = re.compile(r"\b\d\d?(?:(?:[:.]\d\d)? ?[ap]\.?m\b\.?|:\d\d(?::\d\d)?)")
_CALENDAR = re.compile(
    rf"{any_of('months', 'weekdays')}|{YEAR.pattern}|{_NUMERIC}|\b{alternatives(_DEICTIC)}\b"
    r"|\b\d\d?(?:st|nd|rd|th)\b"
)
_TIME = re.compile(rf"{_CALENDAR.pattern}|{_CLOCK.pattern}|{any_of('time words')}")
_DURATION = re.compile(r"(?:in|over) \S+ (?:day|week|month|year)s")
_AGO = re.compile(r"(\d{1,3}|an?) (day|month|year)s? ago")


class _Parts(NamedTuple):
    year: int | None
    month: int | None
    day: int | None


def tells_when(phrase: str) -> bool:
    """Whether a temporal phrase gives a time, unlike "already" and "for two years"."""
    text = phrase.lower()
    if not _TIME.search(text) or _DURATION.fullmatch(text):
        return False
    return text.split()[0] not in word_list("durations", _FILE)


def calendar_words(phrase: str) -> frozenset[str]:
    """The months, weekdays, years and numbers by which a time differs from another."""
    text = phrase.lower()
    found = _CALENDAR.findall(text)
    return frozenset([*found, *re.findall(r"\b\d\d?\b", text)] if found else ())


@lru_cache(maxsize=1 << 10)
def document_date(written: str) -> date | None:
    """The day that a dateline, a header or a field gives in full."""
    parts = _parts(written)
    if parts and parts.year and parts.month and parts.day:
        return date(parts.year, parts.month, parts.day)
    return None


def iso_date(phrase: str, today: date | None, status: str, years: Collection[str] = ()) -> str:
    """A year, a month or a day, or "" if the time is open or ambiguous.

    The status says on which side of `today` "Tuesday" and "March 3" lie. But if the text has just
    named other `years`, it may be counting from those.
    """
    text = _CLOCK.sub(" ", phrase.lower())
    with suppress(ValueError, OverflowError):  # 29 February, or a day before the year 1
        if today and (relative := _deictic(text, today)):
            return relative
        text = _without_neutral_words(text)
        tense = _TENSES.get(status, 0)
        if today and (day := _weekday(text, today, tense)):
            return day.isoformat()
        if not _CALENDAR.search(text) or (parts := _parts(text)) is None:
            return ""
        if parts.year is None and today and tense and parts.month:
            parts = _with_year(parts, today, tense)
            if any(year != str(parts.year) for year in years):
                return ""
        return _iso(parts)
    return ""


def _without_neutral_words(text: str) -> str:
    kept = re.findall(r"[\w/.'-]+", text.replace("mid-", "mid "))
    neutral = word_list("neutral words", _FILE)
    return " ".join(word for word in kept if word not in neutral).strip(".")


def _deictic(text: str, today: date) -> str:
    if found := re.search(rf"\b{alternatives(_DEICTIC)}\b", text):
        unit, distance = _DEICTIC[found[0]]
    elif found := _AGO.search(text := alpha2digit(text, "en", threshold=0)):
        unit, distance = f"{found[2]}s", -int(found[1]) if found[1].isdigit() else -1
    else:
        return ""
    day = today + relativedelta(**{unit: distance})  # type: ignore[arg-type]
    rest = _without_neutral_words(text.replace(found[0], " "))
    if not rest:
        # "Two years ago" is seldom meant to the calendar year.
        return day.isoformat()[: _LENGTHS[unit]] if found[0] in _DEICTIC or unit == "days" else ""
    parts = _parts(rest) if unit == "years" else None  # "in March last year"
    return _iso(parts._replace(year=day.year)) if parts and parts.month else ""


def _weekday(text: str, today: date, tense: int) -> date | None:
    name = text.removeprefix("last ")
    if name not in word_list("weekdays", _FILE):
        return None
    number = parser.parserinfo().weekday(name) or 0
    before, after = (today.weekday() - number) % 7, (number - today.weekday()) % 7
    if name != text:  # Said on a Wednesday, "last Tuesday" may be either of two.
        return today - relativedelta(days=before or 7) if number >= today.weekday() else None
    if tense < 0:  # The news calls its own day by name.
        return today - relativedelta(days=before)
    return today + relativedelta(days=after) if tense and after else None


def _parts(text: str) -> _Parts | None:
    """What a text states of a date. None if it has other words, or can be read in two ways."""
    numeric = re.search(_NUMERIC, text)
    is_iso = numeric is not None and numeric[0][:4].isdigit()
    if not YEAR.search(text) and (numeric or len(re.findall(r"\d+", text)) > 1):
        return None  # a year of two digits
    try:
        first, second = (
            parser.parse(text, default=default, dayfirst=is_second and not is_iso, ignoretz=True)
            for default, is_second in zip(_DEFAULTS, (False, True), strict=True)
        )
    except (ValueError, OverflowError):
        return None
    if numeric and first.date() != second.date():
        return None
    pairs = zip(first.timetuple()[:3], second.timetuple()[:3], strict=True)
    parts = _Parts(*(one if one == other else None for one, other in pairs))
    return parts if parts.year is None or str(parts.year) in text else None


def _with_year(parts: _Parts, today: date, tense: int) -> _Parts:
    """The nearest such date in the past or the future."""
    own, now = (parts.month or 0, parts.day or today.day), (today.month, today.day)
    is_beyond = own > now if tense < 0 else own < now
    if not is_beyond:
        return parts._replace(year=today.year)
    # Nearly a year away, it is as likely that the status is wrong.
    months_away = (own[0] - now[0]) * tense % 12 or 12
    return parts._replace(year=today.year + tense) if months_away < 10 else parts


def _iso(parts: _Parts) -> str:
    if parts.year is None or (parts.day and not parts.month):
        return ""
    unit = "days" if parts.day else "months" if parts.month else "years"
    return date(parts.year, parts.month or 1, parts.day or 1).isoformat()[: _LENGTHS[unit]]
