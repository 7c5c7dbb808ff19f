"""`impar fit`."""

from pathlib import Path
from typing import Any

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, say, warn
from impar.cli.scoring_options import GOLD_HELP, check_stdin

_EXAMPLES = """\b
Examples:
  impar fit notes/ --gold review.jsonl -o mine.yaml
  impar fit corpus/ --gold gold.txt --targets targets.txt -o mine.yaml
  impar resolve new.conll --profile mine.yaml
"""


@click.command("fit", epilog=_EXAMPLES)
@options.sources_argument
@click.option(
    "--gold",
    required=True,
    multiple=True,
    metavar="FILE",
    help=f"{GOLD_HELP} Repeat it to fit on several sets.",
)
@click.option(
    "--targets",
    multiple=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="The predicates that were judged: one file for each --gold in the lines format.",
)
@options.trees_option
@options.profile_option
@options.device_option
@options.encoder_option
@click.option("--from-scratch", is_flag=True, help="Start from no weights, not from --profile's.")
@click.option(
    "--folds",
    type=click.IntRange(0, 20),
    default=4,
    show_default=True,
    metavar="N",
    help="Measure the gain by cross-validation on N parts of the labels. 0 skips that.",
)
@options.input_options
@options.output_option
@click.option("--force", is_flag=True, help="Replace the output if it exists.")
@options.quiet_option
def command(
    sources: tuple[str, ...],
    gold: tuple[str, ...],
    targets: tuple[Path, ...],
    quiet: bool,
    **settings: Any,
) -> None:
    """Learn a profile from labelled documents.

    Each INPUT is a file, a folder, or - for stdin. Training starts from --profile, and -o names
    the new profile's file. The command reports the labels that it cannot use, and the score on
    held-out labels before and after.
    """
    from impar.api.fit import fit_profile
    from impar.profiles import DEFAULT_PROFILE

    check_stdin(*sources, *gold, *targets)
    if settings["from_scratch"] and settings["profile"] != DEFAULT_PROFILE:
        raise click.UsageError("--from-scratch and --profile exclude each other")
    if settings["folds"] == 1:
        raise click.UsageError("--folds 1 leaves nothing to fit on; give 2 or more, or 0")
    notify = None if quiet else say
    report = fit_profile(sources, gold=gold, targets=targets, warn=warn, notify=notify, **settings)
    conclude(report, quiet)
