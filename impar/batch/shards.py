"""A collection goes to the workers in shards, whose results are put back in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from impar.batch.tasks import (
    Task,
    TaskResult,
    TaskResults,
    read_temporary_file,
    write_temporary_file,
)
from impar.choices import OutputFormat
from impar.errors import ImparError
from impar.files.sources import Source
from impar.pipeline.job import Job, run_warning
from impar.readers.collection.shards import shards_of
from impar.readers.documents import is_collection, read_texts
from impar.report import Report

Pool = Callable[[Iterable[Task]], TaskResults]  # takes a task only when it has room for one


class ShardedCollection:
    """One collection, from the reading of its records to the joining of their results."""

    def __init__(self, job: Job, source: Source, temporary_folder: Path, report: Report) -> None:
        self._job, self._source, self._report = job, source, report
        self._temporary_folder = temporary_folder
        self._waiting: deque[Path] = deque()  # the temporary files not yet joined, in order
        self._ended: dict[Path, TaskResult] = {}
        self._is_read = self._has_failed = False
        self._read_error: ImparError | None = None
        self._warned: set[str] = set()

    @property
    def has_ended(self) -> bool:
        return self._is_read and len(self._ended) == len(self._waiting)

    def tasks(self, output_format: OutputFormat) -> Iterator[Task]:
        """A task for each shard. The collection is read only as far as these are taken."""
        texts = read_texts(self._source, self._job.read_options, self._report.skip)
        try:
            for number, shard in enumerate(shards_of(texts, self._source)):
                self._waiting.append(self._temporary_folder / str(number))
                yield Task(shard, output_format, self._waiting[-1], None)
                if self._has_failed:
                    break
        except ImparError as error:
            self._read_error = error
        self._is_read = True

    def note(self, task: Task, result: TaskResult) -> None:
        self._ended[task.temporary_file] = result
        self._has_failed |= result.error is not None

    def due(self) -> Iterator[str]:
        """The results that no earlier shard keeps waiting."""
        while self._waiting and self._waiting[0] in self._ended:
            temporary_file = self._waiting.popleft()
            result = self._ended.pop(temporary_file)
            if result.error:
                raise result.error
            for warning in result.warnings:
                # Each shard repeats what holds for the file, of its own first document.
                if (cause := warning.rpartition(": ")[2]) not in self._warned:
                    self._warned.add(cause)
                    self._report.warn(warning)
            self._report.add(result.report)
            yield from read_temporary_file(temporary_file)
            temporary_file.unlink()

    def rest(self) -> Iterator[str]:
        """What is left once it has ended. Then it raises or warns as an undivided run would."""
        yield from self.due()
        if self._read_error:
            raise self._read_error
        if cause := run_warning(self._report):
            self._report.warn(f"{self._source}: {cause}")


def run_in_shards(job: Job, tasks: Iterable[Task], pool: Pool) -> TaskResults:
    """Each task as it ends, with those for a collection divided on the way."""
    begun: dict[Path, tuple[Task, TaskResult, ShardedCollection]] = {}  # by their temporary folders

    def divided(temporary_root: str) -> Iterator[Task]:
        for rank, task in enumerate(tasks):
            if is_collection(task.source, job.read_options):
                temporary_folder, result = Path(temporary_root, str(rank)), TaskResult.begun(task)
                sharded = ShardedCollection(job, task.source, temporary_folder, result.report)
                begun[temporary_folder] = task, result, sharded
                yield from sharded.tasks(task.output_format)
            else:
                yield task

    def joined() -> TaskResults:
        for folder in [folder for folder, (*_, sharded) in begun.items() if sharded.has_ended]:
            task, result, sharded = begun.pop(folder)
            try:
                write_temporary_file(job, task, sharded.rest(), result)
            except ImparError as error:
                result = TaskResult.failed(error)
            yield task, result

    with (
        TemporaryDirectory(prefix="impar-") as temporary_root,
        closing(pool(divided(temporary_root))) as results,
    ):
        for task, result in results:
            if task.source.is_part:
                begun[task.temporary_file.parent][-1].note(task, result)
            else:
                yield task, result
            yield from joined()
        yield from joined()
