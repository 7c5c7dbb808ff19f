"""`impar table`."""

from typing import Any, get_args

import click

from impar.choices import TableFormat
from impar.cli import options
from impar.cli.diagnostics import conclude, warn


@click.command("table")
@options.sources_argument
@click.option(
    "-s",
    "--schema",
    required=True,
    metavar="NAME|FILE",
    help="A built-in schema (appointments, arrests, cancellations, deals or payments), "
    "or your own YAML file.",
)
@options.output_option
@click.option(
    "-f",
    "--format",
    "output_format",
    type=click.Choice(get_args(TableFormat)),
    help="The format of the output.  [default: by the extension of -o, or else csv]",
)
@click.option(
    "--profile",
    metavar="NAME|FILE",
    help="The model that finds the events. Saved records need none.  [default: transformer]",
)
@options.device_option
@options.encoder_option
@click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    metavar="P",
    help="Fill the cells that have at least this confidence, instead of the fitted threshold.",
)
@click.option(
    "--status",
    "statuses",
    multiple=True,
    metavar="STATUS[,...]",
    help="Keep only rows with this status: happened, negated, planned, requested or possible.",
)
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
    output_format: TableFormat | None,
    jobs: int,
    scheduler: str | None,
    resume: bool,
    force: bool,
    quiet: bool,
    **settings: Any,
) -> None:
    """Make a table with one row for each real event.

    Each INPUT is a file, a folder, or - for stdin. It holds anything that `impar resolve` reads,
    or the records that it saved with --format events. `impar lookup` helps to write a schema.

    \b
    Examples:
      impar table news/ --schema deals -o deals.csv
      impar table mail.csv --text-field body --date-field sent --schema payments
      impar table news.events.jsonl --schema lawsuits.yaml -o lawsuits.html
    """
    from impar.api.tables import table

    report = table(list(sources), on_warning=warn, **settings).write(
        output,
        format=output_format,
        jobs=jobs,
        scheduler=scheduler,
        resume=resume,
        force=force,
        progress=not quiet,
    )
    conclude(report, quiet, summarise=True)
