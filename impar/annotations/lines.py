"""The `lines` format of Laparra & Rigau's scorer: predictions, gold and targets."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from impar.annotations.gold import Markable, Position, Prediction, Slot
from impar.errors import ImparError

# The name comes first and may hold colons or "#", so a pointer is known by its end.
_POINTER = re.compile(r"(.+):([0-9]{1,9}):([0-9]{1,9}):([0-9]{1,9})")
_BETWEEN_HEADS = re.compile(r"(?<=[0-9]:0)#")
_ROLE = re.compile(r"A(?:rg)?([0-9A]|M-[A-Z]+)", re.IGNORECASE)


class Pointer(NamedTuple):
    document: str
    sentence: int
    word: int  # in a pointer into a tree, a terminal
    height: int


@contextmanager
def located(source: str, line: int) -> Iterator[None]:
    """Give this place to any error inside that has no line of its own."""
    try:
        yield
    except ImparError as error:
        if error.line is not None:
            raise
        cause = f"{error.cause} (in {error.source})" if error.source else error.cause
        raise ImparError(cause, error.remedy, source, line) from None


def parse_pointer(text: str) -> Pointer:
    if not (found := _POINTER.fullmatch(text)):
        raise ImparError(f"{text[:60]!r} is not a pointer", "write document:sentence:word:0")
    return Pointer(found[1], int(found[2]), int(found[3]), int(found[4]))


def parse_role(text: str) -> str:
    """`A0`, from that or from `Arg0` or `ARG0`."""
    if not (found := _ROLE.fullmatch(text)):
        raise ImparError(f"{text[:60]!r} is not a role", "write A0, A1 and so on")
    return f"A{found[1].upper()}"


def parse_target(line: str) -> tuple[Position, str]:
    fields = line.split()
    if len(fields) != 2:
        raise ImparError(f"a target has 2 fields, not {len(fields)}", "write PREDICATE lemma")
    return _position(fields[0]), fields[1]


def parse_prediction(line: str) -> Prediction:
    slot, lemma, words = _fields(line, "PREDICATE lemma ROLE WORD...")
    return Prediction(slot, lemma, _mention(slot, words, []))


def parse_gold(line: str) -> Prediction:
    slot, lemma, (heads, *words) = _fields(line, "PREDICATE lemma ROLE HEAD WORD...")
    mention = _mention(slot, words, _BETWEEN_HEADS.split(heads))
    if not mention.heads <= mention.words:
        raise ImparError(
            f"the head {heads} is not among the mention's words",
            "list it again after the head field; is this a file of predictions?",
        )
    return Prediction(slot, lemma, mention)


def _fields(line: str, layout: str) -> tuple[Slot, str, list[str]]:
    fields = line.split()
    if len(fields) < len(layout.split()):
        raise ImparError(f"too few fields ({len(fields)})", f"write {layout}, with spaces between")
    return (*_position(fields[0]), parse_role(fields[2])), fields[1], fields[3:]


def _position(text: str) -> Position:
    pointer = parse_pointer(text)
    if pointer.height:
        raise ImparError(
            f"{text} points into a tree, but this format counts words",
            "list each word with height 0, not counting traces, or write BNB XML",
        )
    return pointer[:3]


def _mention(slot: Slot, words: list[str], heads: list[str]) -> Markable:
    positions = [_position(text) for text in (*words, *heads)]
    sentence = positions[0][1]
    if any(position[:2] != (slot[0], sentence) for position in positions):
        raise ImparError(
            "the filler's words are not all in one sentence of the predicate's document",
            "give each mention a line of its own",
        )
    numbers = [word for _, _, word in positions]
    return Markable(sentence, frozenset(numbers[: len(words)]), frozenset(numbers[len(words) :]))
