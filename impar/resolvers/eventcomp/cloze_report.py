"""Cloze results as the data that `--json` writes, and as text made from that data."""

from collections.abc import Mapping
from typing import Any

from impar.resolvers.eventcomp.cloze import ClozeResult, Tally


def record(result: ClozeResult) -> dict[str, Any]:
    breakdowns = {
        f"by_{name}": {group: _tally(tally) for group, tally in tallies.items()}
        for name, tallies in result.breakdowns.items()
    }
    candidates = round(result.candidates / result.overall.cases, 2)
    sizes = {"documents": result.documents, "mean_candidates": candidates}
    return {**_tally(result.overall), **sizes, **breakdowns}


def text(result: Mapping[str, Any]) -> str:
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


def _tally(tally: Tally) -> dict[str, float | None]:
    accuracy = round(tally.accuracy, 2) if tally.cases else None
    return {"accuracy": accuracy, "cases": tally.cases}


def _table(title: str, count: str, rows: Mapping[str, Mapping[str, Any]]) -> str:
    lines = [(title, count.replace("_", " "), "accuracy")]
    for name, row in rows.items():
        lines.append((name, row[count], f"{row['accuracy']:.2f}" if row["cases"] else "-"))
    return "\n".join(f"{a:<20}{b:>{len(count) + 2}}{c:>10}" for a, b, c in lines)
