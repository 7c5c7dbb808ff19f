"""`impar cloze`."""

from collections.abc import Sequence
from typing import Any

import click
from click.core import ParameterSource

from impar.cli import options
from impar.cli.diagnostics import conclude, say, warn
from impar.cli.events import preset_option, set_option

_EXAMPLES = """\b
Examples:
  impar cloze dev.conllu --model mostfreq
  impar cloze ontonotes/test/ --model model.npz --json
  impar cloze dev.conllu --study ablation --train train.conllu
"""


@click.command("cloze", epilog=_EXAMPLES)
@options.sources_argument
@click.option(
    "--model",
    default="eventcomp",
    show_default=True,
    metavar="NAME|FILE",
    help="random, mostfreq, word2vec, eventcomp, or a file that 'impar events train' wrote.",
)
@click.option(
    "--study",
    type=click.Choice(["ablation", "curve"]),
    help="Train and score a series of models: by salience features, or by training size.",
)
@click.option(
    "--train", multiple=True, metavar="INPUT", help="A corpus for --study. May be repeated."
)
@preset_option
@set_option
@options.seed_option
@options.output_option
@options.force_option
@options.json_option
@options.reading_options
@options.quiet_option
def command(study: str | None, train: tuple[str, ...], quiet: bool, **settings: Any) -> None:
    """Score an EventComp model on the argument cloze task.

    Each argument of each verb is removed in turn, and the model must say which of the document's
    entities it was. INPUT should have coreference, as OntoNotes, LitBank and CorefUD files do.
    """
    from impar.api.eventcomp import cloze

    _check_options(study, train)
    report = cloze(**settings, study=study, train=train, warn=warn, notify=None if quiet else say)
    conclude(report, quiet)


def _check_options(study: str | None, train: Sequence[str]) -> None:
    context = click.get_current_context()
    given = {
        n for n in context.params if context.get_parameter_source(n) != ParameterSource.DEFAULT
    }
    if study and "model" in given:
        raise click.UsageError("--study trains its own models, so it takes no --model")
    if study and not train:
        raise click.UsageError("--study needs a corpus to train on, as in: --train train.conllu")
    if not study and given & {"train", "preset", "changes"}:
        raise click.UsageError("--train, --preset and --set need --study")
