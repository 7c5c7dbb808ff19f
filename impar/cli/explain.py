"""`impar explain`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, warn
from impar.files.inputs import SideFiles
from impar.files.output import open_output, starts_like

if TYPE_CHECKING:
    from impar.documents import Inventory
    from impar.readers import ReadOptions

_IS_EXPLANATION = starts_like(r"\[\d+\] .*\n.* \(\S+, .*:\d+:\d+\)\n")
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
    help="A word, lemma or roleset (its first instance), a sentence and word counted from 0,"
    " or a pointer from the bnb or lines format.",
)
@click.option(
    "--candidates",
    type=click.IntRange(0),
    default=5,
    show_default=True,
    metavar="N",
    help="How many losers to list for each role, and how many vetoed ones.",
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
def command(
    source: str,
    predicate: str,
    candidates: int,
    profile: str,
    device: str | None,
    encoder: str | None,
    min_confidence: float | None,
    trees: Path | None,
    read_options: "ReadOptions",
    inventory: "Inventory",
    output: str | None,
    force: bool,
    quiet: bool,
) -> None:
    """Show how the open roles of one predicate were decided.

    INPUT is a file, or - for stdin.
    """
    from impar.annotations.treebank import Treebank
    from impar.api.explain import explain_predicate
    from impar.pipeline.documents import load_documents
    from impar.profiles import load_profile
    from impar.report import Report
    from impar.writers.explanation import render

    chosen = load_profile(profile, device, encoder)
    chosen.check_min_confidence(min_confidence)
    report = Report(warn)
    treebank = None if trees is None else Treebank(trees)
    side = SideFiles(profile, read_options.tags, read_options.words, trees)
    with open_output(output, [source, *side.files], None if force else _IS_EXPLANATION) as stream:
        documents = load_documents([source], read_options, inventory, report)
        account = explain_predicate(documents, predicate, chosen, min_confidence, treebank)
        stream.writelines(render(account, candidates))
    conclude(report, quiet)
