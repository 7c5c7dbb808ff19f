"""Runs tasks on worker processes.

The standard pools do not fit: when a worker is killed, one hangs and the other fails every task.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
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


def run_on_processes(job: Job, tasks: Sequence[Task], jobs: int) -> Outcomes:
    """Yield each task as it ends. One whose worker dies gets a second try."""
    waiting, retried = deque(tasks), set[Task]()
    workers: dict[object, _Worker] = {}
    try:
        while waiting or workers:
            while waiting and len(workers) < jobs:
                worker = _Worker(job, waiting.popleft())
                workers[worker.connection] = worker
            ready = wait([worker.connection for worker in workers.values()])[0]
            worker = workers[ready]
            task, outcome = worker.task, worker.outcome()
            if outcome and waiting:
                worker.give(waiting.popleft())
            else:
                workers.pop(ready).stop()
            if outcome or task in retried:
                yield task, outcome or Outcome.lost(task)
            else:
                retried.add(task)
                waiting.appendleft(task)
    finally:
        for worker in workers.values():
            worker.stop()


def _serve(job: Job, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            connection.send(run_task(job, connection.recv()))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
