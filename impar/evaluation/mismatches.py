"""Signs that gold labels were made on another text than the one in hand."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, product
from unicodedata import normalize

from impar.annotations.gold import Gold, Markable, Position, Quotation, Slot
from impar.documents import Sentence


def slots_out_of_range(sentences: Sequence[Sentence], gold: Gold) -> Iterator[Slot]:
    """The slots of one document's gold that name a word which the document lacks."""
    lengths = {
        each.index: each.word_numbers[-1] + 1 if each.word_numbers else len(each.forms)
        for each in sentences
    }

    def is_outside(mention: Markable) -> bool:
        # A sentence before the last may have been left out, and the labels still be right.
        if mention.sentence not in lengths:
            return mention.sentence > max(lengths, default=-1)
        return max(mention.words, default=0) >= lengths[mention.sentence]

    slots = chain(gold.slots.items(), gold.explicit.items())
    return (slot for slot, mentions in slots if any(map(is_outside, mentions)))


def edited_targets(sentences: Sequence[Sentence], gold: Gold) -> Iterator[Position]:
    """The targets of one document's gold whose records quote other words than it now has."""
    by_index = {each.index: each for each in sentences}
    last = max(by_index, default=-1)

    def is_edited(quotation: Quotation) -> bool:
        sentence = by_index.get(quotation.sentence)
        return quotation.sentence > last if sentence is None else not _has(sentence, quotation)

    return (target for target, quoted in gold.quotations.items() if any(map(is_edited, quoted)))


def _has(sentence: Sentence, quotation: Quotation) -> bool:
    """A phrase may start or end at any token of a word that was cut at its hyphens."""
    numbers = sentence.word_numbers or range(len(sentence.forms))

    def tokens_of(word: int) -> range:
        return range(bisect_left(numbers, word), bisect_left(numbers, word + 1))

    return any(
        _unspaced("".join(sentence.forms[first : last + 1])) == _unspaced(quotation.text)
        for first, last in product(tokens_of(quotation.start), tokens_of(quotation.end - 1))
    )


def _unspaced(text: str) -> str:
    return normalize("NFC", "".join(text.split()))
