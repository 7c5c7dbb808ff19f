"""Why words that were read without error may still be parsed badly."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from impar.lexicon.english import is_word
from impar.readers.text import HTML_SIGN, MARKDOWN_SIGN

_Item = TypeVar("_Item")

_SAMPLE = 2_000  # characters
_FEWEST_LETTERS = 30
_NO_WORDS = re.compile(r"[\d/@_=]|\w\.\w")  # numbers, addresses and code
_LETTERS = re.compile(r"[^\W\d_]+")


def watched(
    items: Iterable[_Item], text_of: Callable[[_Item], str], judge: Callable[[str], None]
) -> Iterator[_Item]:
    """The same items. The start of their text goes to `judge` as soon as it has passed."""
    items, sample = iter(items), ""
    for item in items:
        sample += f"{text_of(item)[:_SAMPLE]}\n"
        if len(sample) >= _SAMPLE:
            judge(sample)
            yield from chain([item], items)
            return
        yield item
    judge(sample)


def doubt_about(text: str, input_format: str | None) -> str | None:
    """What the user should know about a text that starts like this."""
    if input_format == "text" and (MARKDOWN_SIGN.search(text) or HTML_SIGN.search(text)):
        name = "html" if HTML_SIGN.search(text) else "markdown"
        return f"its markup is read as words; give --input-format {name}"
    if "\x1b[" in text:
        return "its terminal colour codes are read as words; remove them"
    runs = " ".join(run for run in text.split() if not _NO_WORDS.search(run))
    words = _LETTERS.findall(runs)
    # Names say nothing about the language.
    telling = [word for word in words if not word.istitle() or not _is_latin(word)]
    if not text.isupper():
        telling = [word for word in telling if not word.isupper()]
    if (letters := sum(map(len, telling))) < _FEWEST_LETTERS:
        return None
    if 2 * sum(len(word) for word in telling if is_word(word.lower())) < letters:
        return "it does not look like English, the only language that impar knows"
    if text.isupper():
        return (
            "it is in capitals, which hide names from the parser; mixed case gives better results"
        )
    return None


def _is_latin(word: str) -> bool:
    return max(word) < "\u0250"
