"""From the tokens that a spaCy pipeline has annotated to a sentence of ours."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from impar.errors import ImparError
from impar.records import ROOT, Sentence

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

_NEEDED = {"DEP": "parser", "TAG": "tagger", "LEMMA": "lemmatizer"}


def check_annotations(doc: "Doc", remedy: str) -> None:
    """Refuse the work of a pipeline that is not English, or that lacks a step which we need."""
    if doc.lang_ != "en":
        raise ImparError(f"the spaCy pipeline is for '{doc.lang_}', not for English", remedy)
    if lacking := [step for name, step in _NEEDED.items() if not doc.has_annotation(name)]:
        raise ImparError(f"the spaCy pipeline has run no {' and no '.join(lacking)}", remedy)


def make_sentence(
    index: int, tokens: Sequence["Token"], forms: Sequence[str], offsets: Sequence[tuple[int, int]]
) -> Sentence:
    """A sentence of just these tokens, with the spellings and places that the user's text has."""
    positions = {token.i: position for position, token in enumerate(tokens)}
    sentence = Sentence(
        index=index,
        forms=forms,
        lemmas=[(token.lemma_ or token.text).lower() for token in tokens],
        tags=[token.tag_ for token in tokens],
        heads=[
            next((positions[head.i] for head in token.ancestors if head.i in positions), ROOT)
            for token in tokens
        ],
        labels=[token.dep_ for token in tokens],
        scheme="spacy",
        is_bare=True,
        semantic_tags=[token.ent_type_ for token in tokens],
        offsets=offsets,
    )
    sentence.word_numbers = word_numbers(sentence)
    return sentence


def word_numbers(sentence: Sentence) -> list[int] | None:
    """Count the pieces that spaCy cut from "well-known" as one word, as the Treebank does."""
    forms, is_attached = sentence.forms, sentence.is_attached
    opens_word = [token > 0 for token in range(len(forms))]
    for token in range(1, len(forms) - 1):
        is_inside = forms[token] in ("-", "/") and is_attached(token) and is_attached(token + 1)
        if is_inside and forms[token + 1][0].isalnum():
            opens_word[token] = opens_word[token + 1] = False
    return None if all(opens_word[1:]) else list(accumulate(map(int, opens_word)))
