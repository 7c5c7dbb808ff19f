"""Runs tasks on a Dask cluster. Workers read the inputs, and send back what they wrote."""

# mypy: allow-untyped-calls

import logging
import pickle
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from impar.batch.tasks import Task, TaskResult, TaskResults, run_task
from impar.errors import ImparError, missing_extra
from impar.files.inputs import spacy_model_folder
from impar.files.sources import PathSource
from impar.pipeline.job import Job
from impar.stages.parse.spacy_model import load_pipeline
from impar.version import __version__

try:
    from distributed import Client, Future, KilledWorker, as_completed
    from distributed.client import ClosedClientError
    from distributed.comm.addressing import get_address_host_port
except ImportError:
    raise missing_extra("--scheduler", "cluster") from None

_IN_HAND = 2_000  # tasks that the scheduler holds at a time, so that a collection streams


def run_on_cluster(
    job: Job, tasks: Iterable[Task], scheduler: str, warn: Callable[[str], None]
) -> TaskResults:
    """Yield each task as it ends. Dask gives the tasks of a dead worker to the others."""
    # As bytes, the job is opened only after the version check. The token tells one run from the
    # next, between which a file that the job names may have changed.
    packed_job = zlib.compress(pickle.dumps((uuid4().hex, _anchored(job))))
    waiting = iter(tasks)
    pending: dict[Future[tuple[TaskResult, bytes]], Task] = {}
    with _silence_dask(), _connect(scheduler) as client:
        if not client.nthreads():
            warn(f"{scheduler} has no workers yet; waiting for one")
        # As a task of its own, it goes to each worker once, and is not lost with any of them.
        shared_job = client.submit(bytes, packed_job, pure=False)
        ended = as_completed(loop=client.loop)
        while True:
            for task in islice(waiting, _IN_HAND - len(pending)):
                future = client.submit(_work, _packed(task), shared_job, __version__, pure=False)
                pending[future] = task
                ended.add(future)
            if not pending:
                return
            future = next(ended)
            task = pending.pop(future)
            result = _collect(future, task, scheduler)
            future.release()  # Its worker can forget the output.
            yield task, result


@contextmanager
def _connect(scheduler: str) -> Iterator[Client]:
    try:
        get_address_host_port(scheduler)  # Given a malformed one, a client hangs as it closes.
        client = Client(scheduler, set_as_default=False)
    except (OSError, ValueError) as error:
        remedy = "give the address that `dask scheduler` printed"
        raise ImparError(f"cannot reach a scheduler ({error})", remedy, scheduler) from None
    try:
        with client:
            yield client
    except (CancelledError, ClosedClientError, OSError):
        raise ImparError("lost the scheduler", "restart it and run again", scheduler) from None


@contextmanager
def _silence_dask() -> Iterator[None]:
    """Dask logs tracebacks for the failures that are reported here in one line."""
    loggers = [logging.getLogger(name) for name in ("distributed", "distributed.client")]
    with ExitStack() as restore:
        for logger in loggers:
            restore.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        yield


def _anchored(job: Job) -> Job:
    """The job with absolute paths, since workers have their own working folders."""
    options = job.read_options
    model = options.spacy_model
    # Workers have their own packages.
    is_path = spacy_model_folder(model) == Path(model).absolute()
    options = replace(
        options,
        tags=options.tags and options.tags.absolute(),
        words=options.words and options.words.absolute(),
        spacy_model=str(Path(model).absolute()) if is_path else model,
    )
    trees = job.trees and job.trees.absolute()
    return replace(job, profile_file=job.profile_file.anchored(), read_options=options, trees=trees)


def _packed(task: Task) -> bytes:
    if isinstance(task.source, PathSource):
        task = task._replace(source=PathSource(Path(task.source.path).absolute()))
    return pickle.dumps(task)


def _collect(future: "Future[tuple[TaskResult, bytes]]", task: Task, scheduler: str) -> TaskResult:
    result: TaskResult
    try:
        result, packed = future.result()
    except KilledWorker:
        return TaskResult.lost(task)
    except Exception as error:
        if future.status != "error":
            raise
        remedy = f"install impar {__version__} on the scheduler and on every worker"
        raise ImparError(f"the cluster cannot run impar ({error!r})", remedy, scheduler) from None
    if not result.report.failures:
        try:
            with task.open_temporary_file() as stream:
                stream.buffer.write(zlib.decompress(packed))
        except ImparError as error:
            return TaskResult.failed(error)
    return result


def _work(packed_task: bytes, packed_job: bytes, version: str) -> tuple[TaskResult, bytes]:
    if version != __version__:
        raise RuntimeError(f"a worker has impar {__version__}")
    with TemporaryDirectory(prefix="impar-") as folder:
        task = pickle.loads(packed_task)._replace(temporary_file=Path(folder, "output"))
        result = run_task(_unpacked(packed_job), task)
        if result.report.failures:
            return result, b""
        return result, zlib.compress(task.temporary_file.read_bytes(), level=1)


@lru_cache(maxsize=1)
def _unpacked(packed_job: bytes) -> Job:
    """The same job for all tasks of a run, so that a process loads the profile once."""
    load_pipeline.cache_clear()  # A worker outlives a run, and the model may have changed since.
    job: Job = pickle.loads(zlib.decompress(packed_job))[1]
    return job
