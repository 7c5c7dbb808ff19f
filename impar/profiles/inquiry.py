"""Resolves up to one predicate, and asks the resolver for its reasons there."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from impar.analysis.instances import Instance
from impar.analysis.syntax import Tree
from impar.errors import ImparError
from impar.profiles.protocol import Explanation, Inquiry, Profile, Request
from impar.records import Document


class Account(NamedTuple):
    """A predicate in its sentence, and how each of its open roles was decided."""

    document: str
    tree: Tree
    instance: Instance
    explanations: list[Explanation]


def explain_predicate(
    documents: Iterable[Document], wanted: str, profile: Profile, min_confidence: float | None
) -> Account:
    """`wanted` is a word, lemma or roleset, or a position: [DOCUMENT:]SENTENCE:WORD."""
    for document in documents:
        inquiry = Inquiry(partial(_is_wanted, wanted, document.name))
        for analysed in profile.resolve(document, Request(min_confidence, inquiry)):
            if inquiry.answers:
                return Account(document.name, analysed.tree, *inquiry.answers[0])
    where = "at" if re.search(r"\d:\d+$", wanted) else "called"
    raise ImparError(
        f"the input has no predicate {where} {wanted!r}",
        "`impar resolve --format text` shows sentence and word numbers, which count from 0",
    )


def _is_wanted(wanted: str, document: str, instance: Instance) -> bool:
    word = instance.phrase
    position = f"{word.sentence}:{word.head}"
    names = (word.text.lower(), instance.lemma, instance.predicate.roleset.lower())
    return wanted in (position, f"{document}:{position}") or wanted.lower() in names
