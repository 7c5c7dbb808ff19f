"""What every batch does, wherever its results go: check names, hand out tasks, keep the tally."""

import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from impar.batch.tasks import Outcome, Outcomes, Task, run_task
from impar.choices import OutputFormat
from impar.errors import ImparError
from impar.files.inputs import DocumentNames
from impar.files.sources import PathSource
from impar.pipeline.job import Job
from impar.readers import document_names
from impar.report import Report


@dataclass
class Batch:
    """A job, and the means to run it."""

    job: Job
    output_format: OutputFormat
    report: Report
    jobs: int
    scheduler: str | None
    progress: bool

    def check_document_names(self, inputs: Sequence[PathSource]) -> None:
        """Refuse two inputs that would give a document the same name."""
        taken = DocumentNames()
        for rank, source in enumerate(inputs):
            names = []
            with suppress(ImparError):  # A bad file fails in its turn, and stops no other.
                names = document_names(Path(source.path), self.job.read_options)
            for name in names:
                taken.claim(name, source, rank)

    def run(self, tasks: Sequence[Task]) -> "closing[Outcomes]":
        """Each task as it ends. Leaving the `with` block stops the workers."""
        outcomes = self._start(tasks)
        if self.progress and sys.stderr and sys.stderr.isatty():
            outcomes = _with_bar(outcomes, len(tasks))
        return closing(outcomes)

    def note(self, outcome: Outcome) -> None:
        """Add a file's warnings and counts to the report."""
        for warning in outcome.warnings:
            self.report.warn(warning)
        self.report.add(outcome.report)

    def warn_of_failures(self, files: int, consequence: str = "") -> None:
        if failed := len(self.report.failures):
            self.report.warn(f"{failed:,} of {files:,} files failed{consequence}")

    def _start(self, tasks: Sequence[Task]) -> Outcomes:
        if self.scheduler and tasks:
            from impar.batch.cluster import run_on_cluster

            return run_on_cluster(self.job, tasks, self.scheduler, self.report.warn)
        if self.jobs > 1:
            from impar.batch.processes import run_on_processes

            return run_on_processes(self.job, tasks, self.jobs)
        return ((task, run_task(self.job, task)) for task in tasks)


def _with_bar(outcomes: Outcomes, total: int) -> Outcomes:
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread would make it unsafe to fork workers.
    with closing(outcomes), tqdm(total=total, unit="file", leave=False) as bar:
        for ended in outcomes:
            bar.clear()  # Warnings and results may go to the same terminal.
            yield ended
            bar.update()
            bar.refresh()
