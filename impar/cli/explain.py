"""`impar explain`."""

from typing import Any

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, warn

_EXAMPLES = """\b
Examples:
  impar explain story.conll --predicate losses
  impar explain story.conll --predicate 4:1 --profile paper --candidates 20
"""


@click.command("explain", epilog=_EXAMPLES)
@click.argument("source", metavar="INPUT")
@click.option(
    "--predicate",
    required=True,
    metavar="WORD|S:W|DOC:S:W",
    help="The predicate to explain. Give a word, lemma or roleset for its first occurrence, a"
    " sentence and word counted from 0, or a pointer from the bnb or lines format.",
)
@click.option(
    "--candidates",
    type=click.IntRange(0),
    default=5,
    show_default=True,
    metavar="N",
    help="For each role, list N candidates that were not chosen, and N that were ruled out.",
)
@options.profile_option
@options.device_option
@options.encoder_option
@options.min_confidence_option
@options.trees_option
@options.input_options
@options.output_option
@options.force_option
@options.quiet_option
def command(source: str, predicate: str, quiet: bool, **settings: Any) -> None:
    """Show why one predicate got its arguments and their names.

    INPUT is a file, or - for stdin.
    """
    from impar.api.explain import explain

    conclude(explain(source, predicate, on_warning=warn, **settings), quiet)
