"""Tells a sentence in which no role or mention was found from one in which none was looked for.

In some layouts the two look alike, and only the rest of the document can tell.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from impar.documents import InputChains, InputRoles, InputSpans, Parse, Sentence
from impar.resources import word_list

_MOST_HELD = 100


class LabellingCheck:
    """Tells the labelled documents of one file from the unlabelled ones."""

    def __init__(self) -> None:
        # What stands for no roles, by the latest evidence. A document may give none of its own.
        self._no_roles: InputRoles | None = None

    def settle(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """Hold back a document's first sentences until one has roles, or a verb without them."""
        sentences = iter(sentences)
        held = []
        for sentence in sentences:
            held.append(sentence)
            if _is_labelled(sentence) or _has_main_verb(sentence):
                self._no_roles = _no_roles_like(sentence)
                break
            if len(held) == _MOST_HELD:
                break
        for sentence in chain(held, sentences):
            self._no_roles = self._no_roles or _no_roles_like(sentence)
            yield sentence if _is_labelled(sentence) else sentence.add(self._no_roles)


def _is_labelled(sentence: Sentence) -> bool:
    return InputRoles in sentence or InputSpans in sentence


def _no_roles_like(sentence: Sentence) -> InputRoles | None:
    return InputRoles((), sentence.input_roles.inventory) if _is_labelled(sentence) else None


def settle_coreference(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """A column or header that a document never uses is no coreference, and must not replace ours.

    Sentences that could have mentions are held back until one has.
    """
    sentences = iter(sentences)
    held: list[Sentence] = []
    for sentence in sentences:
        chains = sentence.get(InputChains)
        if chains is None and not held:
            yield sentence
            continue
        if chains and chains.mentions:
            yield from (*held, sentence)
            yield from sentences
            return
        held.append(sentence)
        if chains is None or len(held) == _MOST_HELD:
            yield from map(_without_coreference, held)
            held = []
    yield from map(_without_coreference, held)


def _without_coreference(sentence: Sentence) -> Sentence:
    return sentence.without(InputChains)


def _has_main_verb(sentence: Sentence) -> bool:
    """Whether any labeller would have marked a predicate. Some pass over "be" and auxiliaries."""
    parse = sentence.get(Parse)
    words = zip(parse.tags, parse.lemmas, strict=True) if parse else ()
    return any(
        tag.startswith("VB") and lemma not in word_list("auxiliary verbs") for tag, lemma in words
    )
