"""The paper's experiments that train several models: Table 4, and the size of the training set."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from impar.resolvers.eventcomp.cloze import cloze_record, run_cloze
from impar.resolvers.eventcomp.script import Script
from impar.resolvers.eventcomp.settings import SALIENCE_FEATURES, SalienceFeature, Settings
from impar.training.eventcomp.trainer import on_disk, train_model


class Variant(NamedTuple):
    """One model of a study."""

    name: str
    settings: Settings
    fraction: Fraction = Fraction(1)  # of the training documents

    def select(self, scripts: Iterable[Script]) -> Iterator[Script]:
        """Its documents, spread evenly. Those of a smaller fraction are in every larger one."""
        return (s for number, s in enumerate(scripts) if number % self.fraction.denominator == 0)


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
    fractions = (Fraction(1, 8), Fraction(1, 4), Fraction(1, 2), Fraction(1))
    return [
        Variant(f"{s} of the corpus" if s < 1 else "the whole corpus", settings, s)
        for s in fractions
    ]


STUDIES: dict[str, Callable[[Settings], list[Variant]]] = {"ablation": ablation, "curve": curve}


def run_study(
    variants: Iterable[Variant],
    training: Iterable[Script],
    test: Iterable[Script],
    seed: int,
    notify: Callable[[str], None] | None,
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each variant's name and cloze results. Without `notify`, no progress is shown."""
    with on_disk(test) as held_out, on_disk(training) as corpus:
        for variant in variants:
            if notify:
                notify(f"training the model '{variant.name}'")
            model = train_model(variant.select(corpus), variant.settings, seed, quiet=not notify)
            events = sum(len(script.events) for script in variant.select(corpus))
            scored = cloze_record(run_cloze(held_out, model.coherence))
            yield variant.name, {"training_events": events, **scored}
