"""Scores a model on the argument cloze task (section 6.2)."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from impar.errors import ImparError
from impar.resolvers.eventcomp import require
from impar.resolvers.eventcomp.questions import Case, Question, cloze_cases
from impar.resolvers.eventcomp.script import POSITIONS, Script

Scorer = Callable[[Question], Sequence[float]]

# Each band of a breakdown, by its lowest value.
_FREQUENCIES = {2: "2", 3: "3", 4: "4", 5: "5-9", 10: "10+"}
_LENGTHS = {0: "short", 40: "long"}  # in candidates; ON-SHORT has 12 on average and ON-LONG 37
_PARTS_OF_SPEECH = {"nominal": "noun", "name": "name", "pronoun": "pronoun"}
BREAKDOWNS = {
    "argument": POSITIONS,
    "part_of_speech": tuple(_PARTS_OF_SPEECH.values()),
    "entity_frequency": tuple(_FREQUENCIES.values()),
    "document_length": tuple(_LENGTHS.values()),
}


@dataclass
class Tally:
    cases: int = 0
    correct: float = 0

    @property
    def accuracy(self) -> float:
        """In percent."""
        return 100 * self.correct / self.cases


@dataclass
class ClozeResult:
    documents: int = 0
    candidates: int = 0  # summed over the cases
    overall: Tally = field(default_factory=Tally)
    breakdowns: dict[str, dict[str, Tally]] = field(
        default_factory=lambda: {
            name: {group: Tally() for group in groups} for name, groups in BREAKDOWNS.items()
        }
    )


def load_scorer(name: str) -> Scorer:
    """A baseline, one of the two uses of the shipped model, or the model in a file."""
    if name == "random":
        return lambda question: [0] * len(question.candidates)
    if name == "mostfreq":
        return lambda question: [entity.mentions for entity in question.candidates]
    require("an event model", "numpy")
    from impar.resolvers.eventcomp.model_file import load_model

    return load_model().similarity if name == "word2vec" else load_model(name).coherence


def run_cloze(scripts: Iterable[Script], scorer: Scorer) -> ClozeResult:
    """Accuracy over all cases, and by the groups of Figure 5."""
    result = ClozeResult()
    for script in scripts:
        result.documents += 1
        for case in cloze_cases(script):
            credit = credit_for(case, scorer)
            result.candidates += len(case.question.candidates)
            groups = zip(result.breakdowns.values(), _groups(case), strict=True)
            for tally in (result.overall, *(tallies[group] for tallies, group in groups)):
                tally.cases += 1
                tally.correct += credit
    if not result.overall.cases:
        raise ImparError(
            "the input has no cloze cases",
            "a case needs a verb's argument whose entity has two more mentions in its document",
        )
    return result


def credit_for(case: Case, scorer: Scorer) -> float:
    """1 for the right answer. Candidates that tie share it, so their order decides nothing."""
    scores = scorer(case.question)
    best = max(scores)
    return 1 / scores.count(best) if scores[case.answer] == best else 0


def _groups(case: Case) -> tuple[str, ...]:
    question = case.question
    answer = question.candidates[case.answer]
    return (
        POSITIONS[question.position],
        _PARTS_OF_SPEECH[answer.kind],
        _band(_FREQUENCIES, answer.mentions),
        _band(_LENGTHS, len(question.candidates)),
    )


def _band(bands: dict[int, str], value: int) -> str:
    return list(bands.values())[bisect_right(list(bands), value) - 1]
