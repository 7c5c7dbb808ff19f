"""Measures what reviewing gains on a new genre: LitBank, for profiles that were fitted without it.

The model's labels stand in for a person's review, of whole documents of the train part.
"""

import argparse
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from impar import ImparError
from impar.annotations.gold import Gold, Markable, Prediction, Slot
from impar.documents import Document
from impar.evaluation import Score
from impar.evaluation.matching import best_match
from impar.profiles import Profile, load_profile
from impar.training import Texts
from impar.training.audit import labelled_texts
from impar.training.fitting import check_fittable, fit
from impar.training.folds import predict
from scripts.figures import publish, table
from scripts.labelled import LabelledSet

SIZES = [100, 300, 1000]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("bases", nargs="+", metavar="NAME=FILE", help="a row, and its profile")
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES, help="predicates reviewed")
    parser.add_argument("--draws", type=int, default=3, help="orders of documents to average")
    parser.add_argument("--publish", action="store_true", help="write docs/accuracy.md")
    arguments = parser.parse_args()
    train, dev = (LabelledSet(arguments.data, "litbank", part) for part in ("train", "dev"))
    rows = []
    for name, _, path in (base.rpartition("=") for base in arguments.bases):
        cells = _gains(_base(path), train, dev, sorted(arguments.sizes), arguments.draws)
        rows.append([f"`{name or Path(path).stem}`", *cells])
    title = f"F1, mean (range) of {arguments.draws}" if arguments.draws > 1 else "F1"
    text = table([title, "0", *(f"{size:,}" for size in sorted(arguments.sizes))], rows)
    if arguments.publish:
        publish("docs/accuracy.md", "adaptation", text)
    else:
        print(text)


def as_reviewed(gold: Gold, shown: Iterable[Prediction]) -> Gold:
    """One mention a role, as on the page: the one shown if it is right, or else the nearest."""
    offers = {prediction.slot: prediction for prediction in shown}
    implicit: dict[Slot, Sequence[Markable]] = {}
    stated: dict[Slot, Sequence[Markable]] = {}
    for slot, mentions in {**gold.slots, **gold.explicit}.items():
        if (offer := offers.get(slot)) and best_match(offer.mention, mentions):
            is_stated, mention = offer.is_explicit, offer.mention
        else:
            is_stated, mention = slot in gold.explicit, min(mentions, key=partial(_distance, slot))
        (stated if is_stated else implicit)[slot] = [mention]
    return replace(gold, slots=implicit, explicit=stated)


def _distance(slot: Slot, mention: Markable) -> tuple[int, int]:
    if mention.sentence == slot[1]:
        return 0, abs(min(mention.heads) - slot[2])
    return abs(slot[1] - mention.sentence), -min(mention.heads)


def _base(path: str) -> Profile:
    profile = load_profile(path)
    check_fittable(profile, path)
    if any(name.startswith("litbank") for name in profile.fitted_on):
        raise SystemExit(f"{path} was fitted on LitBank, which is then no new genre")
    return profile


def _gains(
    base: Profile, train: LabelledSet, dev: LabelledSet, sizes: list[int], draws: int
) -> list[str]:
    held_out = _texts(dev, dev.frames)

    def f1(profile: Profile) -> float:
        return Score(
            predict(held_out, held_out, dev.frames, profile), dev.frames, "open", "dice"
        ).f1

    scores: dict[int, list[float]] = {size: [] for size in sizes}
    for seed in range(draws):
        names = sorted(train.frames.documents)
        Random(seed).shuffle(names)
        order = sorted(train.frames.targets, key=lambda target: (names.index(target[0]), target))
        labels = train.frames.where(set(order[: max(sizes)]).__contains__)
        texts = _texts(train, labels)
        review = as_reviewed(labels, predict(texts, texts, labels, base))
        for size in sizes:
            part = review.where(set(order[:size]).__contains__)
            reviewed = labelled_texts(_documents(texts), part, None)
            scores[size].append(f1(fit(base, reviewed, part)))
    return [f"{f1(base):.1f}", *map(_summary, scores.values())]


def _texts(labelled: LabelledSet, gold: Gold) -> Texts:
    return labelled_texts(labelled.documents(), gold, None)


def _documents(texts: Texts) -> Iterable[Document]:
    return (Document(name, iter(texts[name])) for name in texts)


def _summary(scores: Sequence[float]) -> str:
    spread = f" ({min(scores):.0f}-{max(scores):.0f})" if scores[1:] else ""
    return f"{fmean(scores):.1f}{spread}"


if __name__ == "__main__":
    try:
        main()
    except ImparError as error:
        raise SystemExit(str(error)) from None
