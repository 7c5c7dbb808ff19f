"""The work of `impar events extract`, `impar events train` and `impar cloze`."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from impar.files.output import open_output, starts_like
from impar.pipeline.documents import load_documents
from impar.readers import ReadOptions
from impar.readers.folders import find_inputs
from impar.report import Report
from impar.resolvers.eventcomp.cloze import (
    cloze_record,
    cloze_text,
    load_scorer,
    run_cloze,
    study_text,
)
from impar.resolvers.eventcomp.extraction import read_scripts
from impar.resolvers.eventcomp.listing import json_lines, text_lines
from impar.resolvers.eventcomp.script import Script
from impar.resolvers.eventcomp.settings import load_settings, parse_changes
from impar.training.eventcomp import require_training

_IS_LISTING = starts_like(
    r'(# .*\n\n)*(# .*\n(x0 = |e0: \()|\Z)|\{"document": .*, "entities": \[(\]|\{"id": "x0")'
)
_IS_MODEL = starts_like(r'(?s)PK.{,40}model\.json\{"format": "impar event model"')
_IS_RESULT = starts_like(
    r"[a-z ]+ (cases|training events) +accuracy\n"
    r'|\{\n  "(model|study)": .*\n  "(accuracy|models)": '
)


class _ScriptReader:
    """The inputs of a command, read as scripts."""

    def __init__(self, sources: Sequence[str], options: ReadOptions, report: Report) -> None:
        self._files = [each.path for each in find_inputs(sources, options, report)]
        self._options, self._report = options, report
        self.inputs: list[str | Path | None] = [*self._files, options.tags, options.words]

    def __iter__(self) -> Iterator[Script]:
        return read_scripts(load_documents(self._files, self._options, None, self._report))


def extract_events(
    sources: Sequence[str],
    output: str | None,
    *,
    read_options: ReadOptions,
    as_json: bool,
    force: bool,
    warn: Callable[[str], None],
) -> Report:
    """Write each document's entities and events."""
    report = Report(warn)
    corpus = _ScriptReader(sources, read_options, report)
    lines = json_lines if as_json else text_lines
    with open_output(output, corpus.inputs, None if force else _IS_LISTING) as stream:
        stream.writelines(f"{line}\n" for script in corpus for line in lines(script))
    return report


def train_event_model(
    sources: Sequence[str],
    output: str,
    *,
    preset: str,
    changes: Sequence[str],
    seed: int,
    read_options: ReadOptions,
    force: bool,
    warn: Callable[[str], None],
    progress: bool,
) -> Report:
    """Train a model and write its file. `changes` are NAME=VALUE pairs."""
    settings = load_settings(preset, parse_changes(changes))
    require_training()
    report = Report(warn)
    corpus = _ScriptReader(sources, read_options, report)
    # Opened first, so that a path that cannot be written fails before hours of training.
    with open_output(output, corpus.inputs, None if force else _IS_MODEL) as stream:
        from impar.resolvers.eventcomp.model import model_bytes
        from impar.training.eventcomp.trainer import train_model

        model = train_model(corpus, settings, seed, quiet=not progress)
        stream.buffer.write(model_bytes(model))
    if not model.vocabulary.has_words:
        warn(
            f"no word occurs {settings.min_count} times in one role, so the model knows none;"
            " give more text, or lower min_count with --set"
        )
    return report


def cloze(
    sources: Sequence[str],
    output: str | None,
    *,
    model: str,
    study: str | None,
    train: Sequence[str],
    preset: str,
    changes: Sequence[str],
    seed: int,
    read_options: ReadOptions,
    as_json: bool,
    force: bool,
    warn: Callable[[str], None],
    notify: Callable[[str], None] | None,
) -> Report:
    """Write the cloze accuracy of `model`, or of each model that a `study` trains on `train`."""
    report = Report(warn)
    corpus, training = (_ScriptReader(names, read_options, report) for names in (sources, train))
    inputs = [*corpus.inputs, *training.inputs, model]
    with open_output(output, inputs, None if force else _IS_RESULT) as stream:
        scripts = _checking_coreference(corpus, warn)
        result: dict[str, Any]
        if study:
            settings = load_settings(preset, parse_changes(changes))
            require_training()
            from impar.training.eventcomp.studies import STUDIES, run_study

            models = dict(run_study(STUDIES[study](settings), training, scripts, seed, notify))
            result, render = {"study": study, "models": models}, study_text
        else:
            scored = cloze_record(run_cloze(scripts, load_scorer(model)))
            result, render = {"model": model, **scored}, cloze_text
        stream.write(f"{json.dumps(result, indent=2) if as_json else render(result)}\n")
    return report


def _checking_coreference(
    scripts: Iterable[Script], warn: Callable[[str], None]
) -> Iterator[Script]:
    has_warned = False
    for script in scripts:
        if not (script.has_coreference or has_warned):
            warn(f"{script.name} has no coreference, so its answers are only impar's own guesses")
            has_warned = True
        yield script
