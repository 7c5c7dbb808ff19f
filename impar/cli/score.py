"""`impar score`."""

from pathlib import Path
from typing import Any

import click

from impar.cli.diagnostics import warn
from impar.cli.scoring_options import GOLD_HELP, check_stdin, scoring_options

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
    "--links", metavar="FILE", help="Check against people's links between nouns, without gold."
)
@click.option("--against", metavar="OTHER", help="Test whether the score differs from this file's.")
@scoring_options
def command(
    predictions: str,
    against: str | None,
    gold: str | None,
    links: str | None,
    targets: Path | None,
    explicit: str | None,
    **settings: Any,
) -> None:
    """Score any system's predictions against gold annotations.

    PREDICTIONS is a file in the events, bnb, lines or jsonl format, or - for stdin.
    """
    from impar.annotations.requirements import WHAT_GOLD_NEEDS
    from impar.api.score import write_score

    if links is not None and any((gold, targets, explicit, against)):
        raise click.UsageError("--links excludes --gold, --targets, --explicit and --against")
    if gold is None and links is None:
        raise click.UsageError(f"give --gold FILE, or else --links FILE. {WHAT_GOLD_NEEDS}")
    check_stdin(predictions, against, gold, targets, explicit, links)
    write_score(
        predictions,
        gold=gold,
        links=links,
        against=against,
        targets=targets,
        explicit=explicit,
        warn=warn,
        **settings,
    )
