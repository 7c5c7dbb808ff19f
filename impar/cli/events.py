"""`impar events extract` and `impar events train`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, warn
from impar.files.output import open_output, starts_like

if TYPE_CHECKING:
    from impar.readers import ReadOptions
    from impar.report import Report
    from impar.resolvers.eventcomp.script import Script

_IS_LISTING = starts_like(
    r'(# .*\n\n)*(# .*\n(x0 = |e0: \()|\Z)|\{"document": .*, "entities": \[(\]|\{"id": "x0")'
)
_IS_MODEL = starts_like(r'(?s)PK.{,40}model\.json\{"format": "impar event model"')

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


class Corpus:
    """The inputs of a command, read as scripts."""

    def __init__(self, sources: Sequence[str], reading: "ReadOptions", report: "Report") -> None:
        from impar.readers.folders import find_inputs

        self.files: list[str | Path] = [each.path for each in find_inputs(sources, reading, report)]
        self._reading, self._report = reading, report

    def __iter__(self) -> Iterator["Script"]:
        from impar.pipeline.documents import load_documents
        from impar.resolvers.eventcomp.extraction import read_scripts

        return read_scripts(load_documents(self.files, self._reading, None, self._report))


@click.group("events")
def command() -> None:
    """Show the events of a text, or train an event model.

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
def extract(
    sources: tuple[str, ...],
    output: str | None,
    force: bool,
    as_json: bool,
    read_options: "ReadOptions",
    quiet: bool,
) -> None:
    """List each document's entities and events.

    An event is a verb with its subject, object and nearest prepositional object. With --json,
    each document is one line.
    """
    from impar.report import Report
    from impar.resolvers.eventcomp.listing import json_lines, text_lines

    report = Report(warn)
    corpus = Corpus(sources, read_options, report)
    lines = json_lines if as_json else text_lines
    inputs = [*corpus.files, read_options.tags, read_options.words]
    with open_output(output, inputs, None if force else _IS_LISTING) as stream:
        stream.writelines(f"{line}\n" for script in corpus for line in lines(script))
    conclude(report, quiet)


@command.command(epilog="\b\nExample:\n  impar events train corpus/ -o model.npz --set epochs=10")
@options.sources_argument
@click.option("-o", "--output", required=True, metavar="MODEL", help="The file to write.")
@options.force_option
@preset_option
@set_option
@options.seed_option
@options.reading_options
@options.quiet_option
def train(
    sources: tuple[str, ...],
    output: str,
    force: bool,
    preset: str,
    changes: tuple[str, ...],
    seed: int,
    read_options: "ReadOptions",
    quiet: bool,
) -> None:
    """Train an event model on any input that 'impar resolve' takes. It needs no labels."""
    from impar.report import Report
    from impar.resolvers.eventcomp import require_training
    from impar.resolvers.eventcomp.settings import load_settings, parse_changes

    settings = load_settings(preset, parse_changes(changes))
    require_training()
    report = Report(warn)
    corpus = Corpus(sources, read_options, report)
    inputs = [*corpus.files, read_options.tags, read_options.words]
    # Opened first, so that a path that cannot be written fails before hours of training.
    with open_output(output, inputs, None if force else _IS_MODEL) as stream:
        from impar.resolvers.eventcomp.model_file import model_bytes
        from impar.resolvers.eventcomp.training import train_model

        model = train_model(corpus, settings, seed, quiet=quiet)
        stream.buffer.write(model_bytes(model))
    if not model.vocabulary.has_words:
        warn(
            f"no word occurs {settings.min_count} times in one role, so the model knows none;"
            " give more text, or lower min_count with --set"
        )
    conclude(report, quiet)
