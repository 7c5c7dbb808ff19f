"""The paper's experiments that train several models: Table 4, and the size of the training set."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from impar.resolvers.eventcomp.script import Script
from impar.resolvers.eventcomp.settings import SALIENCE_FEATURES, SalienceFeature, Settings


class Variant(NamedTuple):
    """One model of a study."""

    name: str
    settings: Settings
    share: Fraction = Fraction(1)  # of the training documents

    def select(self, scripts: Iterable[Script]) -> Iterator[Script]:
        """Its documents, spread evenly. Those of a smaller share are in every larger one."""
        return (s for number, s in enumerate(scripts) if number % self.share.denominator == 0)


def ablation(settings: Settings) -> list[Variant]:
    """No salience features, each of the three left out in turn, and all."""
    choices: dict[str, Iterable[SalienceFeature]] = {
        "no salience": (),
        **{f"without {f}": [g for g in SALIENCE_FEATURES if g != f] for f in SALIENCE_FEATURES},
        "all": SALIENCE_FEATURES,
    }
    return [
        Variant(name, replace(settings, salience=tuple(kept))) for name, kept in choices.items()
    ]


def curve(settings: Settings) -> list[Variant]:
    """From an eighth of the training documents to all."""
    shares = (Fraction(1, 8), Fraction(1, 4), Fraction(1, 2), Fraction(1))
    return [
        Variant(f"{s} of the corpus" if s < 1 else "the whole corpus", settings, s) for s in shares
    ]


STUDIES: dict[str, Callable[[Settings], list[Variant]]] = {"ablation": ablation, "curve": curve}
