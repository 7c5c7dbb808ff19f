"""`impar resolve` as a function."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import get_args

from impar.choices import InputFormat, Markup, OutputFormat, PredicateKind, Status
from impar.documents import Inventory
from impar.errors import ImparError, check_choice, check_confidence
from impar.files.inputs import SideFiles, is_folder
from impar.files.output import check_replaceable, protect
from impar.files.sources import PathSource
from impar.lexicon.events import events_named
from impar.pipeline.job import Job, load_targets
from impar.pipeline.texts import is_doc, is_text
from impar.profiles import DEFAULT_PROFILE, ProfileFile
from impar.readers import ReadOptions
from impar.readers.companions import companion_files
from impar.readers.folders import find_inputs
from impar.records import Detail, Event, Filler, ResolvedSentence
from impar.report import Report
from impar.resolvers.selection import Selection
from impar.writers.earlier_output import is_earlier_conll

_Path = str | os.PathLike[str]


def resolve(
    sources: _Path | Iterable[_Path],
    *,
    profile: _Path = DEFAULT_PROFILE,
    device: str | None = None,
    encoder: _Path | None = None,
    min_confidence: float | None = None,
    predicates: PredicateKind = "all",
    lemmas: str | Iterable[str] = (),
    events: str | Iterable[str] = (),
    statuses: str | Iterable[str] = (),
    targets: _Path | None = None,
    trees: _Path | None = None,
    input_format: InputFormat | None = None,
    markup: Markup | None = None,
    encoding: str = ReadOptions.encoding,
    text_field: str = ReadOptions.text_field,
    id_field: str | None = None,
    date_field: str | None = None,
    tags: _Path | None = None,
    words: _Path | None = None,
    add_predicates: bool | None = None,
    inventory: Inventory = "unified",
    spacy_model: str = ReadOptions.spacy_model,
    keep_going: bool = ReadOptions.keep_going,
    on_warning: Callable[[str], None] = warnings.warn,
) -> "Resolution":
    """The implicit arguments of files, folders or "-": iterate over them, or `write` them.

    The keywords are the options of `impar resolve`. A wrong setting raises `ImparError` at once,
    and bad input raises it when it is reached.
    """
    paths = _paths(sources)
    check_choice("predicates", predicates, get_args(PredicateKind))
    check_choice("inventory", inventory, get_args(Inventory))
    if input_format is not None:
        check_choice("input_format", input_format, get_args(InputFormat))
    check_confidence(min_confidence)
    job = Job(
        ProfileFile.find(os.fspath(profile), device, _optional_path(encoder)),
        min_confidence,
        Selection(
            predicates, listed_names(lemmas), listed_names(events), statuses=_statuses(statuses)
        ),
        ReadOptions(
            input_format=input_format,
            markup=markup,
            encoding=encoding,
            text_field=text_field,
            id_field=id_field,
            date_field=date_field,
            tags=_optional_path(tags),
            words=_optional_path(words),
            add_predicates=add_predicates,
            keep_going=keep_going,
            spacy_model=spacy_model,
        ),
        inventory,
        _optional_path(trees),
    )
    job.profile.check_min_confidence(min_confidence)
    for name in job.selection.events:
        if not events_named(name):
            on_warning(f"no frame file knows the event {name!r}; give a base form, such as sell")
    # Wrong paths fail here, and not once for each input.
    treebank = job.treebank
    for path in (tags, words):
        if path is not None and not Path(path).exists():
            raise ImparError("there is no such file or folder", "check the path", os.fspath(path))
    if targets is not None:
        job = replace(job, targets=load_targets(Path(targets), treebank))
    side_files = SideFiles()
    if Path(profile).is_file():
        side_files.add(Path(profile))
    for path, pattern in ((targets, "*"), (tags, "*"), (trees, "*.[mM][rR][gG]*")):
        if path is not None:
            side_files.add(Path(path), pattern)
    if words is not None and Path(words).is_file():
        side_files.add(Path(words))
    for companion in companion_files(paths, job.read_options):
        side_files.add(companion)
    return Resolution(paths, job, side_files, on_warning)


class Resolution:
    """What `resolve` returns. The input is read anew, as a stream, each time that it is used."""

    def __init__(
        self, sources: list[str], job: Job, side_files: SideFiles, warn: Callable[[str], None]
    ) -> None:
        self._sources = sources
        self._job = job
        self._side_files = side_files
        self._warn = warn

    def __iter__(self) -> Iterator[Filler]:
        for resolved in self._sentences("fillers"):
            yield from resolved.fillers

    def events(self) -> Iterator[Event]:
        """Each predicate with its explicit and its implicit arguments."""
        for resolved in self._sentences("participants"):
            yield from resolved.events

    def write(
        self,
        output: _Path | None = None,
        *,
        format: OutputFormat | None = None,
        jobs: int = 1,
        scheduler: str | None = None,
        resume: bool = False,
        force: bool = False,
        progress: bool = False,
    ) -> Report:
        """Write to a file, a folder or stdout, as the command does.

        Without `format`, a file's extension decides, and anything else gets "bnb".
        A file that is no earlier output is replaced only with `force`.
        Of several files, one that is bad does not stop the others: see `Report.failures`.
        """
        path = "-" if output is None else os.fspath(output)
        into_folder = _means_folder(path, self._sources)
        format = self._job.choose_format(None if into_folder else path, format, self._warn)
        _check_batch_options(jobs, scheduler, resume, into_folder)
        options = replace(self._job.read_options, keep_lines=format == "conll")
        job, report = replace(self._job, read_options=options), Report(self._warn)

        from impar.batch import BatchRun, into_stream, mirror_into

        batch = BatchRun(job, format, report, jobs, scheduler, progress)
        if into_folder:
            folder = Path(path)
            mirror_into(folder, self._sources, self._side_files, batch, resume=resume, force=force)
        else:
            inputs = self._inputs(report)
            protect([*(source.path for source in inputs), *self._side_files.files], [path])

            def is_ours(file: Path) -> bool:
                return job.is_earlier_output(file) or (
                    format == "conll" and is_earlier_conll(file, inputs, options)
                )

            if not force:
                check_replaceable(path, is_ours)
            into_stream(path, inputs, batch)
        return self._conclude(report)

    def _sentences(self, detail: Detail) -> Iterator[ResolvedSentence]:
        report = Report(self._warn)
        for _, sentences in self._documents(report, detail):
            yield from sentences
        self._conclude(report)

    def _documents(
        self, report: Report, detail: Detail
    ) -> Iterator[tuple[str, Iterator[ResolvedSentence]]]:
        return self._job.resolve(self._inputs(report), report, detail)

    def _inputs(self, report: Report) -> list[PathSource]:
        options = self._job.read_options
        return find_inputs(self._sources, options, report, self._side_files.__contains__)

    def _conclude(self, report: Report) -> Report:
        """Warn of what only the whole run shows."""
        if report.documents and not report.resumed_files:
            for name in self._job.selection.events:
                if events_named(name) and name not in report.matched_events:
                    self._warn(f"the event {name!r} matched no predicate")
        return report


def _paths(sources: _Path | Iterable[_Path]) -> list[str]:
    named = [sources] if isinstance(sources, str | os.PathLike) else list(sources)
    if is_doc(sources) or (named and all(map(is_text, named))):
        raise ImparError(
            f"{' '.join(map(str, named))[:40]!r} is no file, and reads like text",
            "give text to impar.resolve_text, or pipe it to: impar resolve - --input-format text",
        )
    return [os.fspath(path) for path in named]


def _means_folder(output: str, sources: Iterable[str]) -> bool:
    """Whether it is a folder, ends in a slash, or is a new bare name for a folder's results."""
    if is_folder(output) or output.endswith(("/", os.sep)):
        return True
    is_new_name = (
        output not in ("", "-") and not Path(output).suffix and not os.path.lexists(output)
    )
    return is_new_name and any(map(is_folder, sources))


def _check_batch_options(jobs: int, scheduler: str | None, resume: bool, into_folder: bool) -> None:
    if jobs < 1:
        raise ImparError(f"there cannot be {jobs} jobs", "give 1 or more")
    if scheduler and jobs > 1:
        raise ImparError("--jobs and --scheduler exclude each other", "give one of them")
    if resume and not into_folder:
        raise ImparError("--resume needs an output folder", "name one, as in: -o out/")


def listed_names(names: str | Iterable[str]) -> tuple[str, ...]:
    """From "a,b" or a list, in lower case and in order."""
    joined = names if isinstance(names, str) else ",".join(names)
    return tuple(sorted({name.strip().lower() for name in joined.split(",")} - {""}))


def _statuses(given: str | Iterable[str]) -> tuple[str, ...]:
    statuses = listed_names(given)
    for status in statuses:
        check_choice("a status", status, get_args(Status))
    return statuses


def _optional_path(path: _Path | None) -> Path | None:
    return None if path is None else Path(path)
