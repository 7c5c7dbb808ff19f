"""Measures the paper profile and the scorer, for docs/evaluation.md."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import impar
from impar.annotations.files import read_gold, read_predictions
from impar.annotations.gold import Gold
from impar.annotations.treebank import Treebank
from impar.evaluation.experiments import EXPERIMENTS
from impar.evaluation.trial import Trial
from impar.pipeline.documents import load_documents
from impar.profiles.loading import load_profile
from scripts.corpora import WSJ_SETS, Corpora
from scripts.figures import publish, table

PAGE = "docs/evaluation.md"

# As published by Laparra & Rigau (2013). Tables 3 and 4: the baseline's F1 and ImpAr's, on the
# test set and then on the full set.
_PUBLISHED_PREDICATES = {
    "sale": (36.2, 40.3, 37.3, 43.8),
    "price": (15.4, 53.3, 34.6, 54.7),
    "investor": (9.8, 41.2, 5.1, 27.6),
    "bid": (32.3, 52.0, 23.8, 45.0),
    "plan": (38.5, 40.7, 32.3, 47.0),
    "cost": (34.8, 53.0, 17.8, 46.2),
    "loss": (52.6, 65.8, 54.7, 60.5),
    "loan": (18.2, 22.2, 31.2, 50.6),
    "investment": (0.0, 40.8, 15.5, 35.4),
    "fund": (0.0, 44.4, 15.5, 49.5),
    "Overall": (26.5, 45.8, 28.9, 45.3),
}
# Table 5: F1 on the test set and on the full set.
_PUBLISHED_ABLATIONS = {
    "baseline": (26.5, 28.9),
    "full": (45.8, 45.3),
    "Exp1": (43.6, 44.8),
    "Exp2": (33.2, 34.9),
    "Exp3": (31.9, 31.5),
    "Exp4": (40.1, 34.1),
    "Exp5": (36.5, 32.4),
    "Exp6": (50.9, 49.6),
}
# What the paper concludes from that table, each as a row that scores higher than another.
_PUBLISHED_CLAIMS = {
    "ImpAr beats the baseline": ("full", "baseline"),
    "Damping helps": ("full", "Exp1"),
    "Damping helps where no explicit default applies": ("Exp4", "Exp5"),
    "Guessing by salience helps": ("full", "Exp2"),
    "Defaults help": ("full", "Exp3"),
    "Defaults matter more than salience": ("Exp2", "Exp3"),
    "Heads are easier than spans": ("Exp6", "full"),
}
_PUBLISHED_COHERENCE = (46, 14, 40)

_Measured = dict[str, tuple[Trial, Gold]]


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    measured = {name: _measure(corpora, name) for name in WSJ_SETS}
    publish(PAGE, "predicates", _predicates(*measured["ten"]))
    publish(PAGE, "ablations", _ablations(measured))
    publish(PAGE, "claims", _claims(measured))
    publish(PAGE, "coherence", _coherence(measured))
    publish(PAGE, "distances", _distances(measured))
    with TemporaryDirectory() as scratch:
        with zipfile.ZipFile(corpora.folder / "nltk_data/corpora/treebank.zip") as archive:
            archive.extractall(scratch, (n for n in archive.namelist() if n.endswith(".mrg")))
        publish(PAGE, "formats", _formats(corpora, Path(scratch)))
        publish(PAGE, "heads", _heads(corpora, Path(scratch)))


def _labels(corpora: Corpora, name: str) -> tuple[Path, Path]:
    folder = corpora.folder / "wsj-labels"
    return folder / f"{name}.gold.txt", folder / f"{name}.targets.txt"


def _measure(corpora: Corpora, name: str) -> tuple[Trial, Gold]:
    gold = read_gold(*_labels(corpora, name))
    documents = load_documents(corpora.wsj_files(labelled=True))
    return Trial(documents, gold, load_profile("paper"), ablations=True), gold


def _predicates(trial: Trial, gold: Gold) -> str:
    result = trial.as_dict(gold, "given", "dice", seed=0)
    ours, baseline = (
        {**run["by_predicate"], "Overall": run} for run in (result, result["ablations"]["baseline"])
    )
    header = ["Predicate", "Instances", "Filled", "Baseline F1", "P", "R", "F1"]
    header += ["Table 3: baseline", "Table 3: ImpAr", "Table 4: baseline", "Table 4: ImpAr"]
    rows = [
        [
            *(name, ours[name]["instances"], ours[name]["slots"], baseline[name]["f1"]),
            *(ours[name][key] for key in ("precision", "recall", "f1")),
            *published,
        ]
        for name, published in _PUBLISHED_PREDICATES.items()
    ]
    low, high = result["interval"]
    note = f"The 95% interval of our overall F1 is {low:.1f} to {high:.1f}."
    return f"{table(header, rows)}\n\n{note} Signature: `{result['signature']}`"


def _ablations(measured: _Measured) -> str:
    ten, *others = (trial.ablations(gold, "given") for trial, gold in measured.values())
    header = ["Row", "Setting", "`ten` P", "`ten` R", *(f"`{name}` F1" for name in measured)]
    rows = [
        [
            *(name, experiment.description, ten[name].precision, ten[name].recall),
            *(scores[name].f1 for scores in (ten, *others)),
            *_PUBLISHED_ABLATIONS.get(name, ("", "")),
        ]
        for name, experiment in EXPERIMENTS.items()
    ]
    return table([*header, "Paper, test F1", "Paper, full F1"], rows)


def _claims(measured: _Measured) -> str:
    runs = {name: trial.ablations(gold, "given") for name, (trial, gold) in measured.items()}
    rows = []
    for claim, (better, worse) in _PUBLISHED_CLAIMS.items():
        published = zip(_PUBLISHED_ABLATIONS[better], _PUBLISHED_ABLATIONS[worse], strict=True)
        gaps = {name: scores[better].f1 - scores[worse].f1 for name, scores in runs.items()}
        against = ", ".join(f"`{name}`" for name, gap in gaps.items() if round(gap, 1) <= 0)
        cells = [f"{gap:+.1f}" for gap in (*(a - b for a, b in published), *gaps.values())]
        verdict = f"not on {against}" if against else "yes"
        rows.append([claim, f"{better} - {worse}", *cells, verdict])
    header = ["The paper finds", "Gap in F1", "Paper, test", "Paper, full"]
    return table([*header, *(f"`{name}`" for name in measured), "Same direction"], rows)


def _coherence(measured: _Measured) -> str:
    rows: list[list[object]] = [["Paper", *(f"{share}%" for share in _PUBLISHED_COHERENCE)]]
    for name, (trial, gold) in measured.items():
        shares = trial.coherence(gold)
        rows.append([f"`{name}`", *(f"{shares[k]:.0f}%" for k in ("same", "different", "first"))])
    return table(["Data", "Same filler", "Different filler", "First occurrence"], rows)


def _distances(measured: _Measured) -> str:
    shares = {name: trial.coherence(gold)["distances"] for name, (trial, gold) in measured.items()}
    rows = [[f"`{name}`", *(f"{s:.0f}%" for s in row.values())] for name, row in shares.items()]
    return table(["Sentences back", *shares["ten"]], rows)


def _formats(corpora: Corpora, scratch: Path) -> str:
    lines, targets = _labels(corpora, "ten")
    xml = lines.with_name("ten.bnb.xml")
    rows = [
        [
            name,
            impar.score(path, gold=lines, targets=targets, trees=scratch, protocol="given").f1,
            impar.score(path, gold=xml, trees=scratch, protocol="given").f1,
        ]
        for name, path in _write_predictions(corpora, scratch)
    ]
    return table(["Predictions", "F1 against `ten.gold.txt`", "F1 against `ten.bnb.xml`"], rows)


def _write_predictions(corpora: Corpora, scratch: Path) -> Iterator[tuple[str, Path]]:
    files, targets = corpora.wsj_files(labelled=True), _labels(corpora, "ten")[1]
    impar.resolve(files, profile="paper", targets=targets).write(scratch / "lines", format="lines")
    yield "`lines`", scratch / "lines"
    impar.resolve(files, profile="paper", targets=targets, trees=scratch).write(scratch / "bnb")
    yield "`bnb` with `--trees`", scratch / "bnb"


def _heads(corpora: Corpora, scratch: Path) -> str:
    files, trees = corpora.wsj_files(labelled=True), Treebank(scratch)
    lines, targets = _labels(corpora, "noun")
    gold = read_gold(lines, targets)
    resolution = impar.resolve(files, profile="paper", targets=targets, trees=scratch)
    marked, bare, records = scratch / "marked", scratch / "bare", scratch / "records"
    resolution.write(marked)
    resolution.write(records, format="jsonl")
    bare.write_text(re.sub(r' head="\d+"', "", marked.read_text("utf-8")), "utf-8")
    written, *read = (
        {filler.slot: filler.mention for filler in read_predictions(path, gold, trees)[0]}
        for path in (records, marked, bare)
    )
    pairs = [
        [(mention, back[slot]) for slot, mention in written.items() if slot in back]
        for back in read
    ]
    shares = {
        "The same head": sum(a.heads == b.heads for a, b in pairs[0]),
        "The same head, by the head rules alone": sum(a.heads == b.heads for a, b in pairs[1]),
        "The same span": sum(a.words == b.words for a, b in pairs[0]),
    }
    rows = [[name, f"{100 * count / len(written):.1f}%"] for name, count in shares.items()]
    return table([f"Of {len(written):,} fillers for the targets of `noun`", "Read back"], rows)


if __name__ == "__main__":
    main()
