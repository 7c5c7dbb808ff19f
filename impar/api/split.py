"""Cuts a release without document marks into named documents, for `impar split`."""

from collections.abc import Callable, Sequence
from pathlib import Path

from impar.annotations.treebank import Treebank
from impar.annotations.treebank.release import Release
from impar.files.inputs import SideFiles
from impar.files.output import check_distinct, not_ours, open_output, protect, writing
from impar.readers import ReadOptions, read_documents
from impar.readers.folders import find_inputs
from impar.report import Report


def split(
    sources: Sequence[str],
    output: str | None,
    *,
    trees: Path,
    encoding: str,
    keep_going: bool,
    force: bool,
    warn: Callable[[str], None],
    notify: Callable[[str], None] | None,
) -> Report:
    """Write a file for each document into the folder `output`, or else all to stdout."""
    report, side = Report(warn), SideFiles(trees)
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
        _write_files(release, output, kept, force)
    if notify:
        notify(release.summary())
    return report


def _write_files(release: Release, folder: str, kept: Sequence[str | Path], force: bool) -> None:
    paths = {name: Path(folder, f"{name}.conll") for name in release.names}
    protect(kept, paths.values())
    check_distinct(paths.values(), Path(folder))
    others = [
        path
        for name, path in paths.items()
        if path.is_file() and path.read_bytes() != release.text(name).encode()
    ]
    if others and not force:
        raise not_ours("this file holds something other than its document", others)
    with writing(folder):
        Path(folder).mkdir(parents=True, exist_ok=True)
    for name, path in paths.items():
        with open_output(path) as stream:
            stream.write(release.text(name))
