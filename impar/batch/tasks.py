"""The work on one file or one shard of a collection, wherever it runs."""

import sys
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import file_digest
from itertools import chain, starmap
from pathlib import Path
from typing import NamedTuple, TextIO

from impar.choices import OutputFormat
from impar.errors import ImparError, out_of_memory
from impar.files.output import open_text, writing
from impar.files.sources import PathSource, Source
from impar.pipeline.job import Job
from impar.readers.collection.shards import Shard
from impar.report import Report
from impar.writers import Writer

_PIECE = 1 << 16  # characters


class Task(NamedTuple):
    """One source to resolve into a temporary file."""

    source: Source
    output_format: OutputFormat
    temporary_file: Path
    target: Path | None  # its own output, or None for a piece of a longer stream

    @contextmanager
    def open_temporary_file(self) -> Iterator[TextIO]:
        name = self.target or self.temporary_file
        with writing(name):
            self.temporary_file.parent.mkdir(parents=True, exist_ok=True)
        with open_text(self.temporary_file, "w", name) as stream:
            yield stream


@dataclass
class TaskResult:
    """How a task ended. The digests are taken only for a task with a target."""

    report: Report = field(default_factory=Report)
    warnings: list[str] = field(default_factory=list)
    source_digest: str = ""
    output_digest: str = ""
    error: ImparError | None = None

    @classmethod
    def begun(cls, task: Task) -> "TaskResult":
        """A result for the work to add to."""
        warnings: list[str] = []
        result = cls(Report(warnings.append), warnings)
        if task.target and isinstance(task.source, PathSource):
            # Taken first, so that a file which changes while it is read does not pass for finished.
            result.source_digest = digest(Path(task.source.path))
        return result

    @classmethod
    def failed(cls, error: ImparError) -> "TaskResult":
        """The result of a task that left no usable temporary file."""
        return cls(Report(failures=[str(error)]), error=error)

    @classmethod
    def lost(cls, task: Task) -> "TaskResult":
        """The result of a task that more than one worker died on."""
        return cls.failed(
            ImparError("its workers kept dying", "check that memory suffices", str(task.source))
        )


TaskResults = Generator[tuple[Task, TaskResult], None, None]


def run_task(job: Job, task: Task) -> TaskResult:
    """Resolve one source. Whatever goes wrong stops only this one."""
    try:
        return _resolve(job, task)
    except ImparError as error:
        if error.source == str(task.source):
            return TaskResult.failed(error)
        return TaskResult.failed(ImparError(str(error), source=str(task.source)))
    except MemoryError:
        pass  # The error is made once the traceback has let go of the memory.
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        return TaskResult.failed(ImparError(f"internal error: {error!r}", source=str(task.source)))
    return TaskResult.failed(out_of_memory(str(task.source)))


def digest(path: Path) -> str:
    """The SHA-256 of a file, or "" if it cannot be read."""
    with suppress(OSError), path.open("rb") as stream:
        return file_digest(stream, "sha256").hexdigest()
    return ""


def write_temporary_file(job: Job, task: Task, body: Iterator[str], result: TaskResult) -> None:
    """Write rendered documents: with a header and footer only if the task has a target."""
    with task.open_temporary_file() as stream:
        _writer(job, task).enclose(body, stream, flush=False)
    if task.target:
        result.output_digest = digest(task.temporary_file)


def read_temporary_file(temporary_file: Path) -> Iterator[str]:
    with temporary_file.open(encoding="utf-8", newline="") as stream:
        yield from iter(partial(stream.read, _PIECE), "")


def _resolve(job: Job, task: Task) -> TaskResult:
    if isinstance(task.source, Shard):
        job = replace(job, read_options=Shard.options(job.read_options))
    result, writer = TaskResult.begun(task), _writer(job, task)
    documents = job.resolve([task.source], result.report, writer.detail)
    write_temporary_file(job, task, chain.from_iterable(starmap(writer.render, documents)), result)
    return result


def _writer(job: Job, task: Task) -> Writer:
    writer = job.writer(task.output_format, joins_files=task.target is None)
    return writer if task.target else writer._replace(header="", footer="")
