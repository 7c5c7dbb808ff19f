"""`impar fit`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from impar.cli import options
from impar.cli.diagnostics import conclude, counted, say, warn
from impar.cli.scoring_options import GOLD_HELP, check_stdin, side_files
from impar.errors import ImparError
from impar.files.output import is_channel, open_output

if TYPE_CHECKING:
    from impar.annotations.gold import Gold
    from impar.documents import Inventory
    from impar.evaluation.scoring import Score
    from impar.profiles import Profile
    from impar.readers import ReadOptions
    from impar.training import Texts
    from impar.training.audit import Audit

_EXAMPLES = 3
_CHANCE = 0.05  # a greater p-value leaves a gain in doubt
_EPILOG = """\b
Examples:
  impar fit notes/ --gold review.jsonl -o mine.yaml
  impar fit corpus/ --gold gold.txt --targets targets.txt -o mine.yaml
  impar resolve new.conll --profile mine.yaml
"""


@click.command("fit", epilog=_EPILOG)
@options.sources_argument
@click.option(
    "--gold",
    required=True,
    multiple=True,
    metavar="FILE",
    help=f"{GOLD_HELP} Repeat it to fit on several sets.",
)
@click.option(
    "--targets",
    multiple=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="The predicates that were judged: one file for each --gold in the lines format.",
)
@options.trees_option
@options.profile_option
@options.device_option
@options.encoder_option
@click.option("--from-scratch", is_flag=True, help="Start from no weights, not from --profile's.")
@click.option(
    "--folds",
    type=click.IntRange(0, 20),
    default=4,
    show_default=True,
    metavar="N",
    help="Measure the gain on N parts of the labels, held out in turn. 0 skips that.",
)
@options.input_options
@options.output_option
@click.option("--force", is_flag=True, help="Replace the output if it exists.")
@options.quiet_option
def command(
    sources: tuple[str, ...],
    gold: tuple[str, ...],
    targets: tuple[Path, ...],
    trees: Path | None,
    profile: str,
    device: str | None,
    encoder: str | None,
    from_scratch: bool,
    folds: int,
    read_options: "ReadOptions",
    inventory: "Inventory",
    output: str | None,
    force: bool,
    quiet: bool,
) -> None:
    """Learn a profile from labelled documents.

    Each INPUT is a file, a folder, or - for stdin. The weights of --profile move as far as the
    labels justify. It reports the labels that it cannot use, and the held-out score before and
    after.
    """
    from impar.annotations.files import read_gold_sets
    from impar.annotations.treebank import Treebank
    from impar.pipeline.documents import load_documents
    from impar.profiles import DEFAULT_PROFILE, Profile
    from impar.readers.folders import find_inputs
    from impar.report import Report
    from impar.resolvers.linear.resolver import LinearResolver
    from impar.training.audit import audit, labelled_texts
    from impar.training.fitting import fit, save

    check_stdin(*sources, *gold, *targets)
    if from_scratch and profile != DEFAULT_PROFILE:
        raise click.UsageError("--from-scratch and --profile exclude each other")
    if folds == 1:
        raise click.UsageError("--folds 1 leaves nothing to fit on; give 2 or more, or 0")
    path = None if output in (None, "-") else Path(str(output))
    # The new profile may prove worse than the one that it would replace.
    if path and not force and not is_channel(path) and path.exists() and path.stat().st_size:
        remedy = "choose another output, or give --force to replace it"
        raise ImparError("this file exists already", remedy, str(path))
    before = _load_fittable(profile, device, encoder, path)
    base = Profile(LinearResolver()) if from_scratch else before
    treebank = None if trees is None else Treebank(trees)
    labels = read_gold_sets(gold, targets, treebank)
    report, tell = Report(warn), (lambda _: None) if quiet else say
    side = side_files(*gold, *targets, trees, read_options.tags)
    files = [each.path for each in find_inputs(sources, read_options, report, side.__contains__)]
    with open_output(output, (*files, *side.files)) as stream:
        read = load_documents(files, read_options, inventory, report)
        texts = labelled_texts(read, labels, treebank)
        audited = audit(texts, labels, before)
        _report_labels(labels, audited, tell)
        fitted = fit(base, texts, audited.gold)
        if folds:
            if seen := audited.gold.documents & before.fitted_on:
                tell(
                    f"{profile} has been fitted on {len(seen)} of these documents already, such as "
                    f"{min(seen)}, so it scores higher here than on new text"
                )
            _report_gain(texts, audited, base, folds, tell)
        save(fitted, stream, path)
    conclude(report, quiet)


def _load_fittable(
    name: str, device: str | None, encoder: str | None, path: Path | None
) -> "Profile":
    from impar.profiles import load_profile
    from impar.training.fitting import check_fittable

    profile = load_profile(name, device, encoder)
    check_fittable(profile, name)
    if profile.model and (path is None or is_channel(path)):
        cause = f"a profile fitted from {name!r} keeps its weights in a file beside it"
        raise ImparError(cause, "name a file with -o")
    return profile


def _report_labels(labels: "Gold", audited: "Audit", tell: Callable[[str], None]) -> None:
    from impar.training.audit import EDITED, REVIEW_AGAIN

    tell(
        f"read {counted(len(labels.targets), 'predicate')} in "
        f"{counted(len(labels.documents), 'document')}, with "
        f"{counted(len(labels.slots), 'implicit filler')}"
        + (f"; {len(labels.rejected):,} marked as no predicate" if labels.rejected else "")
    )
    for warning in labels.warnings:
        warn(warning)
    for noun, causes in ("target", audited.unusable_targets), ("filler", audited.unusable_fillers):
        for cause, places in causes.items():
            examples = ", ".join(":".join(map(str, place)) for place in places[:_EXAMPLES])
            more = ", ..." if places[_EXAMPLES:] else ""
            remedy = f"; {REVIEW_AGAIN}" if cause == EDITED else ""
            # Any real set has fillers that are out of reach; a stray target is a fault.
            (warn if noun == "target" else tell)(
                f"cannot use {counted(len(places), noun)} {cause}: {examples}{more}{remedy}"
            )


def _report_gain(
    texts: "Texts", audited: "Audit", base: "Profile", count: int, tell: Callable[[str], None]
) -> None:
    from tqdm import tqdm

    from impar.training.folds import cross_validate, make_folds, splits_documents

    gold, before = audited.gold, audited.score
    folds, is_split = make_folds(gold, count), splits_documents(gold, count)
    try:
        with tqdm(folds, "held out", leave=False, disable=None if tell is say else True) as bar:
            after = cross_validate(texts, gold, base, bar)
    except ImparError as error:
        warn(f"the gain is unknown: with a part held out, {error}")
        return
    parts = "runs of predicates, since the documents are few" if is_split else "sets of documents"
    tell(f"held out in turn: {len(folds)} {parts}")
    tell(f"before: {_rates(before)}")
    tell(f"after:  {_rates(after)}")
    if round(after.f1, 1) <= round(before.f1, 1):
        warn("the new profile is no better on held-out labels; keep the old one, or review more")
    elif not is_split and (p_value := after.p_value(before)) > _CHANCE:
        tell(f"a gain of this size could be chance (p = {p_value:.2f})")


def _rates(score: "Score") -> str:
    return f"P {score.precision:.1f}  R {score.recall:.1f}  F1 {score.f1:.1f}"
