"""Finds sums of money in a text, and reads their number and currency where these are certain."""

import re
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from babel import Locale
from babel.numbers import get_currency_name, parse_decimal
from text_to_num import text2num

from impar.lexicon.english import is_word
from impar.resources import alternatives
from impar.tables.english import entry, words

# Each way to group digits: 1,234,567.8, 12,34,567.8 and 1.234.567,8.
_LOCALES = ("en_US", "en_IN", "de_DE")
_DIGITS = (
    r"\d{1,3}(?:[ \u00a0\u202f'\u2019]\d{3}){1,5}(?:[.,]\d\d?)?(?!\d)|\d{1,18}(?:[.,]\d{1,6}){,6}"
)
_GROUPING = re.compile(r"[ \u00a0\u202f'\u2019]")
_THREE_DECIMALS = re.compile(r"[1-9]\d{,2}\.\d{3}")


class Sum(NamedTuple):
    """A sum as written, with the words that qualify it."""

    start: int
    end: int
    value: Decimal | None  # None for a range, a bound or an ambiguous number
    unit: str  # the currency as written, or "" for a bare number
    currency: str  # its ISO 4217 code, or "" if the unit has several
    per: str  # "share" in "$18 a share"


@lru_cache(maxsize=1 << 12)
def find_sums(text: str) -> tuple[Sum, ...]:
    """The sums and the bare numbers of a text."""
    sums: list[Sum] = []
    for match in _pattern().finditer(text):
        found = _read(match)
        if sums and (whole := _range(text, sums[-1], found)):
            sums[-1] = whole
        else:
            sums.append(found)
    return tuple(sums)


def is_plain_dollar(unit: str) -> bool:
    return unit.lower().removesuffix("s") in ("$", "dollar", "buck")


def is_other_dollar(found: Sum) -> bool:
    """Whether it shows that "$" need not be the dollar of the United States in this text."""
    name = Locale("en").currencies.get(found.currency, "")
    return found.currency != "USD" and ("Dollar" in name or "Peso" in name)


@cache
def _symbols() -> dict[str, str]:
    english = Locale("en")
    # "TOP 10" and "ALL 3" are no sums.
    codes = {code: code for code in map(str, english.currencies) if not is_word(code.lower())}
    codes.pop("ALL", None)
    symbols = {str(symbol): str(code) for code, symbol in english.currency_symbols.items()}
    return codes | symbols | dict(entry("currency symbols"))


@cache
def _nouns() -> dict[str, str]:
    named = {
        get_currency_name(code, count, "en").lower(): code
        for code in sorted(map(str, Locale("en").currencies))
        for count in (1, 2)
    }
    plain: dict[str, str] = entry("currency nouns") | entry("hundredths")
    return (
        {name: code for name, code in named.items() if " " in name}
        | plain
        | {f"{noun}s": code for noun, code in plain.items()}
    )


@cache
def _pattern() -> re.Pattern[str]:
    number_word = rf"{alternatives(words('number words'))}\b"
    symbol, scale = alternatives(_symbols()), alternatives(entry("scales"))
    return re.compile(
        rf"""(?<![\w.,/:#])
        (?i:(?:(?P<bound>{alternatives(entry("bounds"))})
          |{alternatives(entry("approximations"))})\ )?
        (?:(?P<before>{symbol}|[A-Z]{{1,3}}\$)\ ?)?
        (?:(?P<digits>{_DIGITS})(?P<fraction>\ \d/\d+)?
          |(?i:(?P<half>half\ a\ )?(?:a\ (?=hundred|thousand|[mb]illion))?
            (?P<words>{number_word}(?:[ -](?:and\ )?{number_word}){{,12}})))
        (?i:[ -]?(?P<scale>{scale})\b)?
        (?:\ ?(?P<after>{symbol})(?!\w|\ ?\d)
          |[ -](?P<noun>(?i:{alternatives(_nouns())}))\b(?!(?:(?<=pounds)|(?<=pound))\ of\b))?
        (?![\w%]|[.,:/]\d)
        (?i:(?:[ -](?:an?|per)[ -]|/)(?P<per>{alternatives(words("rate units"))})\b
          |\ (?P<each>apiece|each)\b(?!\ \w))?""",
        re.VERBOSE,
    )


def _read(match: re.Match[str]) -> Sum:
    noun = (match["noun"] or "").lower()
    # In "$5 million CAD" and "$5 Canadian dollars", the last word is the more exact.
    unit = match["after"] or (noun if " " in noun else "") or match["before"] or noun
    currency = _symbols().get(unit) or _nouns().get(unit, "")
    power = entry("scales").get((match["scale"] or "").lower(), 0)
    value = None if match["bound"] or match["fraction"] else _number(match, is_scaled=power > 0)
    if value is not None:
        power -= 2 * (noun.removesuffix("s") in entry("hundredths"))
        value = value.scaleb(power) / (2 if match["half"] else 1)
    per = "each" if match["each"] else (match["per"] or "").lower()
    return Sum(match.start(), match.end(), value, unit, currency, per)


def _number(match: re.Match[str], is_scaled: bool) -> Decimal | None:
    if match["words"]:
        with suppress(ValueError):  # "three ten"
            return Decimal(text2num(match["words"].lower(), "en"))
        return None
    if match["before"] and " " in match["digits"]:
        return None  # "$500 300 times"
    digits = _GROUPING.sub("", match["digits"])
    if _THREE_DECIMALS.fullmatch(digits) and not is_scaled:
        return None  # In much of Europe, 1.418 is over a thousand.
    for locale in _LOCALES:
        with suppress(ValueError):
            return parse_decimal(digits, locale, strict=True)
    return None


def _range(text: str, low: Sum, high: Sum) -> Sum | None:
    """The two as one, if they are the ends of a range."""
    link = text[low.end : high.start].strip()
    is_between = link == "and" and text[max(0, low.start - 8) : low.start].lower() == "between "
    is_rising = low.value is None or high.value is None or low.value < high.value
    is_linked = link in ("-", "\u2013") or (link == "to" and is_rising and bool(high.unit))
    if not ((is_between or is_linked) and (low.unit or high.unit)):
        return None
    named = low if low.unit else high
    return Sum(low.start - 8 * is_between, high.end, None, named.unit, named.currency, high.per)
