"""`impar events extract` and `impar events train`."""

from typing import Any

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, warn

preset_option = click.option(
    "--preset",
    type=click.Choice(["small", "paper"]),
    default="small",
    show_default=True,
    help="The settings of training. The paper's need tens of millions of events.",
)
set_option = click.option(
    "--set",
    "changes",
    multiple=True,
    metavar="NAME=VALUE",
    help="Change one setting of the preset, as in epochs=10. May be repeated.",
)


@click.group("events")
def command() -> None:
    """Inspect or train EventComp, a research baseline.

    This is the model of Cheng & Erk (2018), which --profile events uses. To get the events of your
    own texts, use `impar resolve --format events` instead.

    \b
    Examples:
      impar events extract article.conllu
      impar events train corpus/ -o model.npz
    """


@command.command(epilog="\b\nExample:\n  impar events extract article.conllu")
@options.sources_argument
@options.output_option
@options.force_option
@options.json_option
@options.reading_options
@options.quiet_option
def extract(quiet: bool, **settings: Any) -> None:
    """List each document's entities and events.

    An event is a verb with its subject, object and nearest prepositional object. With --json,
    each document is one line.
    """
    from impar.api.eventcomp import extract_events

    conclude(extract_events(**settings, warn=warn), quiet)


@command.command(epilog="\b\nExample:\n  impar events train corpus/ -o model.npz --set epochs=10")
@options.sources_argument
@click.option("-o", "--output", required=True, metavar="MODEL", help="The file to write.")
@options.force_option
@preset_option
@set_option
@options.seed_option
@options.reading_options
@options.quiet_option
def train(quiet: bool, **settings: Any) -> None:
    """Train an event model on any input that 'impar resolve' takes. It needs no labels."""
    from impar.api.eventcomp import train_event_model

    conclude(train_event_model(**settings, warn=warn, progress=not quiet), quiet)
