"""`impar score`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from impar.cli.diagnostics import warn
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
    from impar.evaluation.matching import Match
    from impar.evaluation.outcomes import Protocol

_EXAMPLES = """\b
Examples:
  impar score found.jsonl --gold benchmark/gum-dev.jsonl.gz
  impar score found.lines --gold gold.txt --targets targets.txt --protocol given
  impar score found.xml --gold annotations.xml --trees mrg/ --against other.xml
"""


@click.command("score", epilog=_EXAMPLES)
@click.argument("predictions")
@click.option("--gold", metavar="FILE", help=GOLD_HELP)
@click.option(
    "--links", metavar="FILE", help="Instead of gold: people's links between noun phrases."
)
@click.option("--against", metavar="OTHER", help="Test the difference from these predictions.")
@scoring_options
def command(
    predictions: str,
    against: str | None,
    gold: str | None,
    links: str | None,
    targets: Path | None,
    explicit: str | None,
    trees: Path | None,
    documents: str,
    protocol: "Protocol",
    match: "Match",
    seed: int,
    as_json: bool,
    output: str | None,
    force: bool,
) -> None:
    """Score any system's predictions against gold annotations.

    PREDICTIONS is a file in the events, bnb, lines or jsonl format, or - for stdin.
    """
    from impar.evaluation.links import score_links
    from impar.evaluation.requirements import WHAT_GOLD_NEEDS, check_requirements
    from impar.evaluation.scoring import score_file

    if links is not None and any((gold, targets, explicit, against)):
        raise click.UsageError("--links excludes --gold, --targets, --explicit and --against")
    if gold is None and links is None:
        raise click.UsageError(f"give --gold FILE, or else --links FILE. {WHAT_GOLD_NEEDS}")
    check_stdin(predictions, against, gold, targets, explicit, links)
    check_requirements(gold, targets, trees, predictions, against)
    inputs = (predictions, against, *side_files(gold, targets, explicit, links, trees).files)
    with open_output(output, inputs, None if force else IS_SCORE) as stream:
        if gold is None:
            stream.write(render(score_links(predictions, str(links), trees, documents), as_json))
            return
        answers, treebank = load_gold(gold, targets, explicit, trees, documents)
        ours = score_file(predictions, answers, treebank, protocol, match)
        for warning in ours.warnings:
            warn(warning)
        result = ours.as_dict(seed)
        if against is not None:
            theirs = score_file(against, answers, treebank, protocol, match)
            for warning in theirs.warnings[len(answers.warnings) :]:
                warn(f"{against}: {warning}")
            result["against"] = {
                "name": against,
                "precision": theirs.precision,
                "recall": theirs.recall,
                "f1": theirs.f1,
                "difference": ours.f1 - theirs.f1,
                "p_value": ours.p_value(theirs, seed),
            }
        stream.write(render(result, as_json))
