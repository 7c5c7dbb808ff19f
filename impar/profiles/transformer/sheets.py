"""The networks' input: questions about predicates, each with its options, as flat arrays.

A *question* is a role or a sense of a predicate. An *option* is a phrase that its predicate may
take, and an *offer* is one option for one question.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from impar.profiles.transformer.encoder import Vectors
from impar.profiles.transformer.reading import UNSEEN, Passage, Reading
from impar.records import ROOT

Cues = Sequence[str]
UNKNOWN_CUE = 0


class Option(NamedTuple):
    passage: Passage
    head: int
    governor: int  # ROOT if it has none
    cues: Cues
    echoes: Sequence[tuple[int, int]] = ()  # the places of other mentions, and of their governors


class Question(NamedTuple):
    gloss: Vectors
    cues: Cues
    offers: Sequence[tuple[int, Cues]] = ()  # the number of an option, and its cues for this role


class Bags(NamedTuple):
    """Lists of cues, by their numbers."""

    cues: Tensor
    sizes: Tensor


class Sheet(NamedTuple):
    """Every tensor of whole numbers but `attention` and the bags holds rows of another."""

    words: Tensor
    predicate_words: Tensor
    question_predicates: Tensor
    glosses: Tensor
    question_cues: Bags
    option_predicates: Tensor
    option_heads: Tensor
    option_governors: Tensor
    attention: Tensor
    option_cues: Bags
    offer_questions: Tensor
    offer_options: Tensor
    offer_cues: Bags

    @property
    def bags(self) -> tuple[Bags, ...]:
        return self.question_cues, self.option_cues, self.offer_cues


class SheetWriter:
    """Gathers some predicates of one document. Each word that they share is kept once."""

    def __init__(self, number: Callable[[str], int]) -> None:
        self._number = number
        self._words: dict[int, tuple[int, Vectors]] = {}
        self._predicates: list[int] = []
        self._questions: list[tuple[int, Question]] = []
        self._options: list[tuple[int, int, int]] = []
        self._option_cues: list[Cues] = []
        self._attention: list[NDArray[np.uint8]] = []
        self._offers: list[tuple[int, int]] = []

    def __len__(self) -> int:
        return len(self._predicates)

    def add(
        self, reading: Reading, token: int, questions: Sequence[Question], options: Sequence[Option]
    ) -> None:
        """Add the predicate at `token`."""
        predicate, place = len(self._predicates), reading.passage.start + token
        self._predicates.append(self._word(reading.passage, token))
        for question in questions:
            row, first = len(self._questions), len(self._options)
            self._offers += [(row, first + option) for option, _ in question.offers]
            self._questions.append((predicate, question))
        if not options:
            return
        heads, governors = [], []
        for passage, head, governor, _, echoes in options:
            above = head if governor == ROOT else governor
            self._options.append((predicate, self._word(passage, head), self._word(passage, above)))
            heads.append([passage.start + head, *(echo[0] for echo in echoes)])
            governors.append([passage.start + above, *(echo[1] for echo in echoes)])
        attention = np.hstack([reading.attention.between(place, g) for g in (heads, governors)])
        self._attention.append(attention)
        for option, is_unseen in zip(options, (attention[:, 0] == UNSEEN).tolist(), strict=True):
            self._option_cues.append((*option.cues, "window: beyond") if is_unseen else option.cues)

    def sheet(self) -> Sheet:
        questions = [question for _, question in self._questions]
        options, offers = _rows(self._options).view(-1, 3), _rows(self._offers).view(-1, 2)
        return Sheet(
            words=torch.from_numpy(np.stack([vector for _, vector in self._words.values()])),
            predicate_words=_rows(self._predicates),
            question_predicates=_rows([predicate for predicate, _ in self._questions]),
            glosses=torch.from_numpy(np.stack([question.gloss for question in questions])),
            question_cues=self._bags([question.cues for question in questions]),
            option_predicates=options[:, 0],
            option_heads=options[:, 1],
            option_governors=options[:, 2],
            attention=torch.from_numpy(np.vstack(self._attention or [np.zeros((0, 0), np.uint8)])),
            option_cues=self._bags(self._option_cues),
            offer_questions=offers[:, 0],
            offer_options=offers[:, 1],
            offer_cues=self._bags([cues for question in questions for _, cues in question.offers]),
        )

    def _word(self, passage: Passage, token: int) -> int:
        place = passage.start + token
        if place not in self._words:
            self._words[place] = len(self._words), passage.vectors[token]
        return self._words[place][0]

    def _bags(self, lists: Sequence[Cues]) -> Bags:
        cues = np.fromiter(map(self._number, chain.from_iterable(lists)), np.int32)
        return Bags(torch.from_numpy(cues), torch.tensor(list(map(len, lists)), dtype=torch.int32))


def join(sheets: Sequence[Sheet]) -> Sheet:
    """Several sheets as one."""

    def stacked(name: str) -> Tensor:
        return torch.cat([getattr(sheet, name) for sheet in sheets])

    def bags(name: str) -> Bags:
        return Bags(*map(torch.cat, zip(*(getattr(sheet, name) for sheet in sheets), strict=True)))

    def moved(name: str, target: str) -> Tensor:
        parts, start = [], 0
        for sheet in sheets:
            parts.append(getattr(sheet, name) + start)
            start += len(getattr(sheet, target))
        return torch.cat(parts)

    return Sheet(
        words=stacked("words"),
        predicate_words=moved("predicate_words", "words"),
        question_predicates=moved("question_predicates", "predicate_words"),
        glosses=stacked("glosses"),
        question_cues=bags("question_cues"),
        option_predicates=moved("option_predicates", "predicate_words"),
        option_heads=moved("option_heads", "words"),
        option_governors=moved("option_governors", "words"),
        attention=stacked("attention"),
        option_cues=bags("option_cues"),
        offer_questions=moved("offer_questions", "glosses"),
        offer_options=moved("offer_options", "option_heads"),
        offer_cues=bags("offer_cues"),
    )


class Vocabulary(dict[str, int]):
    """The number of each cue that a network has a weight for."""

    def __init__(self, cues: Iterable[str] = ()) -> None:
        super().__init__((cue, number) for number, cue in enumerate(cues, UNKNOWN_CUE + 1))

    def __missing__(self, cue: str) -> int:
        return UNKNOWN_CUE


def _rows(numbers: Sequence[object]) -> Tensor:
    return torch.from_numpy(np.array(numbers, np.int64))
