"""From the paths that a user names to the files to read. docs/batch.md gives the rules."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from impar.errors import ImparError
from impar.files.inputs import files_below, is_folder
from impar.files.limits import MAX_TEXT_LINE
from impar.files.sources import PathSource
from impar.readers.conll.family import CONLL
from impar.readers.options import ReadOptions
from impar.readers.own_output import is_own_output
from impar.readers.reading import Reading
from impar.readers.registry import FORMATS, start_reading
from impar.report import Report

# Any other file is read, so that an odd name ends in an error and not in silence.
_NOT_INPUT = re.compile(
    r"""
    (readme([-_][^.]*)?|licen[cs]e|copying|notice|changelog|makefile)(\.(txt|1st))?
    | .*~ | .*[._]\w*_skel | \#.*\#
    | .*\.(md|rst|pdf|docx?|html?|xml|jsonl?|lines|ya?ml|toml|cfg|ini|db|log|bak|py|sh|ipynb
          |png|jpe?g|gif|svg|zip|tar|tgz|tar\.[a-z0-9]+|mrg|tags|words)(\.gz)?
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
# Like the tables and pages above, these are read only on request. But a *.tsv may hold CoNLL.
_ON_REQUEST = (".csv", ".tsv", ".ndjson", ".markdown", ".xhtml")
_TAKE_ANY_FILE = ("text", "tokens")


def find_inputs(
    sources: Iterable[str | Path],
    options: ReadOptions,
    report: Report,
    is_ignored: Callable[[Path], bool] = lambda _: False,
) -> list[PathSource]:
    """The named files in the order given, with each folder replaced by its files in name order.

    Within folders, files that are ignored or plainly not input are skipped and counted.
    """
    inputs = []
    for named in sources:
        if not is_folder(named):
            inputs.append(PathSource(named))
            continue
        folder = Path(named)
        paths = list(files_below(folder, is_ignored))
        present = [PathSource(path, folder) for path in paths if path]
        found = [source for source in present if _is_input(source, options)]
        if not found:
            raise ImparError("this folder holds no input", _remedy(present, options), str(named))
        report.skipped_files += len(paths) - len(found)
        inputs += found
    return inputs


def _is_input(source: PathSource, options: ReadOptions) -> bool:
    is_asked_for = options.input_format in _formats_for(source)
    if not is_asked_for and _NOT_INPUT.fullmatch(Path(source.path).name):
        return False
    if source.suffix.startswith(".conll"):
        return True
    takes_it = is_asked_for or options.input_format in _TAKE_ANY_FILE
    if source.suffix in _ON_REQUEST and not takes_it:
        return _holds_conll(source, options)
    return not _is_output(source)


def _formats_for(source: PathSource) -> list[str]:
    """The values of --input-format under which a folder's files of this kind are read."""
    if source.suffix == ".txt":  # A README.txt is no more input than a README.
        return []
    return [name for each in FORMATS if source.suffix in each.suffixes for name in each.names]


def _holds_conll(source: PathSource, options: ReadOptions) -> bool:
    with suppress(ImparError):
        found, _ = start_reading(source, replace(options, input_format=None), lambda _: None)
        return found is CONLL
    return False


def _is_output(source: PathSource) -> bool:
    with suppress(ImparError):  # A bad file fails when its turn comes.
        return is_own_output(Reading(source, ReadOptions(), lambda _: None, MAX_TEXT_LINE))
    return False


def _remedy(present: Iterable[PathSource], options: ReadOptions) -> str:
    for source in present:
        names = _formats_for(source)
        if names and options.input_format not in names and not _is_output(source):
            choices = " or ".join(names)
            return f"to read files like {Path(source.path).name}, give --input-format {choices}"
    return "name a folder of CoNLL or text files"
