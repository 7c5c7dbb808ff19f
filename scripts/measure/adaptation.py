"""Measures what reviewing gains on a new genre: workplace texts, for profiles that never saw any.

The model's labels stand in for a person's review, of whole documents of the train part.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from impar import ImparError
from impar.annotations.gold import Gold, Markable, Prediction, Slot
from impar.evaluation import Score
from impar.evaluation.matching import best_match
from impar.evaluation.predictions import predictions_for
from impar.profiles import Profile, load_profile
from impar.resolvers.protocol import Request
from impar.training import Texts
from impar.training.fitting import check_fittable, fit, prepared
from scripts.figures import publish, table
from scripts.labelled import LabelledSet

_SIZES = (300, 1000)  # predicates reviewed
_THRESHOLDS = (0.2, 0.5)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("bases", nargs="+", metavar="FILE", help="the profiles to start from")
    parser.add_argument("--part", choices=["dev", "test"], default="dev")
    parser.add_argument("--publish", action="store_true", help="write docs/accuracy.md")
    arguments = parser.parse_args()
    train, held_out = (
        LabelledSet(arguments.data, "workplace", p) for p in ("train", arguments.part)
    )
    rows = [
        [f"`{Path(path).stem}`", *_scores(_base(path, train), train, held_out)]
        for path in arguments.bases
    ]
    title = f"F1 at {' / '.join(map(str, _THRESHOLDS))}"
    text = table([title, "Before", *(f"{size:,} predicates" for size in _SIZES)], rows)
    if arguments.publish:
        publish("docs/accuracy.md", "adaptation", text)
    else:
        print(text)


def as_reviewed(gold: Gold, shown: Iterable[Prediction]) -> Gold:
    """One mention a role, as on the page: the one shown if it is right, or else the nearest."""
    predictions = {prediction.slot: prediction for prediction in shown}
    implicit: dict[Slot, Sequence[Markable]] = {}
    explicit: dict[Slot, Sequence[Markable]] = {}
    for slot, mentions in {**gold.slots, **gold.explicit}.items():
        if (found := predictions.get(slot)) and best_match(found.mention, mentions):
            is_explicit, mention = found.is_explicit, found.mention
        else:
            is_explicit, mention = (
                slot in gold.explicit,
                min(mentions, key=partial(_distance, slot)),
            )
        (explicit if is_explicit else implicit)[slot] = [mention]
    return replace(gold, slots=implicit, explicit=explicit)


def _distance(slot: Slot, mention: Markable) -> tuple[int, int]:
    if mention.sentence == slot[1]:
        return 0, abs(min(mention.heads) - slot[2])
    return abs(slot[1] - mention.sentence), -min(mention.heads)


def _base(path: str, train: LabelledSet) -> Profile:
    profile = load_profile(path)
    check_fittable(profile, path)
    if profile.fitted_on & train.frames.documents:
        raise SystemExit(f"{path} was fitted on workplace texts, which are then no new genre")
    return prepared(profile)


def _scores(base: Profile, train: LabelledSet, held_out: LabelledSet) -> Iterator[str]:
    texts = {d.name: list(d.sentences) for part in (train, held_out) for d in part.documents()}

    def f1(profile: Profile) -> str:
        found = _predict(profile, texts, held_out.frames, min(_THRESHOLDS))
        kept = ([p for p in found if (p.confidence or 1) >= least] for least in _THRESHOLDS)
        return " / ".join(f"{Score(each, held_out.frames, 'open', 'dice').f1:.1f}" for each in kept)

    yield f1(base)
    names = sorted(train.frames.documents)
    Random(0).shuffle(names)
    order = sorted(train.frames.targets, key=lambda target: (names.index(target[0]), target))
    labels = train.frames.where(set(order[: max(_SIZES)]).__contains__)
    review = as_reviewed(labels, _predict(base, texts, labels, None))
    for size in _SIZES:
        yield f1(fit(base, texts, review.where(set(order[:size]).__contains__)))


def _predict(profile: Profile, texts: Texts, gold: Gold, least: float | None) -> list[Prediction]:
    return [
        found
        for name in sorted(gold.documents)
        for found in predictions_for(gold, name, profile.resolve(texts[name], Request(name, least)))
    ]


if __name__ == "__main__":
    try:
        main()
    except ImparError as error:
        raise SystemExit(str(error)) from None
