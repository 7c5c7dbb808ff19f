"""Scores a model on the argument cloze task (section 6.2), and reports the result."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from impar.errors import ImparError
from impar.resolvers.eventcomp import require
from impar.resolvers.eventcomp.queries import ClozeCase, ClozeQuery, cloze_cases
from impar.resolvers.eventcomp.script import POSITIONS, Script

Scorer = Callable[[ClozeQuery], Sequence[float]]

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
class Accuracy:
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
    overall: Accuracy = field(default_factory=Accuracy)
    breakdowns: dict[str, dict[str, Accuracy]] = field(
        default_factory=lambda: {
            name: {group: Accuracy() for group in groups} for name, groups in BREAKDOWNS.items()
        }
    )


def load_scorer(name: str) -> Scorer:
    """A baseline, one of the two uses of the shipped model, or the model in a file."""
    if name == "random":
        return lambda query: [0] * len(query.candidates)
    if name == "mostfreq":
        return lambda query: [entity.mentions for entity in query.candidates]
    require("an event model", "numpy")
    from impar.resolvers.eventcomp.model import load_model

    return load_model().similarity if name == "word2vec" else load_model(name).coherence


def run_cloze(scripts: Iterable[Script], scorer: Scorer) -> ClozeResult:
    """Accuracy over all cases, and by the groups of Figure 5."""
    result = ClozeResult()
    for script in scripts:
        result.documents += 1
        for case in cloze_cases(script):
            credit = credit_for(case, scorer)
            result.candidates += len(case.query.candidates)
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


def credit_for(case: ClozeCase, scorer: Scorer) -> float:
    """1 for the right answer. Candidates that tie share it, so their order decides nothing."""
    scores = scorer(case.query)
    best = max(scores)
    return 1 / scores.count(best) if scores[case.answer] == best else 0


def _groups(case: ClozeCase) -> tuple[str, ...]:
    query = case.query
    answer = query.candidates[case.answer]
    return (
        POSITIONS[query.position],
        _PARTS_OF_SPEECH[answer.kind],
        _band(_FREQUENCIES, answer.mentions),
        _band(_LENGTHS, len(query.candidates)),
    )


def _band(bands: dict[int, str], value: int) -> str:
    return list(bands.values())[bisect_right(list(bands), value) - 1]


def cloze_record(result: ClozeResult) -> dict[str, Any]:
    breakdowns = {
        f"by_{name}": {group: _tally(tally) for group, tally in tallies.items()}
        for name, tallies in result.breakdowns.items()
    }
    candidates = round(result.candidates / result.overall.cases, 2)
    sizes = {"documents": result.documents, "mean_candidates": candidates}
    return {**_tally(result.overall), **sizes, **breakdowns}


def cloze_text(result: Mapping[str, Any]) -> str:
    tables = [
        _table(key.removeprefix("by_").replace("_", " "), "cases", groups)
        for key, groups in result.items()
        if key.startswith("by_")
    ]
    summary = (
        "Accuracy of {model}: {accuracy:.2f}%"
        " (cases: {cases}, documents: {documents}, mean candidates: {mean_candidates:.1f})"
    )
    return "\n\n".join([*tables, summary.format(**result)])


def study_text(result: Mapping[str, Any]) -> str:
    return _table("model", "training_events", result["models"])


def _tally(tally: Accuracy) -> dict[str, float | None]:
    accuracy = round(tally.accuracy, 2) if tally.cases else None
    return {"accuracy": accuracy, "cases": tally.cases}


def _table(title: str, count: str, rows: Mapping[str, Mapping[str, Any]]) -> str:
    lines = [(title, count.replace("_", " "), "accuracy")]
    for name, row in rows.items():
        lines.append((name, row[count], f"{row['accuracy']:.2f}" if row["cases"] else "-"))
    return "\n".join(f"{a:<20}{b:>{len(count) + 2}}{c:>10}" for a, b, c in lines)
