"""Measures the ladder of Cheng & Erk's Table 6, for docs/events.md. It trains two models."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from impar.annotations.gold import Gold
from impar.evaluation import score_fillers
from impar.eventcomp.model_file import model_bytes
from impar.eventcomp.script import Script
from impar.eventcomp.settings import Settings, load_settings
from impar.eventcomp.training import train_model
from impar.profiles.eventcomp.profile import EventsProfile
from impar.profiles.loading import load_profile
from impar.records import Document, Filler
from scripts.build.eventcomp import PRESET, training_scripts
from scripts.build.events_profile import Classifier, Target, fit, scored_targets
from scripts.corpora import WSJ_SETS, Corpora
from scripts.figures import publish, table
from scripts.folds import FOLDS, Labelled, fillers, unseen_profile

_Rung = tuple[str, list[Filler], object]  # a name, its fillers, and the paper's F1 for its like


def _trained(scripts: Sequence[Script], settings: Settings) -> EventsProfile:
    with TemporaryDirectory() as folder:
        path = Path(folder, "model.npz")
        path.write_bytes(model_bytes(train_model(scripts, settings)))
        return EventsProfile(str(path))


def _cross_validated(labelled: Labelled, targets: Sequence[Target]) -> list[Filler]:
    found: list[Filler] = []
    for fold in range(FOLDS):
        seen, unseen = labelled.split(fold)
        classifier = fit((t for t in targets if t.position[0] in seen), labelled.gold.only(seen))
        found += classifier.fillers(t for t in targets if t.position[0] in unseen)
    return found


def _ladder(labelled: Labelled) -> Iterator[_Rung]:
    scripts = list(training_scripts(labelled.corpora))
    multi_argument = replace(load_settings(PRESET), salience=())
    bare = replace(multi_argument, multi_argument=False)
    targets = list(scored_targets(labelled, _trained(scripts, bare)))
    yield "EventComp, bare", list(Classifier(None, 0).fillers(targets)), 14.3
    yield "+ fill / no-fill classifier", _cross_validated(labelled, targets), 23.9
    targets = list(scored_targets(labelled, _trained(scripts, multi_argument)))
    yield "+ multi-argument training", _cross_validated(labelled, targets), 47.0
    targets = list(scored_targets(labelled, EventsProfile()))
    yield "+ salience (`events`)", _cross_validated(labelled, targets), 49.6


def _other_profiles(labelled: Labelled, gold: Gold) -> Iterator[_Rung]:
    paper = load_profile("paper")
    by_paper: list[Filler] = []
    by_default: list[Filler] = []
    for name in sorted(gold.documents):
        text = labelled.texts[name]
        by_paper += fillers(Document(name, iter(text)), paper, None)
        by_default += fillers(Document(name, iter(text)), unseen_profile(name), None)
    yield "`paper`", by_paper, ""
    yield "`default`, for the paper's GCauto", by_default, 44.5


def main() -> None:
    labelled = Labelled(Corpora.from_command_line(__doc__))
    golds = [labelled.sets[name] for name in WSJ_SETS]
    pooled = Gold.merged(golds)
    rows = []
    for name, found, published in (*_other_profiles(labelled, pooled), *_ladder(labelled)):
        score = score_fillers(found, pooled, "open")
        by_set = (score_fillers(found, gold, "open").f1 for gold in golds)
        rows.append((name, score.precision, score.recall, score.f1, *by_set, published))
    header = ("Profile", "P", "R", "F1", *(f"F1 `{name}`" for name in WSJ_SETS), "Paper's F1")
    publish("docs/events.md", "ladder", table(header, rows))


if __name__ == "__main__":
    main()
