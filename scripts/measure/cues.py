"""Measures what each group of cues adds to the default profile, by refitting without it."""

from collections.abc import Iterator

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from impar.profiles.ranker.fitting.examples import Example, collect
from impar.profiles.ranker.fitting.regression import Regression
from impar.profiles.ranker.fitting.training import training_examples, with_cues, without_rare_cues
from impar.profiles.ranker.profile import RankerProfile
from scripts.corpora import Corpora
from scripts.figures import publish, table
from scripts.folds import Labelled, fold_profiles

_GROUPS = {
    "nothing": (),
    "the lexicon's view of the role": ("role", "rate", "meaning"),
    "people's judgements of the role": ("human",),
    "the predicate's context": ("context",),
    "single words and rolesets": ("lexical", "word"),
    "explicit defaults": ("default",),
    "carried defaults": ("carried",),
    "related predicates": ("related",),
    "roles held before": ("history",),
    "entity salience": ("entity",),
    "distance, syntax and form": ("distance", "syntax", "form"),
    "paths and links": ("path", "link"),
    "preferences and kinds": ("preference", "kind"),
    "speakers": ("speaker",),
}


def main() -> None:
    labelled = Labelled(Corpora.from_command_line(__doc__))
    # For each row: the credit and attempts above the threshold, and the credit at any confidence.
    counts = np.zeros((len(_GROUPS), 3))
    for fold, profile in enumerate(fold_profiles()):
        fitted, held_out = labelled.split(fold)
        seen = training_examples(fitted, labelled.gold, RankerProfile())
        unseen = list(collect(held_out, labelled.gold, profile))
        counts += list(_fold_counts(without_rare_cues(seen, RankerProfile()), unseen, profile))
    filled = len(labelled.gold.slots)
    scores = np.c_[200 * counts[:, 0] / (counts[:, 1] + filled), 100 * counts[:, 2] / filled]
    rows = [("nothing", *scores[0].tolist())] + [
        (name, *(f"{change:+.1f}" for change in row - scores[0]))
        for name, row in zip(_GROUPS, scores, strict=True)
        if _GROUPS[name]
    ]
    header = ("Left out", "Open F1", "Recall at confidence 0")
    publish("docs/default-profile.md", "cues", table(header, rows))


def _fold_counts(
    seen: list[Example], unseen: list[Example], profile: RankerProfile
) -> Iterator[tuple[float, float, float]]:
    is_seen = np.arange(len(seen) + len(unseen)) < len(seen)
    for groups in _GROUPS.values():
        regression = Regression(_without(groups, seen + unseen), RankerProfile())
        with threadpool_limits(1):
            log_odds, credits = regression.predict_choice(regression.fit_choice(is_seen))
        confidences = expit(profile.calibration.slope * log_odds + profile.calibration.intercept)
        attempted = ~is_seen & (confidences >= profile.min_confidence)
        yield credits[attempted].sum(), attempted.sum(), credits[~is_seen].sum()


def _without(groups: tuple[str, ...], examples: list[Example]) -> list[Example]:
    return [with_cues(e, lambda cue: cue.partition(":")[0] not in groups) for e in examples]


if __name__ == "__main__":
    main()
