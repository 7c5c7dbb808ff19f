"""The work on one file, wherever it runs."""

import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import file_digest
from pathlib import Path
from typing import NamedTuple, TextIO

from impar.choices import OutputFormat
from impar.errors import ImparError
from impar.files.output import open_text, writing
from impar.files.sources import PathSource
from impar.pipeline.job import Job
from impar.report import Report
from impar.writers import load_writer


class Task(NamedTuple):
    """One file to resolve into a draft."""

    source: Path
    output_format: OutputFormat
    draft: Path
    target: Path | None  # its own output; without one, the draft is a piece of a longer stream

    @contextmanager
    def open_draft(self) -> Iterator[TextIO]:
        name = self.target or self.draft
        with writing(name):
            self.draft.parent.mkdir(parents=True, exist_ok=True)
        with open_text(self.draft, "w", name) as stream:
            yield stream


@dataclass
class Outcome:
    """How a task ended. The digests are taken only for a task with a target."""

    report: Report = field(default_factory=Report)
    warnings: list[str] = field(default_factory=list)
    source_digest: str = ""
    draft_digest: str = ""

    @classmethod
    def failed(cls, error: ImparError) -> "Outcome":
        """The outcome of a task that left no usable draft."""
        return cls(Report(failures=[str(error)]))

    @classmethod
    def lost(cls, task: Task) -> "Outcome":
        """The outcome of a task that more than one worker died on."""
        return cls.failed(
            ImparError("its workers kept dying", "check that memory suffices", str(task.source))
        )


Outcomes = Generator[tuple[Task, Outcome], None, None]


def run_task(job: Job, task: Task) -> Outcome:
    """Resolve one file. Whatever goes wrong stops only this one."""
    try:
        return _resolve(job, task)
    except ImparError as error:
        if error.source == str(task.source):
            return Outcome.failed(error)
        return Outcome.failed(ImparError(str(error), source=str(task.source)))
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        return Outcome.failed(ImparError(f"internal error: {error!r}", source=str(task.source)))


def digest(path: Path) -> str:
    """The SHA-256 of a file, or "" if it cannot be read."""
    with suppress(OSError), path.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()
    return ""


def _resolve(job: Job, task: Task) -> Outcome:
    warnings: list[str] = []
    outcome = Outcome(Report(warnings.append), warnings)
    writer = load_writer(task.output_format, job.treebank, joins_files=task.target is None)
    if task.target:
        # Taken first, so that a file which changes while it is read does not pass for finished.
        outcome.source_digest = digest(task.source)
    else:
        writer = writer._replace(header="", footer="")
    with task.open_draft() as stream:
        writer.write(job.resolve([PathSource(task.source)], outcome.report, writer.detail), stream)
    if task.target:
        outcome.draft_digest = digest(task.draft)
    return outcome
