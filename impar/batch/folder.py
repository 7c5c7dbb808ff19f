"""A batch whose outputs mirror the layout of its inputs, and the state that lets it resume."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple, cast

from impar.batch.runner import BatchRun
from impar.batch.tasks import Task, TaskResult, digest
from impar.choices import OutputFormat
from impar.errors import ImparError
from impar.files.inputs import SideFiles, package_version, spacy_model_folder
from impar.files.output import (
    check_distinct,
    discard_temporary_files,
    is_channel,
    not_ours,
    open_output,
    open_text,
    protect,
    publish,
    temporary_file_for,
    writing,
)
from impar.files.sources import PathSource
from impar.pipeline.job import Job
from impar.profiles import ProfileFile
from impar.readers.folders import find_inputs
from impar.version import __version__
from impar.writers import EXTENSIONS

_STATE_FILE = ".impar-state.jsonl"
_STATE_VERSION = 1
_NO_FILE = ProfileFile("", None)


class Record(NamedTuple):
    """Digests of an output, and of all that it was made from."""

    source: str
    settings: str
    output: str


class State:
    """The state file of an output folder: a version, then a line for each output.

    It goes by content and holds no times, so equal runs leave equal bytes here too.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.path = folder / _STATE_FILE
        # A line is added before its output is in place, so a file may be what an earlier one says.
        self._records: dict[str, list[Record]] = defaultdict(list)
        self._written: dict[str, set[str]] = defaultdict(set)
        for name, record in self._read():
            self._records[name].append(record)
            self._written[os.path.realpath(folder / name)].add(record.output)

    def wrote(self, path: Path) -> bool:
        """Whether `path` is an output of an earlier run, which nobody has changed since."""
        if not self._written:
            return False
        written = self._written.get(os.path.realpath(path))
        return written is not None and digest(path) in written

    def knows(self, target: Path) -> bool:
        """Whether an earlier run wrote an output of this name, whatever is there now."""
        return self._name(target) in self._records

    def is_finished(self, source: Path, settings: str, target: Path) -> bool:
        """Whether `target` is still what these settings made of this very input."""
        records = self._records.get(self._name(target))
        return records is not None and records[-1] == (digest(source), settings, digest(target))

    def add(self, target: Path, record: Record) -> None:
        """Append one line, which a run that is killed later does not lose."""
        self._records[self._name(target)].append(record)
        with open_text(self.path, "a", self.path) as stream:
            stream.write(self._line(self._name(target)))

    def save(self) -> None:
        """Write the file afresh: in order, and without outdated or broken lines."""
        for name, records in self._records.items():
            if len(records) > 1:
                present = digest(self._folder / name)
                records[:] = ([each for each in records if each.output == present] or records)[-1:]
        with open_output(self.path) as stream:
            stream.write(f"{json.dumps({'version': _STATE_VERSION})}\n")
            stream.writelines(map(self._line, sorted(self._records)))

    def _name(self, target: Path) -> str:
        return target.relative_to(self._folder).as_posix()

    def _line(self, name: str) -> str:
        return f"{json.dumps({'file': name, **self._records[name][-1]._asdict()})}\n"

    def _read(self) -> list[tuple[str, Record]]:
        if not os.path.isfile(self.path):  # noqa: PTH113 (Path's test raises in a closed folder)
            return []
        first, *entries = map(_parse, self.path.read_bytes().split(b"\n"))
        if first.get("version", _STATE_VERSION) != _STATE_VERSION:
            raise ImparError(
                f"this state has version {first['version']}, and impar reads {_STATE_VERSION}",
                "upgrade impar, or delete the file to start afresh",
                str(self.path),
            )
        return [
            (str(entry.pop("file")), Record(**{key: str(entry[key]) for key in entry}))
            for entry in entries
            if entry.keys() == {"file", *Record._fields}
        ]


def settings_digest(job: Job, output_format: OutputFormat, side_files: list[Path]) -> str:
    """Changes with anything but the input that can change an output."""
    options = replace(job.read_options, tags=None, words=None, spacy_model="")
    described = (
        __version__,
        output_format,
        # The profile, the models and the side files count by content, wherever they lie.
        job.profile,
        getattr(job.profile.model, "device", None),
        _parser_identity(job.read_options.spacy_model),
        replace(job, profile_file=_NO_FILE, read_options=options, trees=None),
        [(path.name, digest(path)) for path in side_files],
    )
    return sha256(ascii(described).encode()).hexdigest()


def _parser_identity(model: str) -> object:
    """spaCy's version and the model's content, found without the seconds that loading takes."""
    if (folder := spacy_model_folder(model)) is None:
        return model
    files = sorted(filter(os.path.isfile, folder.rglob("[!.]*")))
    return package_version("spacy"), [
        (path.relative_to(folder).as_posix(), digest(path))
        for path in files
        if path.suffix != ".pyc"
    ]


def _parse(line: bytes) -> dict[str, Any]:
    """A line's object. A line that was cut short only means that one file is done again."""
    try:
        entry = json.loads(line)
    except ValueError:
        return {}
    return entry if isinstance(entry, dict) else {}


def mirror_into(
    folder: Path,
    sources: Sequence[str],
    side_files: SideFiles,
    batch: BatchRun,
    *,
    resume: bool,
    force: bool,
) -> None:
    """Write one output for each input. With `resume`, keep those that are up to date."""
    state, report = State(folder), batch.report
    inputs = find_inputs(
        sources,
        batch.job.read_options,
        report,
        lambda path: path in side_files or state.wrote(path),
    )
    plan = _plan(inputs, folder, batch.output_format)
    read_too = [path for path in side_files.files if not state.wrote(path)]
    protect([*plan.values(), *read_too], plan)
    if not force:
        _spare_foreign_files(plan, state)
    batch.check_document_names(inputs)
    settings = settings_digest(batch.job, batch.output_format, read_too)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    state.save()
    discard_temporary_files(plan)
    tasks = []
    for target, source in plan.items():
        if is_channel(target):
            error = ImparError("cannot write, as this is not a file", "remove it", str(target))
            batch.note(TaskResult.failed(error))
        elif resume and state.is_finished(source, settings, target):
            report.resumed_files += 1
        else:
            tasks.append(
                Task(PathSource(source), batch.output_format, temporary_file_for(target), target)
            )
    if batch.is_parallel:  # Begun last, a large file would keep one worker busy and the rest idle.
        tasks.sort(key=lambda task: -_size(plan[cast("Path", task.target)]))
    try:
        with batch.run(tasks) as results:
            for task, result in results:
                batch.note(_publish(task, result, settings, state))
    except BaseException:
        discard_temporary_files(plan)
        raise
    state.save()
    report.failures.sort()
    batch.warn_of_failures(len(plan))


def _plan(
    inputs: Sequence[PathSource], folder: Path, output_format: OutputFormat
) -> dict[Path, Path]:
    """Each output below `folder`, with the input that it comes from."""
    sources: dict[Path, Path] = {}
    for source in inputs:
        if source.is_pipe:
            cause = "a pipe has no place in an output folder"
            raise ImparError(cause, "give -o a file", str(source))
        path = Path(source.path)
        place = path.relative_to(source.folder or path.parent)
        if place.suffix.lower() == ".gz":
            place = place.with_suffix("")
        target = folder / place.parent / f"{place.stem}{EXTENSIONS[output_format] or place.suffix}"
        if target in sources:
            raise ImparError(
                f"{sources[target]} and {path} would both be written here",
                "rename one, or resolve them into different folders",
                str(target),
            )
        sources[target] = path
    check_distinct(sources, folder)
    return sources


def _spare_foreign_files(targets: Iterable[Path], state: State) -> None:
    """Refuse to replace what impar did not write, or what someone has edited since."""
    foreign = [path for path in targets if os.path.isfile(path) and not state.wrote(path)]  # noqa: PTH113
    if unknown := [path for path in foreign if not state.knows(path)]:
        raise not_ours("no run into this folder wrote this file", unknown)
    if foreign:
        raise not_ours("this output was changed after impar wrote it", foreign)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _publish(task: Task, result: TaskResult, settings: str, state: State) -> TaskResult:
    """Put a whole temporary file in its place, or else remove it."""
    assert task.target
    if not result.report.failures:
        # An output that lacks something is never finished: a resumed run reports that again.
        skipped = result.report.is_incomplete
        source = "incomplete" if skipped else result.source_digest
        try:
            # Recorded first, so that no later run mistakes this output for an input.
            state.add(task.target, Record(source, settings, result.output_digest))
            publish(task.temporary_file, task.target)
        except ImparError as error:
            result = TaskResult.failed(error)
    if result.report.failures:
        discard_temporary_files([task.target])
    return result
