"""From the paths that a user names to the files to read. docs/batch.md gives the rules."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from impar.errors import ImparError
from impar.files.inputs import files_below, is_folder
from impar.files.limits import MAX_TEXT_LINE
from impar.files.sources import PathSource
from impar.readers.collection.fields import NoFieldError
from impar.readers.conll.reader import CONLL
from impar.readers.event_records import EVENT_RECORDS
from impar.readers.options import ReadOptions
from impar.readers.own_output import is_own_output
from impar.readers.reading import Reading
from impar.readers.registry import FORMATS, start_reading
from impar.report import Report

# Any file that neither pattern names is read, so that an odd name ends in an error, not in silence.
_NOT_INPUT = re.compile(
    r"""
    (readme([-_][^.]*)?|licen[cs]e|copying|notice|changelog|makefile)(\.(txt|1st|md|rst|html))?
    | .*~ | \#.*\#
    | .*\.(lines|ya?ml|toml|cfg|ini|db|log|bak|py|sh|ipynb|js|css
          |png|jpe?g|gif|svg|webp|ico|tags|words)(\.gz)?
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_UNREADABLE = re.compile(
    r"""
    .*[._]\w*_skel
    | .*\.(rst|pdf|rtf|docx?|xlsx?|pptx?|od[tsp]|epub|parquet|xml|mrg|msg|mbox|pst
          |zip|7z|xz|bz2|zst|tar|tgz|tar\.[a-z0-9]+)(\.gz)?
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_NAMED = 20  # files in one warning


def find_inputs(
    sources: Iterable[str | Path],
    options: ReadOptions,
    report: Report,
    is_ignored: Callable[[Path], bool] = lambda _: False,
) -> list[PathSource]:
    """The named files in the order given, with each folder replaced by its files in name order.

    A folder's other files are counted, and a warning names those that may be meant as input.
    """
    inputs = []
    for named in sources:
        is_many = is_folder(named)
        inputs += (
            _below(Path(named), options, report, is_ignored) if is_many else [PathSource(named)]
        )
    return inputs


def _below(
    folder: Path, options: ReadOptions, report: Report, is_ignored: Callable[[Path], bool]
) -> list[PathSource]:
    paths = list(files_below(folder, is_ignored))
    found = []
    unread: dict[str, list[str]] = defaultdict(list)
    for path in filter(None, paths):
        source = PathSource(path, folder)
        if _NOT_INPUT.fullmatch(path.name) or _is_output(source, options):
            continue
        if obstacle := _obstacle(source, options):
            unread[obstacle].append(str(path.relative_to(folder)))
        else:
            found.append(source)
    for obstacle, names in unread.items():
        more = f" and {len(names) - _NAMED:,} more" if names[_NAMED:] else ""
        report.warn(f"{folder}: skipped {', '.join(names[:_NAMED])}{more}: {obstacle}")
    if not found:
        remedy = "name a folder of CoNLL files, texts or collections"
        raise ImparError("this folder holds no input", remedy, str(folder))
    report.skipped_files += len(paths) - len(found)
    return found


def _is_output(source: PathSource, options: ReadOptions) -> bool:
    if source.suffix.startswith(".conll"):
        return False
    with suppress(ImparError):  # A bad file fails when its turn comes.
        reading = Reading(source, replace(options, encoding="utf-8"), lambda _: None, MAX_TEXT_LINE)
        if EVENT_RECORDS.recognises(reading):
            return False
        # Without results, an output of JSON lines has nothing else to know it by.
        return is_own_output(reading) or (source.suffix == ".jsonl" and not any(reading.opening()))
    return False


def _obstacle(source: PathSource, options: ReadOptions) -> str:
    """Why a file is not read, or "" if it is."""
    if _UNREADABLE.fullmatch(Path(source.path).name):
        return "impar does not read this kind of file; convert or unpack it first"
    names = [name for each in FORMATS if source.suffix in each.suffixes for name in each.names]
    if not names or source.suffix == ".txt":
        return ""
    chosen = options.input_format
    if chosen and chosen not in names:
        is_conll = chosen in CONLL.names and _holds_conll(source, options)
        return "" if is_conll else f"the extension does not go with --input-format {chosen}"
    try:
        found, reading = start_reading(source, replace(options, keep_going=True), lambda _: None)
        if found.texts:
            next(found.texts(reading), None)
    except NoFieldError as error:  # A table of metadata, or a wrong --text-field.
        return f"{error.cause}; {error.remedy}"
    except ImparError:
        pass  # It fails when its turn comes.
    return ""


def _holds_conll(source: PathSource, options: ReadOptions) -> bool:
    with suppress(ImparError):
        found, _ = start_reading(source, replace(options, input_format=None), lambda _: None)
        return found is CONLL
    return False
