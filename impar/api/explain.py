"""Resolves up to one predicate, and asks the resolver for its reasons there."""

import re
from collections.abc import Iterable
from functools import partial

from impar.annotations.treebank import Treebank
from impar.documents import Document
from impar.errors import ImparError
from impar.lexicon.events import events_named
from impar.profiles import Profile
from impar.resolvers.protocol import Explanations, Request
from impar.stages.roles.frames import Frames, Instance
from impar.syntax import Tree
from impar.writers.explanation import Account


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
        explains = partial(_is_wanted, wanted, document.name, treebank)
        request = Request(document.name, min_confidence, explains=explains)
        for sentence in profile.resolve(document.sentences, request):
            for instance in filter(explains, sentence[Frames].instances):
                reasons = sentence[Explanations].by_token[instance.predicate.token]
                return Account(document.name, sentence[Tree], instance, reasons)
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
