"""Fits resources/tables/model.yaml to a profile's records: weights on train, the rest on dev.

The profile's own weights have seen the train texts, so its confidences run high there. Dev
therefore rescales the cells' log odds, chooses their threshold, and calibrates the rows.
"""

import argparse
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import chain
from pathlib import Path

import numpy as np
import yaml

from impar import ImparError
from impar.resources import RESOURCES
from impar.tables.context import Context
from impar.tables.mentions import find_row_mentions
from impar.tables.model import FILE, MIN_FILLER_CONFIDENCE, Features, TableModel, Weights
from impar.tables.rows import Row, make_rows
from impar.tables.schema import Schema
from scripts.measure.table_scores import (
    contexts_of,
    is_right,
    pair_rows,
    schemas,
    score_model,
)
from scripts.measure.whole_events import Sample
from scripts.texts import LabelledRow, LabelledText

Documents = Sequence[tuple[LabelledText, Context]]
Example = tuple[Features, bool]

MIN_PRECISION = 73  # of cells, on dev: an empty cell is better than a wrong one
_THRESHOLDS = [step / 100 for step in range(30, 81, 2)]
_PENALTY = 2.0  # of the squared distance from the prior
_NEWTON_STEPS = 12
_HEADER = "# Written by `make tables`. Weights are in log odds; docs/tables.md has the method.\n"
# What is known before any label is read. The labels move each weight from here, or from 0.
_PRIORS: dict[str, Weights] = {
    "candidate": {
        "explicit": 1.5,
        "implicit: log odds": 1,
        "doubt about the name": -2,
        "post": 1.5,
        "attached": 0.5,
        "firm: share": 1,
        "firm: another we": 1.5,
        "firm: implicit": -1,
        "sum after": -1,
        "sum after: for": 1,
        "sum after: preposition": 1,
        "sum after: value word": 2,
        "sum before": -1.5,
        "sum before: adjacent": 2,
        "sum later": -1.5,
        "sum later: value word": 2,
        "sum: sentences away": -0.5,
        "sum: same instance": 1,
        "sum: shared participant": 1.5,
        "sum: no other participant": 1.5,
        "sum: of another row": -1.5,
    },
    "cell": {"log odds": 1},
    "row": {"log odds of all cells": 1, "doubt about the status": -2},
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("--profile", default="transformer", metavar="NAME|FILE")
    parser.add_argument(
        "--corpora",
        nargs="+",
        choices=["workplace", "wsj"],
        default=["workplace", "wsj"],
        help="those to learn from, if they are at hand; the first must be precise enough",
    )
    arguments = parser.parse_args()
    train, dev = (
        dict(_documents(Sample(arguments.data, part), arguments.corpora, arguments.profile))
        for part in ("train", "dev")
    )
    model = replace(fit(train, dev), fitted_on=[Path(arguments.profile).stem, *train])
    save(model)
    for name, documents in dev.items():
        for measure, counts in score_model(documents, model).items():
            rates = f"{counts.precision:.1f}/{counts.recall:.1f}/{counts.f1:.1f}"
            print(f"{name} dev, {measure} at {model.min_confidence}: P/R/F1 {rates}")


def save(model: TableModel) -> None:
    (RESOURCES / FILE).write_text(_HEADER + yaml.safe_dump(asdict(model)), encoding="utf-8")


def fit(training: Mapping[str, Documents], held_out: Mapping[str, Documents]) -> TableModel:
    """Both give the documents by corpus."""
    train, dev = (list(chain.from_iterable(each.values())) for each in (training, held_out))
    model = TableModel(_PRIORS["candidate"], _PRIORS["cell"], _PRIORS["row"], 0.5)
    model = replace(model, candidate=regress(_candidates(train, model), model.candidate))
    model = replace(model, cell=regress(_cells(train, model), model.cell))
    model = replace(model, cell=_rescaled(model.cell, _cells(dev, model), "cell"))
    model = replace(model, min_confidence=_threshold(list(held_out.values()), model))
    model = replace(model, row=regress(_rows(train, model), model.row))
    return replace(model, row=_rescaled(model.row, _rows(dev, model), "row"))


def regress(examples: Iterable[Example], prior: Weights, penalty: float = _PENALTY) -> Weights:
    """Logistic regression with a Gaussian prior, by Newton's method."""
    listed = list(examples)
    names = sorted({*prior, *(name for features, _ in listed for name in features)})
    inputs = np.array([[f.get(name, 0) for name in names] for f, _ in listed], float)
    inputs = inputs.reshape(len(listed), len(names))
    targets = np.array([target for _, target in listed], float)
    mean = np.array([prior.get(name, 0) for name in names], float)
    weights = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        predicted = 1 / (1 + np.exp(-inputs @ weights))
        gradient = inputs.T @ (predicted - targets) + penalty * (weights - mean)
        curvature = (inputs.T * predicted * (1 - predicted)) @ inputs
        weights -= np.linalg.solve(curvature + penalty * np.eye(len(names)), gradient)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def _rescaled(weights: Weights, examples: Iterable[Example], intercept: str) -> Weights:
    """Platt scaling, with a shift for fillers and names, which look too sure on train."""
    shifted = (intercept, "origin implicit", "renamed")
    reduced = [
        (
            {"scale": sum(weights.get(name, 0) * value for name, value in features.items())}
            | {name: features[name] for name in shifted if name in features},
            target,
        )
        for features, target in examples
    ]
    shifts = dict(regress(reduced, {"scale": 1}, 4 * _PENALTY))
    scale = shifts.pop("scale")
    return {
        name: round(scale * weights.get(name, 0) + shifts.get(name, 0), 3)
        for name in sorted({*weights, *shifts})
    }


def _threshold(corpora: Sequence[Documents], model: TableModel) -> float:
    """The best by mean F1, of those at which the first corpus's cells are precise enough."""

    def merit(threshold: float) -> tuple[float, float]:
        tried = replace(model, min_confidence=threshold)
        cells = [score_model(documents, tried)["cells"] for documents in corpora]
        return min(cells[0].precision, MIN_PRECISION), sum(each.f1 for each in cells)

    return max(_THRESHOLDS, key=merit)


def _documents(
    sample: Sample, corpora: Sequence[str], profile: str
) -> Iterator[tuple[str, Documents]]:
    for corpus in corpora:
        if any(text.rows for text in sample.texts.get(corpus, ())):
            records = sample.records(profile, corpus, MIN_FILLER_CONFIDENCE)
            yield corpus, contexts_of(sample.texts[corpus], records)


def _tables(documents: Documents) -> Iterator[tuple[Context, Schema, list[LabelledRow]]]:
    for text, context in documents:
        for schema in schemas():
            yield context, schema, [row for row in text.rows or () if row.table == schema.table]


def _candidates(documents: Documents, model: TableModel) -> Iterator[Example]:
    """Those of the mentions that tell of a labelled row. Whether one does is the cells' concern."""
    for context, schema, labelled in _tables(documents):
        for mention in find_row_mentions(context, schema, model.candidate):
            by_row = [
                [is_right(c.value.text, row.cells.get(c.column, ())) for c in mention.candidates]
                for row in labelled
            ]
            likelihoods = [candidate.probability for candidate in mention.candidates]
            best = max(by_row, key=lambda rights: np.dot(rights, likelihoods), default=[])
            if any(best):
                yield from zip((each.features for each in mention.candidates), best, strict=True)


def _judged(
    documents: Documents, model: TableModel, threshold: float
) -> Iterator[tuple[Row, Mapping[str, bool], bool]]:
    """Each row, whether each of its cells is right, and whether its status is."""
    for context, schema, labelled in _tables(documents):
        rows = list(make_rows(context, schema, replace(model, min_confidence=threshold)))
        given = [
            (row.status, {c: cell.value.text for c, cell in row.cells.items()}) for row in rows
        ]
        paired = {j: labelled[i] for _, _, i, j in pair_rows(labelled, given)}
        for number, (row, (_, cells)) in enumerate(zip(rows, given, strict=True)):
            wanted = paired.get(number, LabelledRow("", "", {}))
            rights = {c: is_right(text, wanted.cells.get(c, ())) for c, text in cells.items()}
            yield row, rights, row.status == wanted.status


def _cells(documents: Documents, model: TableModel) -> Iterator[Example]:
    for row, rights, _ in _judged(documents, model, 0):
        yield from ((cell.features, rights[column]) for column, cell in row.cells.items())


def _rows(documents: Documents, model: TableModel) -> Iterator[Example]:
    for row, rights, has_status in _judged(documents, model, model.min_confidence):
        yield row.features, has_status and all(rights.values())


if __name__ == "__main__":
    try:
        main()
    except ImparError as error:
        raise SystemExit(str(error)) from None
