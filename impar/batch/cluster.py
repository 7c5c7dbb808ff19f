"""Runs tasks on a Dask cluster. Workers read the inputs, and send back what they wrote."""

# mypy: allow-untyped-calls

import logging
import pickle
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from impar.batch.tasks import Outcome, Outcomes, Task, run_task
from impar.errors import ImparError, missing_extra
from impar.pipeline.job import Job
from impar.version import __version__

try:
    from distributed import Client, Future, KilledWorker, as_completed
    from distributed.client import ClosedClientError
    from distributed.comm.addressing import get_address_host_port
except ImportError:
    raise missing_extra("--scheduler", "cluster") from None


def run_on_cluster(
    job: Job, tasks: Sequence[Task], scheduler: str, warn: Callable[[str], None]
) -> Outcomes:
    """Yield each task as it ends. Dask gives the tasks of a dead worker to the others."""
    # As bytes, the job is opened only after the version check, and no two threads share it.
    packed_job = pickle.dumps(_anchored(job))
    remote = [pickle.dumps(task._replace(source=task.source.absolute())) for task in tasks]
    with _silence_dask(), _connect(scheduler) as client:
        if not client.nthreads():
            warn(f"{scheduler} has no workers yet; waiting for one")
        futures = client.map(_work, remote, packed_job=packed_job, version=__version__, pure=False)
        pending = dict(zip(futures, tasks, strict=True))
        for future in as_completed(futures, loop=client.loop):
            task = pending.pop(future)
            outcome = _collect(future, task, scheduler)
            future.release()  # Its worker can forget the output.
            yield task, outcome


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
    options = replace(options, tags=options.tags and options.tags.absolute())
    return replace(job, read_options=options, trees=job.trees and job.trees.absolute())


def _collect(future: "Future[tuple[Outcome, bytes]]", task: Task, scheduler: str) -> Outcome:
    outcome: Outcome
    try:
        outcome, packed = future.result()
    except KilledWorker:
        return Outcome.lost(task)
    except Exception as error:
        if future.status != "error":
            raise
        remedy = f"install impar {__version__} on the scheduler and on every worker"
        raise ImparError(f"the cluster cannot run impar ({error!r})", remedy, scheduler) from None
    if not outcome.report.failures:
        try:
            with task.open_draft() as stream:
                stream.buffer.write(zlib.decompress(packed))
        except ImparError as error:
            return Outcome.failed(error)
    return outcome


def _work(packed_task: bytes, packed_job: bytes, version: str) -> tuple[Outcome, bytes]:
    if version != __version__:
        raise RuntimeError(f"a worker has impar {__version__}")
    with TemporaryDirectory(prefix="impar-") as folder:
        task = pickle.loads(packed_task)._replace(draft=Path(folder, "draft"))
        outcome = run_task(pickle.loads(packed_job), task)
        if outcome.report.failures:
            return outcome, b""
        return outcome, zlib.compress(task.draft.read_bytes(), level=1)
