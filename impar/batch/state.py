"""Remembers which outputs of a folder are finished, and what they were made from.

The record goes by content and holds no times, so equal runs leave equal bytes here too.
"""

import json
import os
from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from impar.batch.tasks import digest
from impar.choices import OutputFormat
from impar.errors import ImparError
from impar.files.inputs import package_version, spacy_model_folder
from impar.files.output import open_output, open_text
from impar.pipeline.job import Job
from impar.profiles.loading import ProfileFile
from impar.version import __version__

NAME = ".impar-state.jsonl"
VERSION = 1
_NO_FILE = ProfileFile("", None)


class Record(NamedTuple):
    """Digests of an output, and of all that it was made from."""

    source: str
    settings: str
    output: str


class State:
    """The state file of an output folder: a version, then a line for each output."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.path = folder / NAME
        # A line is added before its output is in place, so a file may be what an earlier one says.
        self._records: dict[str, list[Record]] = defaultdict(list)
        self._written: dict[str, set[str]] = defaultdict(set)
        for name, record in self._read():
            self._records[name].append(record)
            self._written[os.path.realpath(folder / name)].add(record.output)

    def wrote(self, path: Path) -> bool:
        """Whether `path` is an output of an earlier run, which nobody has changed since."""
        if not self._written:
            return False
        written = self._written.get(os.path.realpath(path))
        return written is not None and digest(path) in written

    def knows(self, target: Path) -> bool:
        """Whether an earlier run wrote an output of this name, whatever is there now."""
        return self._name(target) in self._records

    def is_finished(self, source: Path, settings: str, target: Path) -> bool:
        """Whether `target` is still what these settings made of this very input."""
        records = self._records.get(self._name(target))
        return records is not None and records[-1] == (digest(source), settings, digest(target))

    def add(self, target: Path, record: Record) -> None:
        """Append one line, which a run that is killed later does not lose."""
        self._records[self._name(target)].append(record)
        with open_text(self.path, "a", self.path) as stream:
            stream.write(self._line(self._name(target)))

    def save(self) -> None:
        """Write the file afresh: in order, and without outdated or broken lines."""
        for name, records in self._records.items():
            if len(records) > 1:
                present = digest(self._folder / name)
                records[:] = ([each for each in records if each.output == present] or records)[-1:]
        with open_output(self.path) as stream:
            stream.write(f"{json.dumps({'version': VERSION})}\n")
            stream.writelines(map(self._line, sorted(self._records)))

    def _name(self, target: Path) -> str:
        return target.relative_to(self._folder).as_posix()

    def _line(self, name: str) -> str:
        return f"{json.dumps({'file': name, **self._records[name][-1]._asdict()})}\n"

    def _read(self) -> list[tuple[str, Record]]:
        if not os.path.isfile(self.path):  # noqa: PTH113 (Path's test raises in a closed folder)
            return []
        first, *entries = map(_parse, self.path.read_bytes().split(b"\n"))
        if first.get("version", VERSION) != VERSION:
            raise ImparError(
                f"this state has version {first['version']}, and impar reads version {VERSION}",
                "upgrade impar, or delete the file to start afresh",
                str(self.path),
            )
        return [
            (str(entry.pop("file")), Record(**{key: str(entry[key]) for key in entry}))
            for entry in entries
            if entry.keys() == {"file", *Record._fields}
        ]


def settings_digest(job: Job, output_format: OutputFormat, side_files: list[Path]) -> str:
    """Changes with anything but the input that can change an output."""
    options = replace(job.read_options, tags=None, words=None, spacy_model="")
    described = (
        __version__,
        output_format,
        # The profile, the models and the side files count by content, wherever they lie.
        job.profile,
        getattr(job.profile, "device", None),
        _parser_identity(job.read_options.spacy_model),
        replace(job, profile_file=_NO_FILE, read_options=options, trees=None),
        [(path.name, digest(path)) for path in side_files],
    )
    return sha256(ascii(described).encode()).hexdigest()


def _parser_identity(model: str) -> object:
    """spaCy's version and the model's content, found without the seconds that loading takes."""
    if (folder := spacy_model_folder(model)) is None:
        return model
    files = sorted(filter(os.path.isfile, folder.rglob("[!.]*")))
    return package_version("spacy"), [
        (path.relative_to(folder).as_posix(), digest(path))
        for path in files
        if path.suffix != ".pyc"
    ]


def _parse(line: bytes) -> dict[str, Any]:
    """A line's object. A line that was cut short only means that one file is done again."""
    try:
        entry = json.loads(line)
    except ValueError:
        return {}
    return entry if isinstance(entry, dict) else {}
