"""CoNLL-2008, whose tokens are the pieces of words cut at hyphens and slashes."""

import re
from itertools import accumulate, pairwise

from impar.documents import Sentence
from impar.readers.conll.parse_columns import (
    are_penn_tags,
    filled,
    has_blank,
    make_sentence,
    penn_tag,
)
from impar.readers.conll.role_columns import read_roles
from impar.readers.conll.table import BLANK, TokenTable

FORM, LEMMA, GPOS, PPOS, SPLIT_FORM, SPLIT_LEMMA, PPOSS, HEAD, DEPREL, PRED, ARG = range(1, 12)

_PIECE = re.compile(r"[-/]|[^-/]+")


def read_sentence(table: TokenTable) -> Sentence:
    """Writers leave different columns blank, so each cell falls back on the whole word's."""
    if table.width < PRED:
        cause = f"this row has {table.width} cells, and CoNLL-2008 has at least {PRED}"
        raise table.error(0, cause, "restore the lost columns, or check --input-format")
    words, forms, lemmas = table.column(FORM), table.column(SPLIT_FORM), table.column(SPLIT_LEMMA)
    tags = table.column(PPOSS)
    if not are_penn_tags(tags):
        choices = zip(tags, table.column(PPOS), table.column(GPOS), strict=True)
        tags = list(map(penn_tag, choices, words))
    word_numbers = _join_pieces(table, forms, lemmas, tags) if has_blank(words) else None
    if has_blank(lemmas):
        lemmas = filled(lemmas, table.column(LEMMA))
    heads, labels = table.column(HEAD), table.column(DEPREL)
    sentence = make_sentence(table, filled(forms, words), lemmas, tags, heads, labels)
    sentence.word_numbers = word_numbers
    if table.width == PRED:
        return sentence
    return sentence.add(read_roles(table, PRED, ARG, "conll2008"))


def _join_pieces(
    table: TokenTable, forms: list[str], lemmas: list[str], tags: list[str]
) -> list[int] | None:
    """Each token's word. Fills in the cells of pieces that their writer left blank."""
    words = table.column(FORM)
    if words[0] == BLANK != forms[0]:  # The writer gave no whole words at all.
        return None
    whole_word_cells = zip(*map(table.column, (FORM, LEMMA, GPOS, PPOS)), strict=True)
    opens_word = [
        token == 0 or set(cells) != {BLANK} for token, cells in enumerate(whole_word_cells)
    ]
    starts = [token for token, opens in enumerate(opens_word) if opens]
    for start, end in pairwise([*starts, len(words)]):
        if end - start == 1:
            continue
        if BLANK in forms[start:end]:
            pieces = _cut(words[start], end - start)
            if not pieces:  # The later rows are underscores in the text.
                opens_word[start:end] = [True] * (end - start)
                continue
            forms[start:end] = pieces
        lemmas[start:end] = filled(lemmas[start:end], forms[start:end])
        guesses = ["HYPH" if form in ("-", "/") else tags[start] for form in forms[start:end]]
        tags[start:end] = filled(tags[start:end], guesses)
    return None if all(opens_word) else [count - 1 for count in accumulate(map(int, opens_word))]


def _cut(word: str, count: int) -> list[str]:
    """A word in so many pieces, or in none. A prefix stays joined, as in "non-oil|-|based"."""
    pieces = _PIECE.findall(word)
    joined = len(pieces) - count + 1
    return ["".join(pieces[:joined]), *pieces[joined:]] if joined > 0 else []
