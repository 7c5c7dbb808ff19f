"""Removes what terminals, typesetters and citations leave among the words."""

import re
import unicodedata
from functools import cache

from impar.documents import Segment
from impar.lexicon.english import is_word
from impar.lexicon.tables import rows
from impar.readers.text.segments import substitute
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
_ACCENTED = re.compile(r"\w[\u0300-\u036f]{1,30}")  # Normalising more takes quadratic time.
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
# It starts at the hyphen, so that a search is quick and only the break is replaced.
_BREAK = re.compile(r"[-\u2010\xad](?<=[^\W_].)\s+(?=([^\W_]+)(-?))")
_LAST_LETTERS = re.compile(r"(-?)([^\W_]+)$")
_LONGEST_WORD = 40
_AFTER_STOP = re.compile(r"""[.!?]["'”\u2019)]{0,2}$""")
_AFTER_COMMA = re.compile(r"""[^\]],["'”\u2019]?$""")  # unlike "[1], [2] and [3]"
_LAST_WORDS = re.compile(r"(?<![\w.])(?:([^\W\d_]+) )?([^\W\d_]{2,})$")


def without_codes(line: Segment) -> Segment:
    if line.text.isascii() and line.text.rstrip("\r\n").isprintable():
        return line
    return substitute(substitute(line, _UNSEEN), _UNSEEN_SPACE, " ")


def with_whole_letters(line: Segment) -> Segment:
    """macOS and PDF files may store an accent apart, and spaCy ends no sentence after one."""
    if line.text.isascii():
        return line
    return substitute(line, _ACCENTED, lambda letter: unicodedata.normalize("NFC", letter[0]))


def without_references(line: Segment) -> Segment:
    return substitute(substitute(line, _reference_marks()), _footnote_marks(), _unless_footnote)


def with_whole_words(segment: Segment) -> Segment:
    """Join the words that a hyphen broke at the end of a line."""
    return substitute(segment, _BREAK, _mended_break)


@cache
def _reference_marks() -> re.Pattern[str]:
    editorial = "|".join(map(re.escape, load_yaml("prose.yaml")["editorial marks"]))
    return re.compile(
        rf"""[ ]? \[ (?: note[ ]\d{{1,3}} | \^[\w-]{{1,30}} | [ ]?(?:{editorial})[ ]? ) \]
        | [{_RAISED}†‡] (?: (?<= [a-z]{{3}} . ) | (?<= [.,;:!?"”] . ) )  # unlike "km²" and "10⁶"
            (?: [,\u2013-]? [{_RAISED}] )*
        | [1-9] (?<= [a-z]{{4}} \. . ) \d? (?: [,\u2013] \d\d? )*  # no longer raised
            (?= \s+ [A-Z] | \s* $ )
        """,
        re.VERBOSE,
    )


@cache
def _footnote_marks() -> re.Pattern[str]:
    """Brackets that may as well hold an index, a label or a range."""
    numbers = r"\d{1,3} (?: [,;\u2013-] [ ]? \d{1,3} ){0,30}"
    page = r": \d{1,4} (?: [\u2013-] \d{1,4} )?"
    return re.compile(
        rf"(?: [ ]? \[ (?: {numbers} | (?<![\w ].) [a-z] ) \] (?: {page} )? )+", re.VERBOSE
    )


def _unless_footnote(marks: re.Match[str]) -> str:
    """A footnote's mark follows a full stop, a comma or a name."""
    before = marks.string[max(marks.start() - 2 * _LONGEST_WORD, 0) : marks.start()]
    is_attached = marks[0][0] == "["
    if _AFTER_STOP.search(before):
        # In "It failed. [2] is cheaper", the mark is a subject.
        is_footnote = is_attached or not marks.string[marks.end() : marks.end() + 2].islower()
    else:
        is_footnote = bool(_AFTER_COMMA.search(before)) or _ends_in_name(before, is_attached)
    return "" if is_footnote else marks[0]


def _ends_in_name(text: str, is_attached: bool) -> bool:
    """A capital alone proves nothing, as in "Option [1]" and "ARGV[1]"."""
    if not (words := _LAST_WORDS.search(text)):
        return False
    first, last = words[1] or "", words[2]
    if not (last.istitle() or (last.isupper() and not is_attached)):
        return False
    if not is_word(last.lower()) or rows("names", last.lower()):
        return True
    is_second = first.istitle() and first.lower() not in word_list("function words", "prose.yaml")
    return is_second and (is_attached or last.lower() in word_list("name endings", "prose.yaml"))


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
    # Of a word that no table knows, only a plain fragment is joined: "Nord-vik", not "Covid-era".
    is_plain = (first + second).isalpha() and first[-1].isupper() == second[0].isupper()
    is_fragment = len(second) == 1 or not is_word(second.lower())
    return "" if is_plain and is_fragment and len(first) > 1 and not are_two_words else "-"
