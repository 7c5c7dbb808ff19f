"""`impar fit`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, warn
from impar.cli.scoring_options import check_stdin, side_files
from impar.errors import ImparError
from impar.files.output import open_output

if TYPE_CHECKING:
    from impar.readers import ReadOptions
    from impar.records import Inventory

_EXAMPLE = """\b
Example:
  impar fit corpus/ --gold gold.txt --targets targets.txt -o mine.yaml
  impar resolve new.conll --profile mine.yaml
"""


@click.command("fit", epilog=_EXAMPLE)
@options.sources_argument
@click.option(
    "--gold",
    required=True,
    multiple=True,
    metavar="FILE",
    help="BNB XML, or the lines format. Repeat it to fit on several sets.",
)
@click.option(
    "--targets",
    multiple=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="The predicates that were judged: one file for each --gold, unless that is XML.",
)
@options.trees_option
@options.profile_option
@click.option("--from-scratch", is_flag=True, help="Start from no weights, not from --profile's.")
@options.input_options
@options.output_option
@options.quiet_option
def command(
    sources: tuple[str, ...],
    gold: tuple[str, ...],
    targets: tuple[Path, ...],
    trees: Path | None,
    profile: str,
    from_scratch: bool,
    read_options: "ReadOptions",
    inventory: "Inventory",
    output: str | None,
    quiet: bool,
) -> None:
    """Learn a profile from labelled documents.

    Each INPUT is a file, a folder, or - for stdin. The weights of --profile move as far as the
    labels justify, so a few documents are enough to adapt it to a domain.
    """
    from impar.annotations.files import read_gold
    from impar.annotations.gold import Gold
    from impar.annotations.treebank import Treebank
    from impar.files.inputs import find_inputs
    from impar.pipeline.documents import load_documents
    from impar.profiles.loading import DEFAULT_PROFILE, load_profile
    from impar.profiles.ranker.fitting import fit_profile, labelled_documents
    from impar.profiles.ranker.profile import RankerProfile
    from impar.report import Report

    check_stdin(*sources, *gold, *targets)
    if targets and len(targets) != len(gold):
        raise click.UsageError("give one --targets for each --gold, in the same order")
    if from_scratch and profile != DEFAULT_PROFILE:
        raise click.UsageError("--from-scratch and --profile exclude each other")
    base = RankerProfile() if from_scratch else load_profile(profile)
    if not isinstance(base, RankerProfile):
        raise ImparError(f"the profile {profile!r} has no weights to fit", "use --profile default")
    treebank = None if trees is None else Treebank(trees)
    pairs = zip(gold, targets or [None] * len(gold), strict=True)
    answers = Gold.merged([read_gold(*pair, treebank) for pair in pairs])
    report = Report(warn)
    side = side_files(*gold, *targets, trees, read_options.tags)
    files = [found.path for found in find_inputs(sources, report, side.__contains__)]
    with open_output(output, (*files, *side.files)) as stream:
        read = load_documents(files, read_options, inventory, report)
        documents = labelled_documents(read, answers, treebank)
        for warning in answers.warnings:
            warn(warning)
        if absent := answers.documents - documents.keys():
            warn(f"the input lacks {len(absent)} of the gold's documents, such as {min(absent)}")
        stream.write(fit_profile(documents, answers, base).text())
    conclude(report, quiet)
