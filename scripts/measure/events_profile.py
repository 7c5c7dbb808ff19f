"""Prints the rows of Cheng & Erk's Table 6, on the WSJ test documents. It trains two models."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from impar.annotations.gold import Gold
from impar.evaluation import score_fillers
from impar.resolvers.eventcomp.model import model_bytes
from impar.resolvers.eventcomp.resolver import EventCompResolver
from impar.resolvers.eventcomp.script import Script
from impar.resolvers.eventcomp.settings import Settings, load_settings
from impar.stages import annotate
from impar.training.eventcomp.trainer import train_model
from scripts.build.eventcomp import PRESET, training_scripts
from scripts.build.events_profile import Classifier, fit, scored_targets
from scripts.corpora import WSJ_SETS, Corpora
from scripts.figures import table
from scripts.labelled import FRAME_SETS, LabelledSet
from scripts.training_sets import load_training_sets

_Row = tuple[str, EventCompResolver, Classifier, float]  # the last is the paper's F1 for its like


def _trained(scripts: Sequence[Script], settings: Settings) -> EventCompResolver:
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.npz")
        path.write_bytes(model_bytes(train_model(scripts, settings)))
        return EventCompResolver(str(path))


def _models(corpora: Corpora) -> Iterator[_Row]:
    """As in the paper, the classifiers learn from text with gold roles."""
    sets = load_training_sets(corpora.folder, without=FRAME_SETS)
    scripts, no_salience = (
        list(training_scripts(corpora)),
        replace(load_settings(PRESET), salience=()),
    )
    plain = _trained(scripts, replace(no_salience, multi_argument=False))
    yield "EventComp alone", plain, Classifier(None, 0), 14.3
    for name, profile, published in (
        ("+ fill / no-fill classifier", plain, 23.9),
        ("+ multi-argument training", _trained(scripts, no_salience), 47.0),
        ("+ salience", EventCompResolver(), 49.6),
    ):
        yield name, profile, fit(sets, profile), published


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    sets = [LabelledSet(corpora.folder, name, "test") for name in WSJ_SETS]
    texts = {
        text.name: list(annotate(text.sentences, EventCompResolver.requires))
        for each in sets
        for text in each.documents()
    }
    pooled = Gold.merged([each.gold for each in sets])
    rows = []
    for name, profile, classifier, published in _models(corpora):
        found = list(classifier.fillers(scored_targets(texts, pooled, profile)))
        score = score_fillers(found, pooled, "open")
        by_set = (score_fillers(found, each.gold, "open").f1 for each in sets)
        rows.append((name, score.precision, score.recall, score.f1, *by_set, published))
    header = ("Model", "P", "R", "F1", *(f"F1 `{name}`" for name in WSJ_SETS), "Paper's F1")
    print(table(header, rows))


if __name__ == "__main__":
    main()
