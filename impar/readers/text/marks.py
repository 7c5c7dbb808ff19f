"""Removes what terminals, typesetters and citations leave among the words."""

import re
import unicodedata
from functools import cache

from impar.lexicon.english import is_word
from impar.lexicon.tables import rows
from impar.readers.text.passages import substitute
from impar.records import Passage
from impar.resources import load_yaml, word_list

_UNSEEN = re.compile(
    r"""\x1b \[ [0-?]* [ -/]* [@-~]                  # colours, and the other codes of ECMA-48
    | \x1b \] [^\x07\x1b]* (?: \x07 | \x1b\\ )       # a terminal's links and titles
    | \x1b [ -/]* [0-~]
    | [^\x08\n] \x08                                 # the overstriking of manual pages
    | \xad (?! \s )                                  # a soft hyphen that broke no word
    | [\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069] # marks of direction, and the word joiner
    """,
    re.VERBOSE,
)
_UNSEEN_SPACE = re.compile(r"[\x01-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_ACCENTED = re.compile(r"\w[\u0300-\u036f]+")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
# It starts at the hyphen, so that a search is quick and only the break is replaced.
_BREAK = re.compile(r"[-\u2010\xad](?<=[^\W_].)\s+(?=([^\W_]+)(-?))")
_LAST_LETTERS = re.compile(r"(-?)([^\W_]+)$")
_LONGEST_WORD = 40


def without_codes(line: Passage) -> Passage:
    if line.text.isascii() and line.text.rstrip("\r\n").isprintable():
        return line
    return substitute(substitute(line, _UNSEEN), _UNSEEN_SPACE, " ")


def with_whole_letters(line: Passage) -> Passage:
    """macOS and PDF files may store an accent apart, and spaCy ends no sentence after one."""
    if line.text.isascii():
        return line
    return substitute(line, _ACCENTED, lambda letter: unicodedata.normalize("NFC", letter[0]))


def without_references(line: Passage) -> Passage:
    return substitute(line, _reference_marks())


def with_whole_words(passage: Passage) -> Passage:
    """Join the words that a hyphen broke at the end of a line."""
    return substitute(passage, _BREAK, _mended_break)


@cache
def _reference_marks() -> re.Pattern[str]:
    editorial = "|".join(map(re.escape, load_yaml("prose.yaml")["editorial marks"]))
    numbers = r"\d{1,3} (?: [,;\u2013-] [ ]? \d{1,3} ){0,30}"
    return re.compile(
        rf"""[ ]? \[ (?: (?:note[ ])? {numbers} | \^[\w-]{{1,30}} | [ ]?(?:{editorial})[ ]? ) \]
            (?: : \d{{1,4}} (?: [\u2013-] \d{{1,4}} )? )?      # a page of the source
        | \[ (?<= [.,;:\]] . ) [a-z] \]                        # unlike "sell[s]"
        | [{_RAISED}†‡] (?: (?<= [a-z]{{3}} . ) | (?<= [.,;:!?"”] . ) )  # unlike "km²" and "10⁶"
            (?: [,\u2013-]? [{_RAISED}] )*
        | [1-9] (?<= [a-z]{{4}} \. . ) \d? (?: [,\u2013] \d\d? )*  # no longer raised
            (?= \s+ [A-Z] | \s* $ )
        """,
        re.VERBOSE,
    )


def _mended_break(match: re.Match[str]) -> str:
    """Nothing inside a word, the hyphen alone inside a compound, and else the break as it is."""
    before = match.string[max(match.start() - _LONGEST_WORD, 0) : match.start()]
    ((hyphen_before, first),) = _LAST_LETTERS.findall(before)
    second, hyphen_after = match.groups()
    if match[0][0] == "\xad":
        return ""
    whole = (first + second).lower()
    is_known = is_word(whole) or (first.istitle() and bool(rows("names", whole)))
    is_one_word = is_known and not second.istitle()
    are_two_words = first.lower() in word_list("hyphenated prefixes", "prose.yaml") or all(
        len(half) > 1 and is_word(half.lower()) for half in (first, second)
    )
    if match[0][1:] == " ":  # Lines that were joined on copying, or a carelessly typed dash.
        return "" if is_one_word and not are_two_words else match[0]
    if is_one_word:
        return "-" if are_two_words and (hyphen_before or hyphen_after) else ""
    if second in word_list("words after a suspended hyphen", "prose.yaml") and not hyphen_after:
        return "-" if hyphen_before else match[0]
    is_plain = (first + second).isalpha() and first[-1].isupper() == second[0].isupper()
    return "" if is_plain and len(first) > 1 and not are_two_words else "-"
