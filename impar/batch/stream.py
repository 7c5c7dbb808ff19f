"""A batch whose results are joined into one stream, in the order of the inputs."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from impar.batch.runner import BatchRun, with_word_bar
from impar.batch.shards import ShardedCollection
from impar.batch.tasks import Task, TaskResult, TaskResults, read_temporary_file
from impar.errors import ImparError
from impar.files.output import is_channel, open_output
from impar.files.sources import PathSource
from impar.readers.documents import is_collection
from impar.writers import Writer


class _Withheld(Exception):
    """Leaves the block of `open_output`, so that the output does not appear."""


def into_stream(output: str, inputs: Sequence[PathSource], batch: BatchRun) -> None:
    """Write to a file or to "-". Of several files, one that fails is left out whole."""
    job, has_pipe = batch.job, any(source.is_pipe for source in inputs)
    if has_pipe and batch.scheduler:
        raise ImparError("the workers of a cluster cannot read a pipe", "name files")
    writer = job.writer(batch.output_format, joins_files=len(inputs) > 1)
    is_divided = batch.is_parallel or (batch.shows_bar and not has_pipe)
    if len(inputs) == 1 and is_divided and is_collection(inputs[0], job.read_options):
        with open_output(output) as stream, closing(_shards(inputs[0], batch)) as pieces:
            writer.enclose(pieces, stream, flush=True)
    elif has_pipe or (len(inputs) == 1 and not batch.scheduler):
        with open_output(output) as stream:
            documents = job.resolve(inputs, batch.report, writer.detail)
            # Results that go to the terminal show the progress themselves.
            if batch.shows_bar and not has_pipe and not stream.isatty():
                documents = with_word_bar(documents)
            writer.write(documents, stream, flush=has_pipe)
    else:
        _join_files(output, inputs, batch, writer)


def _shards(collection: PathSource, batch: BatchRun) -> Generator[str, None, None]:
    with TemporaryDirectory(prefix="impar-") as temporary_folder:
        sharded = ShardedCollection(batch.job, collection, Path(temporary_folder), batch.report)
        with batch.run_shards(sharded.tasks(batch.output_format)) as results:
            for task, result in results:
                sharded.note(task, result)
                yield from sharded.due()
        yield from sharded.rest()


def _join_files(output: str, inputs: Sequence[PathSource], batch: BatchRun, writer: Writer) -> None:
    batch.check_document_names(inputs)
    is_file = output != "-" and not is_channel(Path(output))
    consequence = ""
    with suppress(_Withheld), open_output(output) as stream:
        with closing(_pieces(inputs, batch)) as pieces:
            writer.enclose(pieces, stream, flush=True)
        failed = len(batch.report.failures)
        if is_file and failed == len(inputs):
            raise _Withheld
        if is_file and failed and Path(output).exists() and not batch.job.read_options.keep_going:
            consequence = f", so the older {output} stays; --keep-going would replace it"
            raise _Withheld
    batch.warn_of_failures(len(inputs), consequence)


def _pieces(inputs: Sequence[PathSource], batch: BatchRun) -> Generator[str, None, None]:
    with TemporaryDirectory(prefix="impar-") as temporary_folder:
        tasks = [
            Task(source, batch.output_format, Path(temporary_folder, str(rank)), None)
            for rank, source in enumerate(inputs)
        ]
        with batch.run(tasks) as results:
            for task, result in _in_order(tasks, results):
                batch.note(result)
                if not result.report.failures:
                    yield from read_temporary_file(task.temporary_file)
                task.temporary_file.unlink(missing_ok=True)


def _in_order(tasks: Sequence[Task], results: TaskResults) -> Iterator[tuple[Task, TaskResult]]:
    waiting, early = deque(tasks), {}
    for task, result in results:
        early[task] = result
        while waiting and waiting[0] in early:
            due = waiting.popleft()
            yield due, early.pop(due)
