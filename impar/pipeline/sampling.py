"""Looks over the words that a document starts with, before it is parsed."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from typing import TypeVar

from impar.documents import Document, Parse, Sentence
from impar.pipeline.language import is_foreign, is_plainly_english

_Item = TypeVar("_Item")

_SAMPLE = 2_000  # characters
_LONG_SAMPLE = 20_000  # so that a foreign epigraph does not cost an English text
_FEWEST_CAPITALS = 30
# Signs that plain prose all but never has. They cause a warning, and never change the reading.
_HTML_SIGN = re.compile(
    r"(?i)<br ?/?>|</(?:p|div|span|a|b|i|em|strong|li|h\d)>|&(?:amp|quot|#\d+);"
)
_MARKDOWN_SIGN = re.compile(r"(?<![\w*])\*\*\w[^*\n]{0,200}(?<=\S)\*\*|\]\((?:https?:|[./#])|```")


def sampled(document: Document) -> tuple[Document, str]:
    """The same document, and enough of its text to tell the language."""
    if document.segments is not None:
        segments, text = _sampled(document.segments, lambda each: each.text, lambda *_: False)
        return replace(document, segments=segments), text
    sentences, text = _sampled(document.sentences, lambda each: " ".join(each.forms), _may_go_on)
    return replace(document, sentences=sentences), text


def _may_go_on(sentence: Sentence, text: str) -> bool:
    """Rows from a pipe are resolved as they arrive. Words wait for the parser anyway."""
    return Parse in sentence and not sentence.offsets and is_plainly_english(text)


def _sampled(
    items: Iterator[_Item], text_of: Callable[[_Item], str], is_enough: Callable[[_Item, str], bool]
) -> tuple[Iterator[_Item], str]:
    held, text, wanted = [], "", _SAMPLE
    for item in items:
        held.append(item)
        text += f"{text_of(item)[:_LONG_SAMPLE]}\n"
        if wanted == _SAMPLE:
            if is_enough(item, text):
                break
            if len(text) >= _SAMPLE and is_foreign(text):
                wanted = _LONG_SAMPLE
        if len(text) >= wanted:
            break
    return chain(held, items), text


def warning_about(text: str, is_plain_prose: bool) -> str | None:
    """Why a text that starts like this, and is read without error, may be parsed badly."""
    if is_plain_prose and (_HTML_SIGN.search(text) or _MARKDOWN_SIGN.search(text)):
        name = "html" if _HTML_SIGN.search(text) else "markdown"
        return f"it is read as plain text; if it is marked up, give --markup {name}"
    if "\x1b[" in text:
        return "its terminal colour codes are read as words; remove them"
    if text.isupper() and sum(map(str.isalpha, text)) >= _FEWEST_CAPITALS:
        return (
            "it is in capitals, which hide names from the parser; mixed case gives better results"
        )
    return None
