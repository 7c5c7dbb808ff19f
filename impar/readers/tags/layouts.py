"""The four layouts in which SuperSenseTagger's tags come."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from impar.errors import ImparError
from impar.files.decoding import read_chunks
from impar.readers.conll.table import quote
from impar.readers.line_ends import numbered_lines

_FIELD = re.compile(r"\S+", re.ASCII)
_TAG = re.compile(r"[BI]-\S+|[0O_]")
_PART_OF_SPEECH = re.compile(r"[A-Z$-]{2,5}|[^\w\s]{1,2}")
_HEAD = re.compile(r"\d+|_")
_MOST_MODELS = 4


class TaggedWord(NamedTuple):
    word: str | None  # None in the open-track side file
    tag: str
    line: int
    opens_sentence: bool


class TagLayout(NamedTuple):
    """Where the fields of a line are."""

    skipped: int  # 1 if the line starts with an ID
    first_tag: int  # among a token's fields; 0 if there is no word
    tags: int
    width: int  # the number of a token's fields

    def tokens(self, fields: Sequence[str]) -> list[Sequence[str]] | None:
        """The fields of each token, or None if the line has another layout."""
        starts = range(self.skipped, len(fields), self.width)
        tokens = [fields[start : start + self.width] for start in starts]
        return tokens if all(map(self._fits, tokens)) else None

    def tag_fields(self, token: Sequence[str]) -> Sequence[str]:
        return token[self.first_tag : self.first_tag + self.tags]

    def _fits(self, token: Sequence[str]) -> bool:
        if len(token) != self.width or not all(map(_TAG.fullmatch, self.tag_fields(token))):
            return False
        if self.first_tag:
            return bool(_PART_OF_SPEECH.fullmatch(token[1]))
        return bool(_HEAD.fullmatch(token[self.tags]))


_OPEN_TRACK = TagLayout(0, 0, 3, 5)
# `multitag` has a token a line and `multitag-line` a sentence, but their fields are the same.
_MULTITAG = [TagLayout(0, 3, tags, 3 + tags) for tags in range(1, _MOST_MODELS + 1)]
_BITAG = [TagLayout(1, 2, tags, 2 + tags) for tags in range(1, _MOST_MODELS + 1)]


def tag_layout(line: str) -> TagLayout | None:
    """The layout that a line fits, if any."""
    fields = _FIELD.findall(line)
    has_both_separators = "\t" in line.strip() and " " in line.strip()
    layouts = [*_BITAG, *_MULTITAG] if has_both_separators else [*_MULTITAG, *_BITAG]
    return next((layout for layout in (_OPEN_TRACK, *layouts) if layout.tokens(fields)), None)


def read_tags(path: Path, encoding: str) -> Iterator[TaggedWord]:
    """Every token of a file, whose first line of tags settles the layout."""
    layout = None
    opens_sentence = True
    for number, line in numbered_lines(read_chunks(path, encoding)):
        fields = _FIELD.findall(line)
        if not fields or line.startswith("%%#"):  # %%#DOC, and the tagger's other marks
            opens_sentence = True
            continue
        layout = layout or tag_layout(line)
        tokens = layout.tokens(fields) if layout else None
        if layout is None or tokens is None:
            if line.startswith("#"):
                continue
            cause = (
                f"{quote(line)} is not a line of {'these' if layout else 'SuperSenseTagger'} tags"
            )
            remedy = "give an open-track side file, or what multitag, multitag-line or bitag wrote"
            raise ImparError(cause, remedy, str(path), number)
        for token in tokens:
            word = token[0] if layout.first_tag else None
            yield TaggedWord(word, _best_tag(layout.tag_fields(token)), number, opens_sentence)
            opens_sentence = False


def _best_tag(fields: Sequence[str]) -> str:
    """A BBN type, else a CoNLL-03 type, else a supersense: the noisiest comes last."""
    tags = [field[2:] for field in fields if field[2:] not in ("", "MISC")]
    best = min(tags, key=lambda tag: (":" not in tag, "." in tag), default="")
    return best.replace("PRODCUT", "PRODUCT")  # the tagger's own misspelling
