"""Whether a text is English, judged by its words. Where they leave doubt, it is."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Literal

from impar.lexicon.english import is_word
from impar.resources import load_yaml, word_list

_Sign = Literal["grammar", "english", "foreign", "unknown"]

_NO_WORDS = re.compile(r"[\d/@_=<>\\{}]|\w\.\w|^-+\w", re.ASCII)  # numbers, addresses and code
_LATIN = "a-zA-Z\xc0-\xd6\xd8-\xf6\xf8-\u024f\u1e00-\u1eff"
_LATIN_WORD = re.compile(f"[{_LATIN}]+")
# Python's \w lacks the vowel signs of India's scripts.
_WORD = re.compile(rf"[{_LATIN}]+|(?:[^\W\d_{_LATIN}]|[\u0900-\u0e7f])+")
_EASTERN_STOP = re.compile("[。、\uff0c\uff01\uff1f]")
_UNSPACED = re.compile("[\u0e00-\u0eff\u3040-\u9fff]")  # Thai, Lao, Japanese and Chinese
_LONGEST_NAME = 8  # characters of those scripts
_FEWEST_WORDS = 3  # that are not English, where one of them is plainly foreign
_FEWEST_UNKNOWN = 10  # where none is, since jargon is unknown too


def is_foreign(text: str) -> bool:
    signs = Counter(_signs(text))
    english, foreign, unknown = _english(signs), signs["foreign"], signs["unknown"]
    is_telling = foreign > 1 or (foreign and foreign + unknown >= _FEWEST_WORDS)
    # Each plainly foreign word vouches for a few of the unknown ones.
    if is_telling and 2 * foreign + min(unknown, 3 * foreign) > 2 * english:
        return True
    return unknown >= _FEWEST_UNKNOWN and unknown > 4 * english


def is_plainly_english(text: str) -> bool:
    """Whether so little as a sentence settles it."""
    signs = Counter(_signs(text))
    return _english(signs) > 2 * signs["foreign"] + signs["unknown"]


def _english(signs: Counter[_Sign]) -> int:
    """Other languages share many nouns with English, but not its function words."""
    return 2 * signs["grammar"] + signs["english"]


def _signs(text: str) -> Iterator[_Sign]:
    runs = unicodedata.normalize("NFC", text).split()
    kept = (run for run in runs if _UNSPACED.search(run) or not _NO_WORDS.search(run))
    words = _WORD.findall(_loans().sub("", " ".join(kept)))
    is_in_capitals = text.isupper()
    # Among Latin letters, a word in another script may be a name.
    is_mixed = any(map(_LATIN_WORD.match, words)) and not _EASTERN_STOP.search(text)
    words = list(_without_particles(words, is_in_capitals))
    for position, (word, sequel) in enumerate(pairwise([*words, ""])):
        if _LATIN_WORD.match(word):
            if sign := _sign(word, sequel, position == 0, is_in_capitals):
                yield sign
        elif _UNSPACED.match(word):
            if not is_mixed or len(word) > _LONGEST_NAME:
                for _ in range(len(word) // 2):
                    yield "foreign"
        elif len(word) > 1 and not (is_mixed and word[0].isupper()):
            yield "foreign"


def _sign(word: str, sequel: str, is_first: bool, is_in_capitals: bool) -> _Sign | None:
    """What a word in Latin letters shows. A name shows nothing."""
    form, may_be_name = word.lower(), word[0].isupper()
    if form in _listed("foreign articles") and sequel.istitle():
        return "foreign"
    if form in _listed("shared words"):
        return None
    if form in _listed("foreign function words"):
        is_opener = word.istitle() and (is_first or sequel.islower())  # unlike "in Los Angeles"
        return "foreign" if not may_be_name or is_in_capitals or is_opener else None
    if form in _listed("function words"):
        return "grammar"
    if len(form) < 3 or (may_be_name and not is_in_capitals):
        return None
    if is_word(form):
        return "english"
    return None if may_be_name else "unknown" if form.isascii() else "foreign"


def _without_particles(words: list[str], is_in_capitals: bool) -> Iterator[str]:
    """Leave out those of "Ana de Soto" and "by van der Berg"."""
    particles, before = _listed("name particles"), ""
    held: list[str] = []
    for word in words:
        if (word.lower() if is_in_capitals else word) in particles:
            held.append(word)
            continue
        if not (word[0].isupper() and (before[:1].isupper() or len(held) > 1)):
            yield from held
        held, before = [], word
        yield word


@cache
def _loans() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(load_yaml('prose.yaml')['loans'])})\b", re.IGNORECASE)


def _listed(name: str) -> frozenset[str]:
    return word_list(name, "prose.yaml")
