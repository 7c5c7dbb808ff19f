"""`impar split`."""

from pathlib import Path
from typing import Any

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, say, warn

_EXAMPLES = """\b
Examples:
  impar split train.conll devel.conll --trees mrg/ -o documents/
  impar split train.conll --trees mrg/ > marked.conll
"""


@click.command("split", epilog=_EXAMPLES)
@options.sources_argument
@click.option(
    "--trees",
    required=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help="The Penn Treebank trees of the same text.",
)
@click.option("-o", "--output", metavar="DIR", help="Write a file for each document here.")
@click.option(
    "--encoding", default="utf-8", show_default=True, metavar="NAME", help="The input's encoding."
)
@click.option(
    "--keep-going",
    is_flag=True,
    help="Skip bad sentences and those that have no tree, and end with status 3.",
)
@options.force_option
@options.quiet_option
def command(quiet: bool, **settings: Any) -> None:
    """Cut the CoNLL-2008 release into named documents.

    Each INPUT is a CoNLL file without document marks, or - for stdin. Its sentences are found
    among the trees by their words, and keep the trees' numbers where the release leaves some out.
    Without -o, all go to stdout, with a '# newdoc id' line before each document.
    """
    from impar.api.split import split

    conclude(split(**settings, warn=warn, notify=None if quiet else say), quiet)
