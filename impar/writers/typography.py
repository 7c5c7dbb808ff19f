"""Turns tokens back into text as people write it."""

from collections.abc import Iterator
from functools import cache

from impar.documents import Parse, Sentence
from impar.resources import load_yaml

_RULES = "page/typography.yaml"


def typeset(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """Each token as (the space before it or "", its printed form)."""
    for token, form in enumerate(sentence.forms):
        if sentence.offsets:
            is_joined = token == 0 or sentence.is_attached(token)
        else:
            is_joined = token == 0 or _joins_previous(sentence, token)
            form = "" if _repeats_full_stop(sentence, token) else _printed(form)
        yield "" if is_joined else " ", form


def _joins_previous(sentence: Sentence, token: int) -> bool:
    forms, tags, numbers = sentence.forms, sentence[Parse].tags, sentence.word_numbers
    before, form = forms[token - 1].lower(), forms[token].lower()
    return (
        (numbers is not None and numbers[token - 1] == numbers[token])
        or tags[token - 1] in _members("no space after", "tags")
        or before in _members("no space after", "forms")
        or tags[token] in _members("no space before", "tags")
        or form in _members("no space before", "forms")
        or f"{before}+{form}" in _members("no space between", "forms")
    )


def _repeats_full_stop(sentence: Sentence, token: int) -> bool:
    """The Treebank gives a last abbreviation its own full stop and the sentence's: `U.S. .`"""
    before = sentence.forms[token - 1] if token else ""
    return sentence.forms[token] == "." and before.endswith(".") and before[0].isalpha()


def _printed(form: str) -> str:
    rules = load_yaml(_RULES)
    # The Treebank escapes these two characters inside words: 1\/2.
    return str(rules["spellings"].get(form, form)).replace("\\/", "/").replace("\\*", "*")


@cache
def _members(rule: str, kind: str) -> frozenset[str]:
    return frozenset(load_yaml(_RULES)[rule][kind].split())
