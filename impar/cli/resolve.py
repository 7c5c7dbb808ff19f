"""`impar resolve`."""

from typing import Any, get_args

import click

from impar.choices import OutputFormat, PredicateKind, Status
from impar.cli import options
from impar.cli.diagnostics import conclude, warn

_STATUS = click.Choice(get_args(Status), case_sensitive=False)


def _statuses(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> tuple[str, ...]:
    names = (name.strip() for joined in given for name in joined.split(","))
    return tuple(_STATUS.convert(name, option, context) for name in names)


@click.command("resolve")
@options.sources_argument
@options.output_option
@click.option(
    "-f",
    "--format",
    "output_format",
    type=click.Choice(get_args(OutputFormat)),
    help="The format of the output. events and csv hold whole events, text and html are for"
    " reading, and bnb is Beyond NomBank XML."
    "  [default: by the extension of -o, or else bnb]",
)
@options.profile_option
@options.device_option
@options.encoder_option
@options.min_confidence_option
@click.option(
    "--predicates",
    type=click.Choice(get_args(PredicateKind)),
    default="all",
    show_default=True,
    help="Report only this kind of predicate.",
)
@click.option(
    "--lemma",
    "lemmas",
    multiple=True,
    metavar="LEMMA[,...]",
    help="Report only predicates with this lemma. May be repeated.",
)
@click.option(
    "--event",
    "events",
    multiple=True,
    metavar="NAME[,...]",
    help="Report only this event: sell or sell.01 selects sell, sold and sale. May be repeated.",
)
@click.option(
    "--status",
    "statuses",
    multiple=True,
    callback=_statuses,
    metavar="STATUS[,...]",
    help=f"Report only events with this status: {', '.join(get_args(Status))}. May be repeated.",
)
@options.targets_option
@options.trees_option
@options.separate_reading_options
@options.date_field_option
@options.inventory_option
@options.add_predicates_option
@options.jobs_option
@options.scheduler_option
@options.resume_option
@options.force_option
@options.quiet_option
def command(
    sources: tuple[str, ...],
    output: str | None,
    output_format: OutputFormat | None,
    jobs: int,
    scheduler: str | None,
    resume: bool,
    force: bool,
    quiet: bool,
    **settings: Any,
) -> None:
    """Fill in the implicit arguments of every predicate.

    Each INPUT is a file, a folder, or - for stdin. It holds text, CoNLL of any year, or the
    JSON of AllenNLP or HanLP. If -o names a folder, each input gets an output of its own there.

    \b
    Examples:
      impar resolve article.conll --format text
      impar resolve news/ --event sell,buy --status happened,planned -o deals.csv
      impar resolve story.txt -o story.html
      impar resolve corpus/ -o out/ --jobs 4 --resume
      impar resolve reviews.csv --text-field body --format events --jobs 4
      cat parsed.conll | impar resolve - --format jsonl
    """
    from impar.api.files import resolve

    report = resolve(sources, on_warning=warn, **settings).write(
        output,
        format=output_format,
        jobs=jobs,
        scheduler=scheduler,
        resume=resume,
        force=force,
        progress=not quiet,
    )
    conclude(report, quiet, summarise=True)
