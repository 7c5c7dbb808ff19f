"""Measures the argument cloze task on GUM dev, for docs/events.md. It trains ten models."""

import random
from collections.abc import Sequence
from dataclasses import replace
from statistics import quantiles

from impar.readers import read_documents
from impar.resolvers.eventcomp.cloze import BREAKDOWNS, ClozeResult, Scorer, load_scorer, run_cloze
from impar.resolvers.eventcomp.extraction import read_scripts
from impar.resolvers.eventcomp.model import SHIPPED_PATH
from impar.resolvers.eventcomp.queries import ClozeQuery
from impar.resolvers.eventcomp.script import Script
from impar.resolvers.eventcomp.settings import Settings, load_settings
from impar.training.eventcomp.studies import Variant, ablation, curve
from impar.training.eventcomp.trainer import train_model
from scripts.build.eventcomp import PRESET, training_scripts
from scripts.corpora import Corpora
from scripts.figures import publish, table

_PAGE = "docs/events.md"
# Cheng & Erk's Tables 3 and 5 (EventComp-40M with salience).
_PUBLISHED = {
    "random": (8.29, 2.71),
    "mostfreq": (22.76, 17.23),
    "word2vec": (38.40, 21.49),
    "eventcomp": (47.75, 27.87),
}
_RESAMPLES = 2000


def _latest_holder(query: ClozeQuery) -> list[float]:
    """A baseline of ours: the entity that last held the same position of any event."""
    held = {event.arguments[query.position]: n for n, event in enumerate(query.before)}
    return [held.get(candidate, -1) for candidate in query.candidates]


def _lead_interval(dev: Sequence[Script], model: Scorer, baseline: Scorer) -> tuple[float, float]:
    """The 95% interval of a lead in accuracy, by resampling documents."""
    tallies = [[run_cloze([script], s).overall for s in (model, baseline)] for script in dev]
    rng, leads = random.Random(0), []
    for _ in range(_RESAMPLES):
        sample = rng.choices(tallies, k=len(tallies))
        gain = sum(ours.correct - theirs.correct for ours, theirs in sample)
        leads.append(100 * gain / sum(ours.cases for ours, _ in sample))
    low, *_, high = quantiles(leads, n=40)
    return low, high


def _publish_accuracy(dev: Sequence[Script], results: dict[str, ClozeResult]) -> None:
    rows: list[Sequence[object]] = [
        (f"`{name}`", result.overall.accuracy, *_PUBLISHED[name])
        for name, result in results.items()
    ]
    latest = run_cloze(dev, _latest_holder).overall.accuracy
    rows.insert(-1, ("the last entity in the same position", latest, "", ""))
    ours = results["eventcomp"]
    low, high = _lead_interval(dev, load_scorer("eventcomp"), load_scorer("mostfreq"))
    lead = ours.overall.accuracy - results["mostfreq"].overall.accuracy
    note = (
        f"GUM dev has {ours.documents} documents and {ours.overall.cases:,} cases, with"
        f" {ours.candidates / ours.overall.cases:.1f} candidates on average.\n`eventcomp` leads"
        f" `mostfreq` by {lead:.1f} points (95% interval over documents: {low:.1f} to {high:.1f})."
    )
    header = ("Model", "GUM dev", "Paper, ON-Short", "Paper, ON-Long")
    publish(_PAGE, "cloze", f"{table(header, rows)}\n\n{note}")


def _print_breakdowns(results: dict[str, ClozeResult]) -> None:
    rows = []
    for name, groups in BREAKDOWNS.items():
        for group in groups:
            tallies = [result.breakdowns[name][group] for result in results.values()]
            label = f"{name.replace('_', ' ')}: {group}"
            rows.append((label, tallies[0].cases, *(tally.accuracy for tally in tallies)))
    print(table(("Cases", "Number", *results), rows), end="\n\n")


def _additions(settings: Settings) -> list[Variant]:
    """From the paper's method, at our sizes, to the preset."""
    plain = replace(settings, identity=False, distance=False)
    triples = replace(
        plain, contexts=1, rivals=1, samples=16, loss="binary", context_window=None, batch_size=512
    )
    return [
        Variant("the paper's triples and features", triples),
        Variant("+ best of the nearby events, several rivals, softmax", plain),
        Variant("+ identity and distance features (the preset)", settings),
    ]


class _Trainer:
    """Trains each variant once, and scores it."""

    def __init__(self, train: Sequence[Script], dev: Sequence[Script]) -> None:
        self._train, self._dev = train, dev
        self._results: dict[object, ClozeResult] = {}

    def result(self, variant: Variant) -> ClozeResult:
        key = (variant.settings, variant.fraction)
        if key not in self._results:
            model = train_model(variant.select(self._train), variant.settings)
            self._results[key] = run_cloze(self._dev, model.coherence)
        return self._results[key]

    def accuracy(self, variant: Variant) -> float:
        return self.result(variant).overall.accuracy


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    train, dev = (
        list(read_scripts(read_documents(corpora.folder / f"gum/{part}.conllu.gz")))
        for part in ("train", "dev")
    )
    results = {name: run_cloze(dev, load_scorer(name)) for name in _PUBLISHED}
    _publish_accuracy(dev, results)

    settings, trainer = load_settings(PRESET), _Trainer(train, dev)
    variants = ablation(settings)
    _print_breakdowns(results | {"no salience": trainer.result(variants[0])})
    rows: list[Sequence[object]] = [(v.name, trainer.accuracy(v)) for v in variants]
    print(table(("Salience features", "GUM dev"), rows), end="\n\n")

    rows = [(variant.name, trainer.accuracy(variant)) for variant in _additions(settings)]
    print(table(("Training", "GUM dev"), rows), end="\n\n")

    rows = []
    for variant in curve(settings):
        events = sum(len(script.events) for script in variant.select(train))
        name = "GUM train" if variant.fraction == 1 else f"{variant.fraction} of GUM train"
        rows.append((name, f"{events:,}", trainer.accuracy(variant)))
    events = sum(len(script.events) for script in training_scripts(corpora))
    shipped = f"GUM and EWT train (the shipped model, {SHIPPED_PATH.stat().st_size / 1e6:.1f} MB)"
    rows.append((shipped, f"{events:,}", results["eventcomp"].overall.accuracy))
    print(table(("Trained on", "Events", "GUM dev"), rows), end="\n\n")


if __name__ == "__main__":
    main()
