"""Tells a sentence in which no role or mention was found from one in which none was looked for.

In some layouts the two look alike, and only the rest of the document can tell.
"""

from collections.abc import Iterable, Iterator

from impar.records import Sentence
from impar.resources import word_list

_MOST_HELD = 100


class BareCheck:
    """Clears `is_bare` in the labelled documents of one file."""

    def __init__(self) -> None:
        self._is_labelled = False  # the latest verdict, for a document that gives no evidence

    def settle(self, sentences: Iterable[Sentence]) -> Iterator[Sentence]:
        """Hold back a document's first sentences until one has roles, or a verb without them."""
        sentences = iter(sentences)
        held = []
        for sentence in sentences:
            held.append(sentence)
            if not sentence.is_bare or _has_main_verb(sentence):
                self._is_labelled = not sentence.is_bare
                break
            if len(held) == _MOST_HELD:
                break
        for group in (held, sentences):
            for sentence in group:
                self._is_labelled |= not sentence.is_bare
                sentence.is_bare = not self._is_labelled
                yield sentence


def settle_coreference(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """A column or header that a document never uses is no coreference, and must not replace ours.

    Sentences that could have mentions are held back until one has.
    """
    sentences = iter(sentences)
    held: list[Sentence] = []
    for sentence in sentences:
        if sentence.coreference is None and not held:
            yield sentence
            continue
        if sentence.coreference:
            yield from (*held, sentence)
            yield from sentences
            return
        held.append(sentence)
        if sentence.coreference is None or len(held) == _MOST_HELD:
            yield from map(_without_coreference, held)
            held = []
    yield from map(_without_coreference, held)


def _without_coreference(sentence: Sentence) -> Sentence:
    sentence.coreference = None
    return sentence


def _has_main_verb(sentence: Sentence) -> bool:
    """Whether any labeller would have marked a predicate. Some pass over "be" and auxiliaries."""
    if not sentence.lemmas:
        return False
    words = zip(sentence.tags, sentence.lemmas, strict=True)
    return any(
        tag.startswith("VB") and lemma not in word_list("auxiliary verbs") for tag, lemma in words
    )
