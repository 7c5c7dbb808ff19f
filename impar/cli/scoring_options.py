"""What `impar score` and `impar evaluate` share."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from impar.cli.options import force_option, json_option, output_option, seed_option, trees_option
from impar.files.output import starts_like

if TYPE_CHECKING:
    from impar.annotations.gold import Gold
    from impar.annotations.treebank import Treebank
    from impar.files.inputs import SideFiles

GOLD_HELP = "Event records, such as a saved review; BNB XML; or the lines format."
# How the tables, the JSON and the share that links confirm begin.
IS_SCORE = starts_like(
    r"(== Documents .*\n\n)?predicate +instances +filled "
    r'|\{"version": \d+, "(signature|confirmed)": '
    r"|People's links confirm "
)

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
        help="The stated roles, for gold in the lines format. Adds a score of whole frames.",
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
        help="Count every attempt on a target, or only those on slots that the gold fills.",
    ),
    click.option(
        "--match",
        type=click.Choice(["dice", "overlap", "head"]),
        default="dice",
        show_default=True,
        help="Dice if the gold's head is covered, Dice regardless, or the head alone.",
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


def side_files(*paths: str | Path | None) -> "SideFiles":
    """These files and the content of these folders, which no output may replace."""
    from impar.files.inputs import SideFiles

    files = SideFiles()
    for path in filter(None, paths):
        files.add(Path(path))
    return files


def load_gold(
    gold: str, targets: Path | None, explicit: str | None, trees: Path | None, documents: str
) -> tuple["Gold", "Treebank | None"]:
    """What the options of these names stand for."""
    from impar.annotations.files import read_gold
    from impar.annotations.treebank import Treebank

    treebank = None if trees is None else Treebank(trees)
    return read_gold(gold, targets, treebank, explicit).matching(documents), treebank


def render(result: Mapping[str, Any], as_json: bool) -> str:
    """Tables, or one line of JSON."""
    import json

    from impar.evaluation import tables

    return json.dumps(result) + "\n" if as_json else tables.render(result)
