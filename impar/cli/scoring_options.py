"""The options of `impar score` and `impar evaluate`."""

from collections.abc import Callable
from pathlib import Path

import click

from impar.cli.options import force_option, json_option, output_option, seed_option, trees_option

GOLD_HELP = "The right answers: event records (such as a saved review), BNB XML or lines."

_OPTIONS = (
    click.option(
        "--targets",
        type=click.Path(path_type=Path, readable=False),
        metavar="FILE",
        help="The predicates that were judged. Only gold in the lines format needs them.",
    ),
    click.option(
        "--explicit",
        metavar="FILE",
        help="The explicit roles, for gold in the lines format. Adds a score of whole frames.",
    ),
    trees_option,
    click.option(
        "--documents",
        default="*",
        metavar="PATTERN",
        help="Score only the documents whose names match, as in 'wsj_23*'.",
    ),
    click.option(
        "--protocol",
        type=click.Choice(["open", "given"]),
        default="open",
        show_default=True,
        help="open counts every filler of a judged predicate. given counts only the fillers of"
        " roles that the gold fills.",
    ),
    click.option(
        "--match",
        type=click.Choice(["dice", "overlap", "head"]),
        default="dice",
        show_default=True,
        help="dice gives credit for shared words if they include the gold's head word, overlap"
        " gives it in any case, and head compares only the head words.",
    ),
    seed_option,
    json_option,
    output_option,
    force_option,
)


def scoring_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def check_stdin(*paths: str | Path | None) -> None:
    if [str(path) for path in paths].count("-") > 1:
        raise click.UsageError("only one of the files can be - (stdin)")
