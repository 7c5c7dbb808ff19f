"""CoNLL-U whose tabs became spaces, although FORM, LEMMA and MISC may hold spaces of their own."""

import re

from impar.resources import load_yaml

_WIDTH = 10
_UPOS, _HEAD, _MISC = 3, 6, 9
_AFTER_MISC = re.compile(r"[_O]|[BI]-\S+|[^=|]+\.(\d\d|[A-Z]{2})")  # a roleset, a tag or nothing


def with_spaced_cells(cells: list[str]) -> list[str]:
    """A row that was cut at every space, with the pieces of a cell put together again."""
    if len(cells) <= _WIDTH:
        return cells
    cells = _with_whole_word(cells)
    if cells[_HEAD].isdigit() and "=" in cells[_MISC]:
        ends = (end for end in range(_WIDTH, len(cells)) if _AFTER_MISC.fullmatch(cells[end]))
        end = next(ends, len(cells))
        return [*cells[:_MISC], " ".join(cells[_MISC:end]), *cells[end:]]
    return cells


def _with_whole_word(cells: list[str]) -> list[str]:
    """A form of several pieces has a lemma of as many, or none."""
    universal_tags = load_yaml("readers.yaml")["penn_tag_rules"]
    for extra in range(len(cells) - _WIDTH + 1):
        if cells[_UPOS + extra] in universal_tags and cells[_HEAD + extra].isdigit():
            pieces, rest = cells[1 : _UPOS + extra], cells[_UPOS + extra :]
            cut = len(pieces) - 1 if pieces[-1] == "_" else len(pieces) // 2
            if pieces[-1] == "_" or len(pieces) % 2 == 0:
                return [cells[0], " ".join(pieces[:cut]), " ".join(pieces[cut:]), *rest]
    return cells
