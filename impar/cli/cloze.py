"""`impar cloze`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from impar.cli import options
from impar.cli.diagnostics import conclude, say, warn
from impar.cli.events import Corpus, preset_option, set_option
from impar.files.output import open_output, starts_like

if TYPE_CHECKING:
    from impar.readers import ReadOptions
    from impar.resolvers.eventcomp.script import Script
    from impar.resolvers.eventcomp.studies import Variant

_IS_RESULT = starts_like(
    r"[a-z ]+ (cases|training events) +accuracy\n"
    r'|\{\n  "(model|study)": .*\n  "(accuracy|models)": '
)
_EXAMPLES = """\b
Examples:
  impar cloze dev.conllu --model mostfreq
  impar cloze ontonotes/test/ --model model.npz --json
  impar cloze dev.conllu --study ablation --train train.conllu
"""


@click.command("cloze", epilog=_EXAMPLES)
@options.sources_argument
@click.option(
    "--model",
    default="eventcomp",
    show_default=True,
    metavar="NAME|FILE",
    help="random, mostfreq, word2vec, eventcomp, or a file that 'impar events train' wrote.",
)
@click.option(
    "--study",
    type=click.Choice(["ablation", "curve"]),
    help="Train and score a series of models: by salience features, or by training size.",
)
@click.option(
    "--train", multiple=True, metavar="INPUT", help="What a study trains on. May be repeated."
)
@preset_option
@set_option
@options.seed_option
@options.output_option
@options.force_option
@options.json_option
@options.reading_options
@options.quiet_option
def command(
    sources: tuple[str, ...],
    model: str,
    study: str | None,
    train: tuple[str, ...],
    preset: str,
    changes: tuple[str, ...],
    seed: int,
    output: str | None,
    force: bool,
    as_json: bool,
    read_options: "ReadOptions",
    quiet: bool,
) -> None:
    """Score a model on the argument cloze task.

    Each argument of each verb is removed in turn, and the model must say which of the document's
    entities it was. INPUT should have coreference, as OntoNotes, LitBank and CorefUD files do.
    """
    from impar.report import Report
    from impar.resolvers.eventcomp import cloze, cloze_report
    from impar.resolvers.eventcomp.settings import load_settings, parse_changes
    from impar.resolvers.eventcomp.studies import STUDIES

    _check_options(study, train)
    report = Report(warn)
    corpus, training = (Corpus(names, read_options, report) for names in (sources, train))
    side = (model, read_options.tags, read_options.words)
    inputs = [*corpus.files, *training.files, *side]
    with open_output(output, inputs, None if force else _IS_RESULT) as stream:
        result: dict[str, Any]
        if study:
            variants = STUDIES[study](load_settings(preset, parse_changes(changes)))
            models = dict(_run_study(variants, training, _checked(corpus), seed, quiet))
            result, render = {"study": study, "models": models}, cloze_report.study_text
        else:
            scored = cloze.run_cloze(_checked(corpus), cloze.load_scorer(model))
            result, render = {"model": model, **cloze_report.record(scored)}, cloze_report.text
        print(json.dumps(result, indent=2) if as_json else render(result), file=stream)
    conclude(report, quiet)


def _check_options(study: str | None, train: Sequence[str]) -> None:
    context = click.get_current_context()
    given = {
        n for n in context.params if context.get_parameter_source(n) != ParameterSource.DEFAULT
    }
    if study and "model" in given:
        raise click.UsageError("--study trains its own models, so it takes no --model")
    if study and not train:
        raise click.UsageError("--study needs a corpus to train on, as in: --train train.conllu")
    if not study and given & {"train", "preset", "changes"}:
        raise click.UsageError("--train, --preset and --set need --study")


def _checked(scripts: Iterable["Script"]) -> Iterator["Script"]:
    has_warned = False
    for script in scripts:
        if not (script.has_coreference or has_warned):
            warn(f"{script.name} has no coreference, so its answers are only impar's own guesses")
            has_warned = True
        yield script


def _run_study(
    variants: Iterable["Variant"],
    training: Iterable["Script"],
    test: Iterable["Script"],
    seed: int,
    quiet: bool,
) -> Iterator[tuple[str, dict[str, Any]]]:
    from impar.resolvers.eventcomp import cloze, cloze_report, require_training
    from impar.resolvers.eventcomp.spool import spooled

    require_training()
    from impar.resolvers.eventcomp.training import train_model

    with spooled(test) as questions, spooled(training) as corpus:
        for variant in variants:
            if not quiet:
                say(f"training the model '{variant.name}'")
            model = train_model(variant.select(corpus), variant.settings, seed, quiet=quiet)
            events = sum(len(script.events) for script in variant.select(corpus))
            scored = cloze_report.record(cloze.run_cloze(questions, model.coherence))
            yield variant.name, {"training_events": events, **scored}
