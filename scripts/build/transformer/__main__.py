"""Trains resources/profiles/transformer.* on the train parts, and calibrates it on dev.

Finished steps wait in build/transformer/.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.special import logit

from impar.profiles.ranker.fitting.regression import fit_line
from impar.profiles.ranker.parameters import Calibration
from impar.profiles.transformer.checkpoint import checkpoint_bytes
from impar.profiles.transformer.profile import TransformerProfile, digest_of
from impar.resources import RESOURCES
from scripts.build.transformer.workshop import ENCODER, Workshop
from scripts.corpora import Corpora
from scripts.lessons import SETS
from scripts.measure.confidence import attempts
from scripts.measure.runs import corpora_in
from scripts.measure.systems import System

_DEV = ("Wikinews", "GUM", "LitBank")
_THRESHOLD = 0.5  # a filler is reported if it is more likely right than wrong
_FAINTEST = 0.05  # fillers below this are many, and nobody asks for them


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("--without", nargs="+", choices=SETS, default=[], help="sets to leave out")
    parser.add_argument("--members", type=int, default=2, help="networks for each task")
    parser.add_argument(
        "-o", "--output", type=Path, default=RESOURCES / "profiles/transformer.yaml"
    )
    arguments = parser.parse_args()
    workshop = Workshop(Corpora(arguments.data))
    content = checkpoint_bytes(workshop.checkpoint(arguments.members, arguments.without))
    weights = arguments.output.with_suffix(".safetensors")
    weights.write_bytes(content)
    profile = TransformerProfile(
        _THRESHOLD,
        Calibration(),
        ENCODER,
        digest_of(content),
        str(weights),
        workshop.documents(arguments.without),
    )
    with TemporaryDirectory() as scratch:
        raw = Path(scratch, "raw.yaml")
        raw.write_bytes(profile.text(str(weights.absolute())).encode())
        corpora = corpora_in(arguments.data, "dev", None, Path(scratch))
        names = (name for name in _DEV if name.lower() not in arguments.without)
        outcomes = [each for name in names for each in attempts(System(str(raw), 0), corpora[name])]
    profile = replace(profile, calibration=_calibration(outcomes))
    arguments.output.write_bytes(profile.text(weights.name).encode())


def _calibration(outcomes: list[tuple[float, float]]) -> Calibration:
    chances, credits = np.array([each for each in outcomes if each[0] >= _FAINTEST]).T
    return Calibration(*fit_line(logit(chances.clip(max=0.999)), credits, (1, 0)))


if __name__ == "__main__":
    main()
