"""Fits resources/profiles/default.yaml on the train parts, and sets its thresholds on dev."""

import argparse
from pathlib import Path

import numpy as np

from impar.files.output import open_output
from impar.profiles import Profile
from impar.resolvers.linear.resolver import LinearResolver
from impar.resources import RESOURCES
from impar.training.fitting import save
from impar.training.linear.fitting import learn, training_examples
from scripts.training_sets import SETS, TrainingSets, load_training_sets

_STAGES = ("light-roles", "light-coreference", "light-status", "light-event-coreference")


def fit(sets: TrainingSets) -> Profile:
    """It starts from no weights, so the result owes nothing to the profile that it replaces."""
    base = LinearResolver()
    examples = training_examples(sets.texts, sets.gold, base, sets.trained)
    weights = np.array([sets.weights[slot[:3]] for slot in examples.slots])
    resolver = learn(examples, weights, [weights == 0], sets.gold, base)
    return Profile(resolver, _STAGES, fitted_on=sets.trained)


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
