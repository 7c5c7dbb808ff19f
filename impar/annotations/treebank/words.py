"""Matches a sentence's tokens with a tree's words, across split hyphens and escapes."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate

from impar.resources import load_yaml


def letters(forms: Iterable[str]) -> str:
    """What stays the same of a sentence however it is cut into tokens and escaped."""
    return "".join(map(_plain, forms))


def word_numbers(tokens: Sequence[str], words: Sequence[str]) -> list[int] | None:
    """The word that each token is a piece of, or None if the tokens are not such pieces."""
    if letters(tokens) != letters(words):
        return None
    token_starts, word_starts = _starts(tokens), _starts(words)
    if not set(word_starts) <= set(token_starts):
        return None
    return [bisect_right(word_starts, start) - 1 for start in token_starts]


def _starts(forms: Sequence[str]) -> list[int]:
    return list(accumulate((len(_plain(form)) for form in forms[:-1]), initial=0))


def _plain(form: str) -> str:
    return _escapes().get(form, form).replace("\\", "")


@cache
def _escapes() -> dict[str, str]:
    return dict(load_yaml("spellings.yaml")["treebank"])
