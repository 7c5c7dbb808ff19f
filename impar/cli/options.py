"""Options that mean the same in every command. Each is a decorator."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from impar.choices import InputFormat, Markup

if TYPE_CHECKING:
    from impar.readers import ReadOptions

sources_argument = click.argument("sources", nargs=-1, required=True, metavar="INPUT...")
output_option = click.option(
    "-o", "--output", metavar="PATH", help="Write here instead of to stdout."
)
profile_option = click.option(
    "--profile",
    default="default",
    show_default=True,
    metavar="NAME|FILE",
    help="The model to use: default (fast), transformer (the most accurate), paper or events"
    " (published baselines), or your own YAML file.",
)
device_option = click.option(
    "--device", metavar="NAME", help="Where the transformer's encoder runs: cpu, cuda, cuda:1, mps."
)
encoder_option = click.option(
    "--encoder", metavar="DIR", help="A folder with the transformer's encoder, for use offline."
)
min_confidence_option = click.option(
    "--min-confidence",
    type=click.FloatRange(0, 1),
    metavar="P",
    help="Keep fillers with at least this confidence, instead of the profile's threshold.",
)
trees_option = click.option(
    "--trees",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help="The documents' Penn Treebank trees, to which Beyond NomBank (BNB) XML points.",
)
targets_option = click.option(
    "--targets",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Report only the predicates that this list, or this gold XML, names.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON.")
seed_option = click.option(
    "--seed", type=int, default=0, show_default=True, help="The seed of every random choice."
)
jobs_option = click.option(
    "-j",
    "--jobs",
    type=click.IntRange(min=1),
    default=1,
    metavar="N",
    help="Share the files, or the records of a collection, among N processes.",
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Resolve the files on a Dask cluster."
)
resume_option = click.option(
    "--resume", is_flag=True, help="Keep the finished files of an output folder."
)
force_option = click.option(
    "--force", is_flag=True, help="Replace files that impar did not write, or that were edited."
)
quiet_option = click.option(
    "-q", "--quiet", is_flag=True, help="Print only warnings and errors on stderr."
)

date_field_option = click.option(
    "--date-field", metavar="NAME", help="The field that says when each text was written."
)
inventory_option = click.option(
    "--inventory",
    type=click.Choice(["unified", "conll2008"]),
    default="unified",
    show_default=True,
    help="Where impar labels the explicit roles itself, take the rolesets from unified PropBank,"
    " or from PropBank 1 and NomBank as in CoNLL-2008.",
)
add_predicates_option = click.option(
    "--add-predicates/--no-add-predicates",
    default=None,
    help="Label the predicates that an input with roles lacks.  [default: if it marks only verbs]",
)

_READING_OPTIONS = (
    click.option(
        "--input-format",
        type=click.Choice(get_args(InputFormat)),
        help="The format of the input.  [default: recognised from its content]",
    ),
    click.option(
        "--markup",
        type=click.Choice(get_args(Markup)),
        help="Read prose, and the texts of a collection, as Markdown or HTML.",
    ),
    click.option(
        "--encoding",
        default="utf-8",
        show_default=True,
        metavar="NAME",
        help="The encoding of the input.",
    ),
    click.option(
        "--text-field",
        default="text",
        show_default=True,
        metavar="NAME",
        help="The field that holds the texts of a JSON lines, CSV or TSV file.",
    ),
    click.option(
        "--id-field",
        metavar="NAME",
        help="The field that names those texts.  [default: id, or else FILE-LINE]",
    ),
    click.option(
        "--tags",
        type=click.Path(path_type=Path, readable=False),
        metavar="PATH",
        help="SuperSenseTagger tags (a file or a folder), to replace the built-in categories.",
    ),
    click.option(
        "--words",
        type=click.Path(path_type=Path, readable=False),
        metavar="PATH",
        help="The file with the words, if the input has only roles (CoNLL-2005 or stand-off).",
    ),
    click.option(
        "--spacy-model",
        default="en_core_web_sm",
        show_default=True,
        metavar="NAME",
        help="The spaCy pipeline that parses input without a parse.",
    ),
    click.option(
        "--keep-going", is_flag=True, help="Skip bad sentences and records, and end with status 3."
    ),
)


def separate_reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options of reading. The command receives each as an argument of its own."""
    for option in reversed(_READING_OPTIONS):
        command = option(command)
    return command


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options of reading. The command receives them as one `read_options`."""

    @wraps(command)
    def with_read_options(**arguments: Any) -> None:
        from impar.readers import ReadOptions

        names = (
            "input_format",
            "markup",
            "encoding",
            "text_field",
            "id_field",
            "tags",
            "words",
            "spacy_model",
            "keep_going",
        )
        read_options = ReadOptions(**{name: arguments.pop(name) for name in names})
        command(read_options=read_options, **arguments)

    return separate_reading_options(with_read_options)


def input_options(command: Callable[..., None]) -> Callable[..., None]:
    """For a command that needs explicit roles: it receives `read_options` and `inventory`."""

    @wraps(command)
    def with_added(
        read_options: "ReadOptions", add_predicates: bool | None, **arguments: Any
    ) -> None:
        command(read_options=replace(read_options, add_predicates=add_predicates), **arguments)

    return reading_options(inventory_option(add_predicates_option(with_added)))
