"""Runs tasks on worker processes."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import chain, islice
from multiprocessing import connection
from threading import Thread

from impar.batch.tasks import Task, TaskResult, TaskResults, run_task
from impar.pipeline.job import Job

_job: Job  # a worker's, so that it loads the profile once


def run_on_processes(job: Job, tasks: Iterable[Task], jobs: int) -> TaskResults:
    """Yield each task as it ends. One whose worker dies gets a second try."""
    waiting = iter(tasks)
    while unfinished := (yield from _until_a_worker_dies(job, waiting, jobs)):
        # A death ends the whole pool. Retried one at a time, only the task that causes it fails.
        retried = iter(unfinished)
        while lost := (yield from _until_a_worker_dies(job, retried, 1)):
            yield from ((task, TaskResult.lost(task)) for task in lost)


def _until_a_worker_dies(
    job: Job, waiting: Iterator[Task], jobs: int
) -> Generator[tuple[Task, TaskResult], None, list[Task]]:
    """Yield each task as it ends, and return those that were taken but not finished."""
    if not (first := list(islice(waiting, jobs))):
        return []
    waiting = chain(first, waiting)
    running: dict[Future[TaskResult], Task] = {}
    unfinished: list[Task] = []
    with _pool(job, len(first)) as pool:
        while True:
            for task in islice(waiting, 0 if unfinished else jobs - len(running)):
                try:
                    running[pool.submit(_work, task)] = task
                except BrokenExecutor:
                    unfinished.append(task)
            if not running:
                return unfinished
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                task = running.pop(future)
                if isinstance(future.exception(), BrokenExecutor):
                    unfinished.append(task)
                else:
                    yield task, future.result()


@contextmanager
def _pool(job: Job, workers: int) -> Iterator[ProcessPoolExecutor]:
    """An error or a signal stops its workers at once, where `shutdown` would wait for them."""
    listener, stop = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(job, listener))
    with listener, stop, pool:
        try:
            yield pool
        except BaseException:
            stop.send(None)
            raise


def _start_worker(job: Job, listener: connection.Connection) -> None:
    global _job
    _job = job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A broken pool ends its workers with this.
    gc.freeze()  # Looking through what it shares with its parent would copy that memory.
    Thread(target=_exit_with_the_run, args=(listener,), daemon=True).start()


def _exit_with_the_run(listener: connection.Connection) -> None:
    if parent := multiprocessing.parent_process():
        connection.wait([listener, parent.sentinel])
        os._exit(1)


def _work(task: Task) -> TaskResult:
    return run_task(_job, task)
