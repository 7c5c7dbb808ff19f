"""`impar evaluate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from impar.cli import options
from impar.cli.diagnostics import conclude, warn
from impar.cli.scoring_options import (
    GOLD_HELP,
    IS_SCORE,
    check_stdin,
    load_gold,
    render,
    scoring_options,
    side_files,
)
from impar.files.output import open_output

if TYPE_CHECKING:
    from impar.documents import Inventory
    from impar.readers import ReadOptions

_EXAMPLES = """\b
Examples:
  impar evaluate notes/ --gold review.jsonl --profile mine.yaml
  impar evaluate corpus/ --gold gold.txt --targets targets.txt
  impar evaluate corpus/ --gold annotations.xml --trees mrg/ \\
      --protocol given --ablations --subset 'wsj_23*'
"""


@click.command("evaluate", epilog=_EXAMPLES)
@options.sources_argument
@click.option("--gold", metavar="FILE", help=f"{GOLD_HELP}  [required]")
@scoring_options
@click.option(
    "--ablations",
    is_flag=True,
    help="Add the baseline and Exp1 to Exp6 of the ImpAr paper. Implies --profile paper.",
)
@click.option(
    "--subset", metavar="PATTERN", help="Also report the documents whose names match, on their own."
)
@options.profile_option
@options.device_option
@options.encoder_option
@options.min_confidence_option
@options.input_options
@options.quiet_option
def command(
    sources: tuple[str, ...],
    gold: str | None,
    targets: Path | None,
    explicit: str | None,
    trees: Path | None,
    documents: str,
    ablations: bool,
    subset: str | None,
    profile: str,
    device: str | None,
    encoder: str | None,
    min_confidence: float | None,
    read_options: "ReadOptions",
    inventory: "Inventory",
    as_json: bool,
    output: str | None,
    force: bool,
    quiet: bool,
    **scoring: Any,
) -> None:
    """Resolve documents and score the result, in one step.

    Each INPUT is a file, a folder, or - for stdin. Documents that the gold lacks are passed over.
    The report also has the figures at the threshold with the best F1. Choose a threshold on
    development data, and give it to the test run as --min-confidence.
    """
    from impar.evaluation.requirements import WHAT_GOLD_NEEDS, check_requirements
    from impar.evaluation.run import EvaluationRun
    from impar.pipeline.documents import load_documents
    from impar.profiles import load_profile
    from impar.readers.folders import find_inputs
    from impar.report import Report

    if gold is None:
        raise click.UsageError(f"give --gold FILE. {WHAT_GOLD_NEEDS}")
    check_stdin(*sources, gold, targets, explicit)
    check_requirements(gold, targets, trees)
    origin = click.get_current_context().get_parameter_source("profile")
    if ablations and origin is ParameterSource.DEFAULT:
        profile = "paper"
    chosen = load_profile(profile, device, encoder)
    chosen.check_min_confidence(min_confidence)
    answers, treebank = load_gold(gold, targets, explicit, trees, documents)
    part = None if subset is None else answers.matching(subset)
    report = Report(warn)
    side = side_files(gold, targets, explicit, trees, profile, read_options.tags)
    files = [each.path for each in find_inputs(sources, read_options, report, side.__contains__)]
    with open_output(output, (*files, *side.files), None if force else IS_SCORE) as stream:
        run = EvaluationRun(
            load_documents(files, read_options, inventory, report),
            answers,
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
        result = run.as_dict(answers, **scoring)
        if part is not None:
            result["subset"] = {"pattern": subset, **run.as_dict(part, **scoring)}
        stream.write(render(result, as_json))
    conclude(report, quiet)
