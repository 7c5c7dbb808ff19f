"""A batch whose outputs mirror the layout of its inputs."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import cast

from impar.batch.runner import Batch
from impar.batch.state import Record, State, settings_digest
from impar.batch.tasks import Outcome, Task
from impar.choices import OutputFormat
from impar.errors import ImparError
from impar.files.inputs import SideFiles
from impar.files.output import (
    check_distinct,
    discard_drafts,
    draft_for,
    is_channel,
    not_ours,
    protect,
    publish,
    writing,
)
from impar.files.sources import PathSource
from impar.readers.folders import find_inputs
from impar.writers import EXTENSIONS


def mirror_into(
    folder: Path,
    sources: Sequence[str],
    side_files: SideFiles,
    batch: Batch,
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
    discard_drafts(plan)
    tasks = []
    for target, source in plan.items():
        if is_channel(target):
            error = ImparError("cannot write, as this is not a file", "remove it", str(target))
            batch.note(Outcome.failed(error))
        elif resume and state.is_finished(source, settings, target):
            report.resumed_files += 1
        else:
            tasks.append(Task(PathSource(source), batch.output_format, draft_for(target), target))
    if batch.is_parallel:  # Begun last, a large file would keep one worker busy and the rest idle.
        tasks.sort(key=lambda task: -_size(plan[cast("Path", task.target)]))
    try:
        with batch.run(tasks) as outcomes:
            for task, outcome in outcomes:
                batch.note(_publish(task, outcome, settings, state))
    except BaseException:
        discard_drafts(plan)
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


def _publish(task: Task, outcome: Outcome, settings: str, state: State) -> Outcome:
    """Put a whole draft in its place, or else remove it."""
    assert task.target
    if not outcome.report.failures:
        # An output that lacks something is never finished: a resumed run reports that again.
        skipped = outcome.report.skipped_sentences + outcome.report.skipped_records
        source = "incomplete" if skipped else outcome.source_digest
        try:
            # Recorded first, so that no later run mistakes this output for an input.
            state.add(task.target, Record(source, settings, outcome.draft_digest))
            publish(task.draft, task.target)
        except ImparError as error:
            outcome = Outcome.failed(error)
    if outcome.report.failures:
        discard_drafts([task.target])
    return outcome
