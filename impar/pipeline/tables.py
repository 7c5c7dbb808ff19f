"""The job of `impar table`: the same batches as `impar resolve`, ending in rows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple, get_args

from impar.choices import OutputFormat, TableFormat
from impar.documents import Document, Sentence
from impar.errors import ImparError, check_choice
from impar.files.output import start_of
from impar.pipeline.job import Job
from impar.profiles import Profile
from impar.readers.event_records import EventRecord, SavedDocument, parse_record
from impar.readers.own_output import starts_as_table
from impar.records import Detail, ResolvedSentence
from impar.report import Report
from impar.tables import page
from impar.tables.context import Context
from impar.tables.model import TableModel
from impar.tables.output import as_dict, csv_line
from impar.tables.rows import Row, make_rows
from impar.tables.schema import Schema
from impar.writers import Writer, choose_format
from impar.writers.events import as_record
from impar.writers.jsonl import one_line

_EXTENSIONS = ".csv, .jsonl or .html"


class _SavedEvents(NamedTuple):
    """The layer in which a saved document's records reach the writer."""

    records: Iterable[EventRecord]


@dataclass(frozen=True)
class TableJob(Job):
    """Its `min_confidence` is that of the fillers. The cells' is the model's."""

    schema: Schema = field(kw_only=True)
    model: TableModel = field(kw_only=True)
    row_statuses: tuple[str, ...] = field(kw_only=True)  # those to keep, or none for all

    @property
    def profile(self) -> Profile:
        try:
            return self.profile_file.profile
        except ImparError as error:
            if self.profile_file.name != "transformer":
                raise
            remedy = f"{error.remedy}; or give --profile default, which is faster but less exact"
            raise ImparError(error.cause, remedy) from None

    def rows(self, sentences: Iterable[ResolvedSentence]) -> Iterator[Row]:
        """Those of one document. Fresh events become records, and so give the same rows."""
        records: list[EventRecord] = []
        for resolved in sentences:
            saved = resolved.sentence.get(_SavedEvents)
            records += (
                saved.records if saved else map(parse_record, map(as_record, resolved.events))
            )
        for row in make_rows(Context(records), self.schema, self.model):
            if not self.row_statuses or row.status in self.row_statuses:
                yield row

    def writer(self, output_format: OutputFormat, joins_files: bool) -> Writer:
        header = footer = ""
        if output_format == "csv":
            header = csv_line(self.schema.fields)
        elif output_format == "html":
            header, footer = page.frame(self.schema)
        return Writer("participants", header, partial(self._render, output_format), footer)

    def choose_format(
        self, output: str | None, given: OutputFormat | None, warn: Callable[[str], None]
    ) -> OutputFormat:
        if given is not None:
            check_choice("format", given, get_args(TableFormat))
            return choose_format(output, given, warn)
        suffix = Path(output or "").suffix.lower()
        try:
            chosen = choose_format(output, None, warn)
        except ImparError as error:
            if suffix in ("", ".gz"):
                raise
            raise ImparError(error.cause, f"use {_EXTENSIONS}, or give --format", output) from None
        if chosen in get_args(TableFormat):
            return chosen
        if chosen == "text" or (chosen == "bnb" and suffix != ".xml"):  # The name asks for nothing.
            return "csv"
        remedy = f"use {_EXTENSIONS}, or give --format"
        raise ImparError(
            f"this name is for the {chosen} format, which no table has", remedy, output
        )

    def is_earlier_output(self, file: Path) -> bool:
        """Saved records may have cost hours, so only a table is replaced."""
        return starts_as_table(start_of(file))

    def _render(
        self, output_format: OutputFormat, name: str, sentences: Iterable[ResolvedSentence]
    ) -> Iterator[str]:
        for number, row in enumerate(self.rows(sentences)):
            if output_format == "html":
                yield page.render(row, number, self.schema)
            elif output_format == "csv":
                yield csv_line(as_dict(row, self.schema).values())
            else:
                yield f"{one_line(as_dict(row, self.schema))}\n"

    def _results(
        self, document: Document, detail: Detail, tally: Report
    ) -> Iterator[ResolvedSentence]:
        if not isinstance(document, SavedDocument):
            return super()._results(document, detail, tally)
        if not tally.predicates and document.records[0].status == "":
            tally.warn(
                f"the records of {document.name!r} are an earlier release's, so their rows have no "
                "status and may tell of events that did not happen; resolve the texts again"
            )
        tally.predicates += len(document.records)
        tally.fillers += sum(a.implicit for record in document.records for a in record.arguments)
        return iter([ResolvedSentence(Sentence(0, ()).add(_SavedEvents(document.records)), [], [])])
