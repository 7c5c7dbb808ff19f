"""Fits resources/profiles/default.yaml on the train parts, and sets its thresholds on dev."""

import argparse
from pathlib import Path

import numpy as np

from impar.profiles.ranker.fitting.training import learn, training_examples
from impar.profiles.ranker.profile import RankerProfile
from impar.resources import RESOURCES
from scripts.lessons import SETS, Lessons, load_lessons


def fit(lessons: Lessons) -> RankerProfile:
    """It starts from no weights, so the result owes nothing to the profile that it replaces."""
    base = RankerProfile()
    examples = training_examples(lessons.texts, lessons.gold, base, lessons.trained)
    weights = np.array([lessons.weights[slot[:3]] for slot in examples.slots])
    return learn(examples, weights, [weights == 0], lessons.gold, base)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("--without", nargs="+", choices=SETS, default=[], help="sets to leave out")
    parser.add_argument("-o", "--output", type=Path, default=RESOURCES / "profiles/default.yaml")
    arguments = parser.parse_args()
    profile = fit(load_lessons(arguments.data, arguments.without))
    arguments.output.write_bytes(profile.text().encode())


if __name__ == "__main__":
    main()
