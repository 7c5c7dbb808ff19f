"""Fits resources/profiles/default.yaml on the train parts, and sets its thresholds on dev."""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from impar.files.output import open_output
from impar.profiles import Profile
from impar.resolvers.linear.resolver import LinearResolver
from impar.resources import RESOURCES
from impar.training.calibration import filler_outcomes
from impar.training.fitting import save
from impar.training.linear.fitting import learn, precision_threshold, training_examples
from scripts.corpora import read_table
from scripts.training_sets import SETS, TrainingSets, load_training_sets

_STAGES = ("light-roles", "light-coreference", "light-status", "light-event-coreference")


def fit(sets: TrainingSets) -> Profile:
    """It starts from no weights, so the result owes nothing to the profile that it replaces."""
    base = LinearResolver()
    examples = training_examples(sets.texts, sets.gold, base, sets.trained)
    weights = np.array([sets.weights[slot[:3]] for slot in examples.slots])
    resolver = learn(examples, weights, [weights == 0], sets.gold, base)
    # Both save time, and cost no F1 on the dev parts.
    resolver = replace(resolver, carry_confidence=0.5, max_over_pruner=2.0)
    profile = Profile(resolver, _STAGES, fitted_on=sets.trained)
    # The threshold is set on what a whole run reports.
    dev = {row["document"] for row in read_table("splits.tsv") if _sets_threshold(row)}
    threshold = precision_threshold(
        *np.array(filler_outcomes(profile, sets.texts, sets.gold.only(dev))).T
    )
    return replace(profile, resolver=replace(resolver, min_confidence=threshold))


def _sets_threshold(row: dict[str, str]) -> bool:
    return row["part"] == "dev" and row["corpus"] in ("wikinews", "gum", "litbank")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("--without", nargs="+", choices=SETS, default=[], help="sets to leave out")
    parser.add_argument("-o", "--output", type=Path, default=RESOURCES / "profiles/default.yaml")
    arguments = parser.parse_args()
    profile = fit(load_training_sets(arguments.data, arguments.without))
    with open_output(arguments.output) as stream:
        save(profile, stream, arguments.output)


if __name__ == "__main__":
    main()
