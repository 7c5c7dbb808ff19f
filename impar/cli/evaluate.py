"""`impar evaluate`."""

from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from impar.cli import options
from impar.cli.diagnostics import conclude, warn
from impar.cli.scoring_options import GOLD_HELP, check_stdin, scoring_options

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
    help="Also score the published algorithm with each of its parts switched off, as in Table 5"
    " of Laparra & Rigau (2013). Implies --profile paper.",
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
    profile: str,
    quiet: bool,
    **settings: Any,
) -> None:
    """Resolve documents and score the result, in one step.

    Each INPUT is a file, a folder, or - for stdin. Documents that the gold lacks are passed over.
    The report also has the figures at the threshold with the best F1. Choose a threshold on
    development data, and give it to the test run as --min-confidence.
    """
    from impar.annotations.requirements import WHAT_GOLD_NEEDS
    from impar.api.evaluate import evaluate

    if gold is None:
        raise click.UsageError(f"give --gold FILE. {WHAT_GOLD_NEEDS}")
    check_stdin(*sources, gold, targets, explicit)
    origin = click.get_current_context().get_parameter_source("profile")
    if settings["ablations"] and origin is ParameterSource.DEFAULT:
        profile = "paper"
    report = evaluate(
        sources,
        gold=gold,
        targets=targets,
        explicit=explicit,
        profile=profile,
        warn=warn,
        **settings,
    )
    conclude(report, quiet)
