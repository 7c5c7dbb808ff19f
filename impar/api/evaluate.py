"""Resolves documents and scores the result, for `impar evaluate`."""

from collections.abc import Callable, Sequence
from pathlib import Path

from impar.annotations.files import read_gold
from impar.annotations.requirements import check_requirements
from impar.annotations.treebank import Treebank
from impar.documents import Inventory
from impar.evaluation.matching import Match
from impar.evaluation.outcomes import Protocol
from impar.evaluation.run import EvaluationRun
from impar.evaluation.text import IS_SCORE, render
from impar.files.inputs import SideFiles
from impar.files.output import open_output
from impar.pipeline.documents import load_documents
from impar.profiles import load_profile
from impar.readers import ReadOptions
from impar.readers.folders import find_inputs
from impar.report import Report


def evaluate(
    sources: Sequence[str],
    output: str | None,
    *,
    gold: str,
    targets: Path | None,
    explicit: str | None,
    trees: Path | None,
    documents: str,
    subset: str | None,
    protocol: Protocol,
    match: Match,
    seed: int,
    ablations: bool,
    profile: str,
    device: str | None,
    encoder: str | None,
    min_confidence: float | None,
    read_options: ReadOptions,
    inventory: Inventory,
    as_json: bool,
    force: bool,
    warn: Callable[[str], None],
) -> Report:
    """Write a profile's score on the gold's documents."""
    check_requirements(gold, targets, trees)
    chosen = load_profile(profile, device, encoder)
    chosen.check_min_confidence(min_confidence)
    treebank = None if trees is None else Treebank(trees)
    labels = read_gold(gold, targets, treebank, explicit).matching(documents)
    part = None if subset is None else labels.matching(subset)
    report = Report(warn)
    side = SideFiles(gold, targets, explicit, trees, profile, read_options.tags)
    files = [each.path for each in find_inputs(sources, read_options, report, side.__contains__)]
    with open_output(output, (*files, *side.files), None if force else IS_SCORE) as stream:
        run = EvaluationRun(
            load_documents(files, read_options, inventory, report),
            labels,
            chosen,
            name=Path(profile).name,
            min_confidence=min_confidence,
            trees=treebank,
            ablations=ablations,
        )
        if not read_options.keep_going:
            run.check_text()
        for warning in run.warnings():
            warn(warning)
        result = run.as_dict(labels, protocol, match, seed)
        if part is not None:
            result["subset"] = {"pattern": subset, **run.as_dict(part, protocol, match, seed)}
        stream.write(render(result, as_json))
    return report
