"""Runs tasks on worker processes.

The standard pools do not fit: when a worker is killed, one hangs and the other fails every task.
"""

import gc
import multiprocessing
import os
import signal
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice
from multiprocessing.connection import Connection, wait
from threading import Thread

from impar.batch.tasks import Outcome, Outcomes, Task, run_task
from impar.pipeline.job import Job


class _Worker:
    """A process that holds one task at a time, so that its death points to one file."""

    def __init__(self, job: Job, task: Task) -> None:
        self.connection, far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(job, far_end), daemon=True)
        with far_end:
            self.process.start()
        self.give(task)

    def give(self, task: Task) -> None:
        self.task = task
        with suppress(OSError):  # A dead worker shows when its outcome is due.
            self.connection.send(task)

    def outcome(self) -> Outcome | None:
        """How the task ended, or None if the worker died."""
        try:
            outcome: Outcome = self.connection.recv()
        except (EOFError, OSError):
            return None
        return outcome

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()


def run_on_processes(job: Job, tasks: Iterable[Task], jobs: int) -> Outcomes:
    """Yield each task as it ends. One whose worker dies gets a second try."""
    waiting, retried = iter(tasks), set[Task]()
    workers: dict[object, _Worker] = {}
    try:
        while True:
            for task in islice(waiting, jobs - len(workers)):
                worker = _Worker(job, task)
                workers[worker.connection] = worker
            if not workers:
                return
            ready = wait([worker.connection for worker in workers.values()])[0]
            worker = workers[ready]
            task, outcome = worker.task, worker.outcome()
            if outcome and (following := next(waiting, None)):
                worker.give(following)
            else:
                workers.pop(ready).stop()
            if outcome or task in retried:
                yield task, outcome or Outcome.lost(task)
            else:
                retried.add(task)
                waiting = chain([task], waiting)
    finally:
        for worker in workers.values():
            worker.stop()


def _serve(job: Job, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    gc.freeze()  # Looking through what it shares with its parent would copy that memory.
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            connection.send(run_task(job, connection.recv()))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
