"""`impar.resolve` for the strings and spaCy Docs that a program holds."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypedDict, Unpack

from impar.api.files import Resolution, resolve
from impar.choices import InputFormat, Markup, OutputFormat, PredicateKind
from impar.documents import Inventory
from impar.errors import ImparError
from impar.files.inputs import SideFiles, is_folder
from impar.files.output import open_output
from impar.pipeline.job import Job
from impar.pipeline.texts import TextInput, check_texts, text_sources
from impar.profiles import DEFAULT_PROFILE, ProfileFile
from impar.records import Detail, ResolvedSentence
from impar.report import Report


class TextSettings(TypedDict, total=False):
    """The keywords of `resolve` that apply to texts."""

    profile: str | os.PathLike[str]
    device: str | None
    encoder: str | os.PathLike[str] | None
    min_confidence: float | None
    predicates: PredicateKind
    lemmas: str | Iterable[str]
    events: str | Iterable[str]
    statuses: str | Iterable[str]
    input_format: InputFormat | None
    markup: Markup | None
    inventory: Inventory
    spacy_model: str
    on_warning: Callable[[str], None]


def resolve_text(texts: TextInput, **settings: Unpack[TextSettings]) -> Resolution:
    """The events of a string or a spaCy Doc, or of many: a list, a mapping or (id, text) pairs.

    Texts are taken one at a time, as results are asked for. Models are loaded once for all calls.
    """
    check_texts(texts)
    for name in settings.keys() - TextSettings.__annotations__.keys():
        remedy = f"choose from {', '.join(TextSettings.__annotations__)}"
        raise ImparError(f"resolve_text has no setting {name!r}", remedy)
    return TextResolution(
        texts, job_for_texts(**settings), settings.get("on_warning", warnings.warn)
    )


def job_for_texts(on_warning: Callable[[str], None] = warnings.warn, **settings: Any) -> Job:
    """The job for some keywords of `resolve`. Equal calls share one, and its loaded profile."""
    settings["input_format"] = settings.get("input_format") or "text"
    frozen = frozenset(
        (
            name,
            tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else value,
        )
        for name, value in settings.items()
    )
    job, messages = _job(
        ProfileFile.find(os.fspath(settings.get("profile", DEFAULT_PROFILE))), frozen
    )
    for message in messages:
        on_warning(message)
    return job


@lru_cache(maxsize=8)
def _job(profile: ProfileFile, settings: frozenset[tuple[str, Any]]) -> tuple[Job, list[str]]:
    """`profile` is only part of the key, so that an edited file is read again."""
    messages: list[str] = []
    return resolve((), **dict(settings), on_warning=messages.append)._job, messages


class TextResolution(Resolution):
    """What `resolve_text` returns. `dates` has the day on which a text was written, by its id."""

    def __init__(
        self,
        texts: TextInput,
        job: Job,
        warn: Callable[[str], None],
        dates: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__([], job, SideFiles(), warn)
        self._texts = texts
        self._dates = dates or {}
        self._is_spent = False

    def write(
        self,
        output: str | os.PathLike[str] | None = None,
        *,
        format: OutputFormat | None = None,
        jobs: int = 1,
        scheduler: str | None = None,
        resume: bool = False,
        force: bool = False,
        progress: bool = False,
    ) -> Report:
        """Write to a file or stdout."""
        path = "-" if output is None else os.fspath(output)
        if jobs != 1 or scheduler or resume or is_folder(path) or path.endswith(("/", os.sep)):
            raise ImparError(
                "texts are resolved in this process, into one file",
                "for folders, jobs, scheduler and resume, save them and use impar.resolve",
            )
        format = self._job.choose_format(path, format, self._warn)
        report, writer = Report(self._warn), self._job.writer(format, joins_files=False)
        profile = self._job.profile_file
        inputs = [profile.name] if profile.content else []
        with open_output(path, inputs, None if force else self._job.is_earlier_output) as stream:
            writer.write(self._documents(report, writer.detail), stream)
        return self._conclude(report)

    def _documents(
        self, report: Report, detail: Detail
    ) -> Iterator[tuple[str, Iterator[ResolvedSentence]]]:
        if self._is_spent:
            raise ImparError("an iterator of texts can be read only once", "give a list")
        self._is_spent = isinstance(self._texts, Iterator)
        # One run for each text, as a run keeps its sources to the end.
        for source in text_sources(self._texts, self._warn):
            dated = replace(source, date=self._dates.get(source.name, ""))
            yield from self._job.resolve([dated], report, detail)
