"""How much of a slot one prediction earns (Gerber & Chai 2010; Laparra & Rigau 2013, section 5)."""

from collections.abc import Callable, Iterable
from typing import Literal

from impar.annotations.gold import Markable, from_phrase
from impar.records import Phrase

Match = Literal["dice", "overlap", "head"]


def _overlap(predicted: Markable, true: Markable) -> float:
    shared = len(predicted.words & true.words)
    return 2 * shared / (len(predicted.words) + len(true.words)) if shared else 0.0


def _dice(predicted: Markable, true: Markable) -> float:
    return _overlap(predicted, true) if predicted.words & true.heads else 0.0


def _head(predicted: Markable, true: Markable) -> float:
    return 1.0 if (predicted.heads or predicted.words) & true.heads else 0.0


_MEASURES: dict[Match, Callable[[Markable, Markable], float]] = {
    "dice": _dice,
    "overlap": _overlap,
    "head": _head,
}


def best_match(predicted: Markable, mentions: Iterable[Markable], match: Match = "dice") -> float:
    """The credit, from 0 to 1, against whichever coreferent mention gives most."""
    measure = _MEASURES[match]
    rivals = (true for true in mentions if true.sentence == predicted.sentence)
    return max((measure(predicted, true) for true in rivals), default=0.0)


def credit(phrase: Phrase, mentions: Iterable[Markable]) -> float:
    """The Dice credit that `phrase` would earn as the filler of a slot with these mentions."""
    return best_match(from_phrase(phrase), mentions)
