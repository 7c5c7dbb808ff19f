"""What every batch does, wherever its results go: check names, hand out tasks, keep the tally."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass

from impar.batch.shards import run_in_shards
from impar.batch.tasks import Task, TaskResult, TaskResults, run_task
from impar.choices import OutputFormat
from impar.errors import ImparError
from impar.files.inputs import DocumentNames
from impar.files.sources import PathSource
from impar.pipeline.job import Job
from impar.readers import document_names
from impar.records import ResolvedSentence
from impar.report import Report

_PATIENCE = 3  # seconds before a single input gets a progress bar


@dataclass
class BatchRun:
    """A job, and the means to run it."""

    job: Job
    output_format: OutputFormat
    report: Report
    jobs: int
    scheduler: str | None
    progress: bool

    def check_document_names(self, inputs: Sequence[PathSource]) -> None:
        """Refuse two inputs that would give a document the same name."""
        if len(inputs) == 1:
            return
        taken = DocumentNames()
        for rank, source in enumerate(inputs):
            names = []
            with suppress(ImparError):  # A bad file fails in its turn, and stops no other.
                names = document_names(source, self.job.read_options)
            for name in names:
                taken.claim(name, source, rank)

    @property
    def is_parallel(self) -> bool:
        return self.jobs > 1 or bool(self.scheduler)

    @property
    def shows_bar(self) -> bool:
        return self.progress and sys.stderr is not None and sys.stderr.isatty()

    def run(self, tasks: Sequence[Task]) -> "closing[TaskResults]":
        """Each task as it ends. Leaving the `with` block stops the workers."""
        if self.is_parallel and tasks:
            results = run_in_shards(self.job, tasks, self._pool)
        else:
            results = self._in_this_process(tasks)
        return closing(_with_bar(results, len(tasks)) if self.shows_bar else results)

    def run_shards(self, tasks: Iterable[Task]) -> "closing[TaskResults]":
        """The same for the shards of a collection, whose number is not known beforehand."""
        results = self._pool(tasks)
        return closing(_with_bar(results, None) if self.shows_bar else results)

    def note(self, result: TaskResult) -> None:
        """Add a file's warnings and counts to the report."""
        for warning in result.warnings:
            self.report.warn(warning)
        self.report.add(result.report)

    def warn_of_failures(self, files: int, consequence: str = "") -> None:
        if failed := len(self.report.failures):
            self.report.warn(f"{failed:,} of {files:,} files failed{consequence}")

    def _pool(self, tasks: Iterable[Task]) -> TaskResults:
        if self.scheduler:
            from impar.batch.cluster import run_on_cluster

            return run_on_cluster(self.job, tasks, self.scheduler, self.report.warn)
        if self.jobs > 1:
            from impar.batch.processes import run_on_processes

            return run_on_processes(self.job, tasks, self.jobs)
        return self._in_this_process(tasks)

    def _in_this_process(self, tasks: Iterable[Task]) -> TaskResults:
        return ((task, run_task(self.job, task)) for task in tasks)


def with_word_bar(
    documents: Iterable[tuple[str, Iterator[ResolvedSentence]]],
) -> Iterator[tuple[str, Iterator[ResolvedSentence]]]:
    """Counts the words of a single input, once it has proved long."""
    from tqdm import tqdm

    with tqdm(unit=" words", unit_scale=True, delay=_PATIENCE, leave=False) as bar:

        def counted(sentences: Iterator[ResolvedSentence]) -> Iterator[ResolvedSentence]:
            for resolved in sentences:
                bar.update(len(resolved.sentence.forms))
                yield resolved

        for name, sentences in documents:
            yield name, counted(sentences)


def _with_bar(results: TaskResults, files: int | None) -> TaskResults:
    """Counts files if their number is known, and else documents."""
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its thread would make it unsafe to fork workers.
    unit = " documents" if files is None else "file"
    with closing(results), tqdm(total=files, unit=unit, leave=False) as bar:
        for task, result in results:
            bar.clear()  # Warnings and results may go to the same terminal.
            yield task, result
            bar.update(result.report.documents if files is None else 1)
            bar.refresh()
