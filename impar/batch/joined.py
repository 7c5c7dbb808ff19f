"""A batch whose results are joined into one stream, in the order of the inputs."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from impar.batch.runner import Batch
from impar.batch.tasks import Outcome, Outcomes, Task
from impar.files.output import is_channel, open_output
from impar.files.sources import PathSource
from impar.writers import load_writer

_PIECE = 1 << 16  # characters


class _Withheld(Exception):
    """Leaves the block of `open_output`, so that the output does not appear."""


def into_stream(output: str, inputs: Sequence[PathSource], batch: Batch) -> None:
    """Write to a file or to "-". An input that fails is left out whole."""
    batch.check_document_names(inputs)
    is_file = output != "-" and not is_channel(Path(output))
    writer = load_writer(batch.output_format, batch.job.treebank)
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


def _pieces(inputs: Sequence[PathSource], batch: Batch) -> Generator[str, None, None]:
    with TemporaryDirectory(prefix="impar-") as spool:
        tasks = [
            Task(Path(source.path), batch.output_format, Path(spool, str(rank)), None)
            for rank, source in enumerate(inputs)
        ]
        with batch.run(tasks) as outcomes:
            for task, outcome in _in_order(tasks, outcomes):
                batch.note(outcome)
                if not outcome.report.failures:
                    with task.draft.open(encoding="utf-8", newline="") as draft:
                        yield from iter(partial(draft.read, _PIECE), "")
                task.draft.unlink(missing_ok=True)


def _in_order(tasks: Sequence[Task], outcomes: Outcomes) -> Iterator[tuple[Task, Outcome]]:
    waiting, early = deque(tasks), {}
    for task, outcome in outcomes:
        early[task] = outcome
        while waiting and waiting[0] in early:
            due = waiting.popleft()
            yield due, early.pop(due)
