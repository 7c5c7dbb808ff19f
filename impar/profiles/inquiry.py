"""Resolves up to one predicate, and asks the resolver for its reasons there."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from impar.analysis.instances import Instance
from impar.analysis.syntax import Tree
from impar.annotations.treebank import Treebank
from impar.errors import ImparError
from impar.lexicon.events import events_named
from impar.profiles.protocol import Explanation, Inquiry, Profile, Request
from impar.records import Document


class Account(NamedTuple):
    """A predicate in its sentence, and how each of its open roles was decided."""

    document: str
    tree: Tree
    instance: Instance
    explanations: list[Explanation]


def explain_predicate(
    documents: Iterable[Document],
    wanted: str,
    profile: Profile,
    min_confidence: float | None,
    treebank: Treebank | None = None,
) -> Account:
    """`wanted` is a word, lemma or roleset, a position ([DOCUMENT:]SENTENCE:WORD) or a pointer.

    A pointer is a position and ":0". With a `treebank`, it counts terminals in place of words.
    """
    for document in map(treebank.renumber, documents) if treebank else documents:
        inquiry = Inquiry(partial(_is_wanted, wanted, document.name, treebank))
        for analysed in profile.resolve(document, Request(min_confidence, inquiry)):
            if inquiry.answers:
                return Account(document.name, analysed.tree, *inquiry.answers[0])
    where = "at" if re.search(r"\d:\d+$", wanted) else "called"
    raise ImparError(
        f"the input has no predicate {where} {wanted!r}",
        "`impar resolve --format text` shows sentence and word numbers, which count from 0; "
        "a pointer that was written with --trees needs them here too",
    )


def _is_wanted(wanted: str, document: str, treebank: Treebank | None, instance: Instance) -> bool:
    word = instance.phrase
    position = f"{word.sentence}:{word.head}"
    leaf = treebank.tree(document, word.sentence).terminal(word.head) if treebank else word.head
    places = (position, f"{document}:{position}", f"{document}:{word.sentence}:{leaf}:0")
    roleset = instance.predicate.roleset.lower()
    names = (word.text.lower(), instance.lemma, roleset)
    is_phrasal = " " in wanted and roleset in events_named(wanted.lower())
    return wanted in places or wanted.lower() in names or is_phrasal
