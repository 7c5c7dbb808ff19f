"""Scores a file of predictions: `impar.score`, and what `impar score` writes."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from impar.annotations.files import read_gold
from impar.annotations.requirements import check_requirements
from impar.annotations.treebank import Treebank
from impar.evaluation.links import score_links
from impar.evaluation.matching import Match
from impar.evaluation.outcomes import Protocol
from impar.evaluation.scoring import Score, score_file
from impar.evaluation.text import IS_SCORE, render
from impar.files.inputs import SideFiles
from impar.files.output import open_output


def score(
    predictions: str | Path,
    *,
    gold: str | Path,
    targets: str | Path | None = None,
    trees: str | Path | None = None,
    protocol: Protocol = "open",
    match: Match = "dice",
    documents: str = "*",
    explicit: str | Path | None = None,
) -> Score:
    """Score a file of predictions (`events`, `bnb`, `lines` or `jsonl`), as `impar score` does.

    `gold` is event records, BNB XML, which needs the folder of `trees`, or `lines`, which needs
    `targets` and may give explicit roles in `explicit`. The protocol "open" counts every attempt
    on a target, and "given" only those on slots that the gold fills. `match` is "dice", "overlap"
    (Dice without the head constraint) or "head". `documents` is a shell-style pattern for the
    names of the documents to score.
    """
    check_requirements(gold, targets, trees, predictions)
    treebank = None if trees is None else Treebank(trees)
    labels = read_gold(gold, targets, treebank, explicit).matching(documents)
    return score_file(predictions, labels, treebank, protocol, match)


def write_score(
    predictions: str,
    output: str | None,
    *,
    gold: str | None,
    links: str | None,
    against: str | None,
    targets: Path | None,
    explicit: str | None,
    trees: Path | None,
    documents: str,
    protocol: Protocol,
    match: Match,
    seed: int,
    as_json: bool,
    force: bool,
    warn: Callable[[str], None],
) -> None:
    """Write the score against `gold` or, without that, how many fillers the `links` confirm."""
    check_requirements(gold, targets, trees, predictions, against)
    inputs = (predictions, against, *SideFiles(gold, targets, explicit, links, trees).files)
    with open_output(output, inputs, None if force else IS_SCORE) as stream:
        if gold is None:
            stream.write(render(score_links(predictions, str(links), trees, documents), as_json))
            return
        treebank = None if trees is None else Treebank(trees)
        labels = read_gold(gold, targets, treebank, explicit).matching(documents)
        ours = score_file(predictions, labels, treebank, protocol, match)
        for warning in ours.warnings:
            warn(warning)
        result = ours.as_dict(seed)
        if against is not None:
            theirs = score_file(against, labels, treebank, protocol, match)
            for warning in theirs.warnings[len(labels.warnings) :]:
                warn(f"{against}: {warning}")
            result["against"] = {"name": against, **_comparison(ours, theirs, seed)}
        stream.write(render(result, as_json))


def _comparison(ours: Score, theirs: Score, seed: int) -> dict[str, Any]:
    return {
        "precision": theirs.precision,
        "recall": theirs.recall,
        "f1": theirs.f1,
        "difference": ours.f1 - theirs.f1,
        "p_value": ours.p_value(theirs, seed),
    }
