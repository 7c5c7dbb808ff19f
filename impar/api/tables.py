"""`impar table` as a function."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack, get_args

from impar.api.files import Resolution, listed_names, resolve
from impar.api.texts import TextResolution
from impar.choices import InputFormat, Markup, Status, TableFormat
from impar.documents import Inventory
from impar.errors import ImparError, check_choice, check_confidence, missing_extra
from impar.files.sources import PathSource
from impar.pipeline.texts import TextInput, check_texts, is_text
from impar.profiles import ProfileFile
from impar.readers import ReadOptions
from impar.readers.event_records import EVENT_RECORDS
from impar.readers.registry import start_reading
from impar.report import Report
from impar.tables.model import MIN_FILLER_CONFIDENCE, bundled_model
from impar.tables.schema import load_schema

if TYPE_CHECKING:
    from impar.pipeline.tables import TableJob

_Path = str | os.PathLike[str]
_PROFILE = "transformer"
_UNUSED_PROFILE = "paper"  # It stands in where nothing is resolved, as it loads at once.
_PACKAGES = ("babel", "dateutil", "text_to_num")
_STATUSES = tuple(status for status in get_args(Status) if status != "generic")


class ReadingSettings(TypedDict, total=False):
    """The keywords of `resolve` that say how input is read."""

    input_format: InputFormat | None
    markup: Markup | None
    encoding: str
    text_field: str
    id_field: str | None
    date_field: str | None
    tags: _Path | None
    words: _Path | None
    add_predicates: bool | None
    inventory: Inventory
    spacy_model: str
    keep_going: bool


def table(
    sources: _Path | Iterable[_Path] | None = None,
    schema: _Path | None = None,
    *,
    texts: "TextInput | None" = None,
    dates: Mapping[Any, object] | None = None,
    profile: _Path | None = None,
    device: str | None = None,
    encoder: _Path | None = None,
    min_confidence: float | None = None,
    statuses: str | Iterable[str] = (),
    on_warning: Callable[[str], None] = warnings.warn,
    **settings: Unpack[ReadingSettings],
) -> "Table":
    """One row for each real event of files, folders or saved records, or else of `texts`.

    The keywords are the options of `impar table`. `texts` is what `resolve_text` takes, and `dates`
    gives the day on which each was written, by its id.
    """
    if not all(map(find_spec, _PACKAGES)):
        raise missing_extra("making a table", "tables")
    from impar.pipeline.tables import TableJob

    _check(sources, schema, texts, dates, settings)
    check_confidence(min_confidence)
    if texts is not None:
        settings["input_format"] = settings.get("input_format") or "text"
    loaded, model = load_schema(os.fspath(schema or "")), bundled_model()
    # `resolve` checks the settings of reading, and knows the files that they name.
    paths = () if sources is None else sources
    reading = resolve(paths, profile=_UNUSED_PROFILE, on_warning=on_warning, **settings)
    for path in (schema, profile):
        if path is not None and Path(path).is_file():
            reading._side_files.add(Path(path))
    base = reading._job
    job = TableJob(
        base.profile_file,
        None,
        base.selection,
        replace(base.read_options, takes_event_records=True),
        base.inventory,
        None,
        schema=loaded,
        model=model if min_confidence is None else replace(model, min_confidence=min_confidence),
        row_statuses=_statuses(statuses),
    )
    folder = None if encoder is None else Path(encoder)
    chosen = _shared(ProfileFile.find(os.fspath(profile or _PROFILE), device, folder))
    if texts is not None:
        job = _with_profile(job, chosen)
        written = {str(key): str(day) for key, day in ({} if dates is None else dates).items()}
        return Table(TextResolution(texts, job, on_warning, written), job)
    files = Resolution(reading._sources, job, reading._side_files, on_warning)
    inputs = files._inputs(Report(lambda _: None))
    if not all(each.is_pipe or _holds_records(each, job.read_options) for each in inputs):
        job = _with_profile(job, chosen)
    elif any(each.is_pipe for each in inputs):
        # A pipe may hold saved records, so the default profile waits until it is needed.
        unloaded = replace(job, profile_file=chosen, min_confidence=MIN_FILLER_CONFIDENCE)
        job = _with_profile(job, chosen) if profile else unloaded
    return Table(Resolution(reading._sources, job, reading._side_files, on_warning), job)


class Table:
    """What `table` returns: rows as dictionaries, ready for `pandas.DataFrame`.

    The input is read anew, as a stream, each time that it is used.
    """

    def __init__(self, resolution: Resolution, job: "TableJob") -> None:
        self._resolution = resolution
        self._job = job

    @property
    def fields(self) -> list[str]:
        """The keys of every row, in order."""
        return self._job.schema.fields

    def __iter__(self) -> Iterator[dict[str, object]]:
        from impar.tables.output import as_dict

        report = Report(self._resolution._warn)
        for _, sentences in self._resolution._documents(report, "participants"):
            for row in self._job.rows(sentences):
                yield as_dict(row, self._job.schema)

    def write(
        self,
        output: _Path | None = None,
        *,
        format: TableFormat | None = None,
        jobs: int = 1,
        scheduler: str | None = None,
        resume: bool = False,
        force: bool = False,
        progress: bool = False,
    ) -> Report:
        """Write to a file, a folder or stdout, as the command does."""
        return self._resolution.write(
            output,
            format=format,
            jobs=jobs,
            scheduler=scheduler,
            resume=resume,
            force=force,
            progress=progress,
        )


def _check(
    sources: object, schema: object, texts: object, dates: object, settings: Mapping[str, object]
) -> None:
    for name in settings.keys() - ReadingSettings.__annotations__.keys():
        raise ImparError(f"table has no setting {name!r}", "docs/tables.md lists its keywords")
    if schema is None:
        raise ImparError("a table needs a schema", 'give one, as in schema="deals"')
    if (sources is None) == (texts is None):
        raise ImparError("a table is made from files or from texts", "give paths, or texts=...")
    if texts is not None:
        check_texts(texts)
    if dates is not None and (texts is None or not hasattr(dates, "items")):
        raise ImparError("dates must map the ids of texts to days", "for files, give date_field")
    named = [sources] if isinstance(sources, str) else sources if isinstance(sources, list) else []
    if named and all(map(is_text, named)):
        cause = f"{' '.join(map(str, named))[:40]!r} is no file, and reads like text"
        raise ImparError(cause, "give it as texts=..., or pipe it to: impar table -")


def _statuses(names: str | Iterable[str]) -> tuple[str, ...]:
    statuses = listed_names(names)
    for name in statuses:
        check_choice("a row's status", name, _STATUSES)
    return statuses


def _with_profile(job: "TableJob", profile: ProfileFile) -> "TableJob":
    """Loads it, so that what would fail for every text fails here, once."""
    job = replace(job, profile_file=profile)
    has_confidences = job.profile.resolver.own_threshold is not None
    return replace(job, min_confidence=MIN_FILLER_CONFIDENCE if has_confidences else None)


@lru_cache(maxsize=4)
def _shared(profile: ProfileFile) -> ProfileFile:
    """Equal calls get the same object, and so its loaded weights."""
    return profile


def _holds_records(source: PathSource, options: ReadOptions) -> bool:
    with suppress(ImparError):
        return start_reading(source, options, lambda _: None)[0] is EVENT_RECORDS
    return True  # It needs no profile either, as it fails in its turn.
