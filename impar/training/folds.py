"""How a profile does, once fitted, on labels that it has not seen."""

from collections import Counter
from collections.abc import Callable, Iterable

from impar.annotations.gold import Gold, Position, Prediction
from impar.evaluation.predictions import predictions_for
from impar.evaluation.scoring import Score
from impar.profiles import Profile
from impar.resolvers.protocol import Request
from impar.training import Texts
from impar.training.fitting import fit

Fold = frozenset[Position]


def splits_documents(gold: Gold, count: int) -> bool:
    """Whether the documents are too few for each fold to have its own."""
    return len(gold.documents) < count


def make_folds(gold: Gold, count: int) -> list[Fold]:
    """The targets in parts of like size: whole documents if they suffice, else runs of text."""
    targets = sorted(gold.targets)
    folds: list[set[Position]] = [set() for _ in range(count)]
    if splits_documents(gold, count):
        for rank, target in enumerate(targets):
            folds[rank * count // len(targets)].add(target)
    else:
        for name, _ in Counter(target[0] for target in targets).most_common():
            min(folds, key=len).update(target for target in targets if target[0] == name)
    return [frozenset(fold) for fold in folds if fold]


def cross_validate(texts: Texts, gold: Gold, base: Profile, folds: Iterable[Fold]) -> Score:
    """Each fold is predicted by `base` as fitted on the rest."""
    predictions: list[Prediction] = []
    for fold in folds:
        fitted = fit(base, texts, gold.where(_outside(fold)))
        found = predict(texts, {target[0] for target in fold}, gold, fitted)
        predictions += (each for each in found if each.slot[:3] in fold)
    return Score(predictions, gold, "open", "dice")


def predict(texts: Texts, names: Iterable[str], gold: Gold, profile: Profile) -> list[Prediction]:
    """The profile's predictions in these documents, at its own threshold."""
    return [
        found
        for name in sorted(names)
        for found in predictions_for(gold, name, profile.resolve(texts[name], Request(name)))
    ]


def _outside(fold: Fold) -> Callable[[Position], bool]:
    return lambda target: target not in fold
