"""`impar split`."""

from pathlib import Path

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, say, warn
from impar.cli.scoring_options import side_files
from impar.files.output import check_distinct, not_ours, open_output, protect, writing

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
    "--encoding", default="utf-8", show_default=True, metavar="NAME", help="Of the input."
)
@click.option(
    "--keep-going",
    is_flag=True,
    help="Skip bad sentences and those that have no tree, and end with status 3.",
)
@options.force_option
@options.quiet_option
def command(
    sources: tuple[str, ...],
    trees: Path,
    output: str | None,
    encoding: str,
    keep_going: bool,
    force: bool,
    quiet: bool,
) -> None:
    """Cut the CoNLL-2008 release into named documents.

    Each INPUT is a CoNLL file without document marks, or - for stdin. Its sentences are found
    among the trees by their words, and keep the trees' numbers where the release leaves some out.
    Without -o, all go to stdout, with a '# newdoc id' line before each document.
    """
    from impar.annotations.treebank import Treebank
    from impar.annotations.treebank.release import Release
    from impar.readers import ReadOptions, read_documents
    from impar.readers.folders import find_inputs
    from impar.report import Report

    report, side = Report(warn), side_files(trees)
    read_options = ReadOptions(encoding=encoding, keep_going=keep_going, keep_lines=True)
    inputs = find_inputs(sources, read_options, report, side.__contains__)
    release = Release(Treebank(trees))
    for source in inputs:
        documents = read_documents(source.path, read_options, report.skip)
        sentences = (sentence for document in documents for sentence in document.sentences)
        release.add(sentences, str(source), report.skip if keep_going else None)
    kept = [*(source.path for source in inputs), *side.files]
    if output is None or output == "-":
        with open_output(None, kept) as stream:
            for name in release.names:
                stream.write(f"# newdoc id = {name}\n{release.text(name)}")
    else:
        paths = {name: Path(output, f"{name}.conll") for name in release.names}
        protect(kept, paths.values())
        check_distinct(paths.values(), Path(output))
        others = [
            path
            for name, path in paths.items()
            if path.is_file() and path.read_bytes() != release.text(name).encode()
        ]
        if others and not force:
            raise not_ours("this file holds something other than its document", others)
        with writing(output):
            Path(output).mkdir(parents=True, exist_ok=True)
        for name, path in paths.items():
            with open_output(path) as stream:
                stream.write(release.text(name))
    if not quiet:
        say(release.summary())
    conclude(report, quiet)
