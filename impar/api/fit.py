"""Learns a profile from labelled documents and reports on it, for `impar fit`."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from impar.annotations.files import read_gold_sets
from impar.annotations.gold import Gold
from impar.annotations.treebank import Treebank
from impar.documents import Inventory
from impar.errors import ImparError
from impar.evaluation.scoring import Score
from impar.files.inputs import SideFiles
from impar.files.output import is_channel, open_output
from impar.pipeline.documents import load_documents
from impar.profiles import Profile, load_profile
from impar.readers import ReadOptions
from impar.readers.folders import find_inputs
from impar.report import Report, counted
from impar.resolvers.linear.resolver import LinearResolver
from impar.training import Texts
from impar.training.audit import EDITED, REVIEW_AGAIN, Audit, audit, labelled_texts
from impar.training.fitting import check_fittable, fit, prepared, save
from impar.training.folds import cross_validate, make_folds, splits_documents

_Listener = Callable[[str], None]

_EXAMPLES = 3
_SIGNIFICANCE_LEVEL = 0.05


def fit_profile(
    sources: Sequence[str],
    output: str | None,
    *,
    gold: Sequence[str],
    targets: Sequence[Path],
    trees: Path | None,
    profile: str,
    device: str | None,
    encoder: str | None,
    from_scratch: bool,
    folds: int,
    read_options: ReadOptions,
    inventory: Inventory,
    force: bool,
    warn: _Listener,
    notify: _Listener | None,
) -> Report:
    """Write the fitted profile. `notify` hears of the labels and of the held-out gain."""
    path = None if output in (None, "-") else Path(str(output))
    # The new profile may prove worse than the one that it would replace.
    if path and not force and not is_channel(path) and path.exists() and path.stat().st_size:
        remedy = "choose another output, or give --force to replace it"
        raise ImparError("this file exists already", remedy, str(path))
    before = _load_fittable(profile, device, encoder, path)
    base = Profile(LinearResolver()) if from_scratch else before
    treebank = None if trees is None else Treebank(trees)
    labels = read_gold_sets(gold, targets, treebank)
    report, notify = Report(warn), notify or _ignore
    side = SideFiles(*gold, *targets, trees, read_options.tags)
    files = [each.path for each in find_inputs(sources, read_options, report, side.__contains__)]
    with open_output(output, (*files, *side.files)) as stream:
        read = load_documents(files, read_options, inventory, report)
        texts = labelled_texts(read, labels, treebank)
        audited = audit(texts, labels, before)
        _report_labels(labels, audited, warn, notify)
        fitted = fit(base, texts, audited.gold)
        if folds:
            if seen := audited.gold.documents & before.fitted_on:
                notify(
                    f"{profile} has been fitted on {len(seen)} of these documents already, such as "
                    f"{min(seen)}, so it scores higher here than on new text"
                )
            _report_gain(texts, audited, base, folds, warn, notify)
        save(fitted, stream, path)
    return report


def _ignore(notice: str) -> None:
    pass


def _load_fittable(
    name: str, device: str | None, encoder: str | None, path: Path | None
) -> Profile:
    profile = load_profile(name, device, encoder)
    check_fittable(profile, name)
    if profile.model and (path is None or is_channel(path)):
        cause = f"a profile fitted from {name!r} keeps its weights in a file beside it"
        raise ImparError(cause, "name a file with -o")
    return prepared(profile)


def _report_labels(labels: Gold, audited: Audit, warn: _Listener, notify: _Listener) -> None:
    notify(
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
            (warn if noun == "target" else notify)(
                f"cannot use {counted(len(places), noun)} {cause}: {examples}{more}{remedy}"
            )


def _report_gain(
    texts: Texts, audited: Audit, base: Profile, count: int, warn: _Listener, notify: _Listener
) -> None:
    gold, before = audited.gold, audited.score
    folds, is_split = make_folds(gold, count), splits_documents(gold, count)
    try:
        with tqdm(
            folds, "held out", leave=False, disable=True if notify is _ignore else None
        ) as bar:
            after = cross_validate(texts, gold, base, bar)
    except ImparError as error:
        warn(f"the gain is unknown: with a part held out, {error}")
        return
    parts = "runs of predicates, since the documents are few" if is_split else "sets of documents"
    notify(f"held out in turn: {len(folds)} {parts}")
    notify(f"before: {_rates(before)}")
    notify(f"after:  {_rates(after)}")
    if round(after.f1, 1) <= round(before.f1, 1):
        warn("the new profile is no better on held-out labels; keep the old one, or review more")
    elif not is_split and (p_value := after.p_value(before)) > _SIGNIFICANCE_LEVEL:
        notify(f"a gain of this size could be chance (p = {p_value:.2f})")


def _rates(score: Score) -> str:
    return f"P {score.precision:.1f}  R {score.recall:.1f}  F1 {score.f1:.1f}"
