"""Trains resources/profiles/transformer.* on the train parts, and calibrates it on dev.

Each finished step waits in build/transformer/, so an interrupted run goes on where it stopped.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from impar.files.output import open_output
from impar.neural.checkpoint import Networks, checkpoint_bytes, read_checkpoint
from impar.neural.model import digest_of
from impar.profiles import Profile, load_profile
from impar.resources import RESOURCES
from impar.training.fitting import save
from scripts.build.transformer import coreference, fillers, roles, status
from scripts.build.transformer.run import ENCODER, FOLDER, TrainingRun
from scripts.cache import code_digest, digest_of_files
from scripts.figures import CHECKOUT
from scripts.training_sets import SETS


class _Step(NamedTuple):
    train: Callable[[TrainingRun], Networks]
    tasks: tuple[str, ...]  # the networks that it gives
    stages: tuple[str, ...] = ()  # those that then work


# Each step may use the stages of those before it.
_STEPS = {
    "roles": _Step(roles.train, ("senses", "roles"), ("neural-roles",)),
    "coreference": _Step(coreference.train, ("coreference",), ("neural-coreference",)),
    "status": _Step(
        status.train,
        ("status", "event coreference"),
        ("neural-status", "neural-event-coreference"),
    ),
    "fillers": _Step(fillers.train, ("fillers", "pruner")),
}


def main() -> None:
    arguments = _arguments()
    run, output = TrainingRun(arguments.data, arguments.without), arguments.output
    kept = _networks_of(output) if arguments.steps else {}
    for name, step in _STEPS.items():
        if name in (arguments.steps or _STEPS):
            run.networks |= _result(name, run)
        else:
            run.networks |= {task: kept[task] for task in step.tasks}
        run.stages += step.stages
    fitted_on = frozenset(name for each in run.sets(SETS) for name in each.frames.documents)
    profile = Profile(fillers.calibrated_resolver(run), tuple(run.stages), run.model, fitted_on)
    earlier = set(output.parent.glob(f"{output.stem}.*safetensors"))
    with open_output(output) as stream:
        save(profile, stream, output)
    for path in earlier:
        if path.name not in output.read_text("utf-8"):
            path.unlink()


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of corpora")
    parser.add_argument("--without", nargs="+", choices=SETS, default=[], help="sets to leave out")
    parser.add_argument(
        "--steps", nargs="+", choices=_STEPS, help="keep the output's other networks"
    )
    parser.add_argument(
        "-o", "--output", type=Path, default=RESOURCES / "profiles/transformer.yaml"
    )
    return parser.parse_args()


def _networks_of(path: Path) -> Networks:
    model = load_profile(path).model
    if model is None or model.encoder != ENCODER:
        raise SystemExit(f"{path} has no networks for this encoder; leave out --steps")
    return model.networks


def _result(name: str, run: TrainingRun) -> Networks:
    """Other code, labels, texts or earlier networks get another file."""
    sources = digest_of_files([CHECKOUT / "scripts", CHECKOUT / "benchmark", run.data])
    key = repr((code_digest(), sources, sorted(run.without))).encode()
    path = FOLDER / f"{name}-{digest_of(key + checkpoint_bytes(run.networks))[:16]}.safetensors"
    if not path.exists():
        print(f"training {name}", file=sys.stderr)
        networks = _STEPS[name].train(run)
        with open_output(path) as stream:
            stream.buffer.write(checkpoint_bytes(networks))
    return read_checkpoint(path.read_bytes())


if __name__ == "__main__":
    main()
