"""What a confidence is worth: precision against recall, and calibration."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

from impar.evaluation import Score
from impar.evaluation.outcomes import choose_attempts, implicit_attempts, judge
from scripts.figures import table
from scripts.measure.runs import Corpus
from scripts.measure.systems import System, confident

_BANDS = 5
_FEWEST = 20  # attempts, for a rate to be shown
_THRESHOLDS = [step / 50 for step in range(1, 50)]


def calibration(systems: Iterable[System], corpora: Sequence[Corpus]) -> str:
    """For each band of confidence, its mean and the mean credit, in percent."""
    rows = []
    for system in systems:
        bands: list[list[tuple[float, float]]] = [[] for _ in range(_BANDS)]
        for corpus in corpora:
            for confidence, credit in attempts(system.at(0), corpus):
                bands[min(int(confidence * _BANDS), _BANDS - 1)].append((confidence, credit))
        cells = (
            "/".join(f"{100 * fmean(column):.0f}" for column in zip(*band, strict=True))
            if len(band) >= _FEWEST
            else "-"
            for band in bands
        )
        rows.append([f"`{Path(system.name).stem}`", *cells])
    bounds = (f"{band / _BANDS:g}-{(band + 1) / _BANDS:g}" for band in range(_BANDS))
    return table(["Confidence", *bounds], rows)


def plot(systems: Sequence[System], corpora: Mapping[str, Corpus], path: Path) -> None:
    """A curve for each profile, with a dot at its own threshold."""
    figure = Figure(figsize=(10, 3.6), layout="constrained")
    panels = figure.subplots(1, len(corpora), sharey=True, squeeze=False)[0]
    for panel, (title, corpus) in zip(panels, corpora.items(), strict=True):
        for rank, system in enumerate(systems):
            own, colour = system.score(corpus), f"C{rank}"
            panel.plot(own.recall, own.precision, "o", color=colour, label=Path(system.name).stem)
            if system.threshold is not None:
                panel.plot(*zip(*_curve(system, corpus), strict=True), color=colour)
        panel.set(title=title, xlabel="Recall, %", xlim=(0, 70), ylim=(0, 100))
        panel.grid(alpha=0.3)
    panels[0].set_ylabel("Precision, %")
    panels[-1].legend(loc="upper right")
    figure.savefig(path, dpi=110, metadata={"Software": None})


def _curve(system: System, corpus: Corpus) -> list[tuple[float, float]]:
    predictions = [
        each for each in system.at(0).predictions(corpus) if each.slot[:3] in corpus.gold.targets
    ]
    points = []
    for threshold in _THRESHOLDS:
        kept = confident(predictions, threshold)
        if sum(not each.is_explicit for each in kept) >= _FEWEST:
            score = Score(kept, corpus.gold, "open", "dice")
            points.append((score.recall, score.precision))
    return points


def attempts(system: System, corpus: Corpus) -> list[tuple[float, float]]:
    """The confidence and the credit of each filler that the implicit measure counts."""
    gold = corpus.gold
    counted = implicit_attempts(choose_attempts(system.predictions(corpus), gold)[0], gold, "dice")
    return [
        (outcome.prediction.confidence, outcome.counts.credit)
        for outcome in judge(counted, gold.slots, "open", "dice")
        if outcome.prediction and outcome.prediction.confidence is not None
    ]
