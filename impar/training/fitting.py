"""Fits any profile that has weights, and writes it out. Each kind loads its libraries late."""

from dataclasses import asdict, replace
from pathlib import Path
from textwrap import indent
from typing import Any, TextIO

import yaml

from impar.annotations.gold import Gold
from impar.errors import ImparError
from impar.files.output import open_output
from impar.neural.model import digest_of
from impar.profiles import Profile
from impar.resolvers.linear.resolver import LinearResolver
from impar.resolvers.neural.resolver import NeuralResolver
from impar.settings import PROFILE_VERSION
from impar.training import Texts

_TABLES = {
    "rank": "Which candidate? The weight of each feature of a candidate, in log odds.",
    "fill": "Any at all? The weight of each feature of the role and its predicate.",
    "screen": "The pruner: how likely a right filler is, without a look at the candidates.",
}


def check_fittable(profile: Profile, name: str) -> None:
    if not isinstance(profile.resolver, LinearResolver | NeuralResolver):
        remedy = "use --profile default or --profile transformer"
        raise ImparError(f"the profile {name!r} has no weights to fit", remedy)


def prepared(profile: Profile) -> Profile:
    """The same profile, ready to read the same texts many times."""
    if profile.model is None:
        return profile
    from impar.training.neural.caching import in_memory

    return replace(profile, model=in_memory(profile.model))


def fit(profile: Profile, texts: Texts, gold: Gold) -> Profile:
    """A new profile, or `ImparError` if the labels are too few.

    Only the gold's targets are examples: others of the same documents may be held out.
    """
    if isinstance(profile.resolver, NeuralResolver):
        from impar.training.neural.fitting import fit_neural

        return fit_neural(profile, texts, gold)
    from impar.training.linear import fit_linear

    return fit_linear(profile, texts, gold)


def save(profile: Profile, stream: TextIO, path: Path | None) -> None:
    """Write the YAML to `stream`, which will become `path`. Any networks go beside that."""
    resolver, tables = profile.resolver, list[str]()
    assert isinstance(resolver, LinearResolver | NeuralResolver)
    is_linear = isinstance(resolver, LinearResolver)
    settings: dict[str, Any] = {
        "version": PROFILE_VERSION,
        "algorithm": "ranker" if is_linear else "transformer",
        "stages": list(profile.stages),
        "min_confidence": resolver.min_confidence,
        "calibration": asdict(resolver.calibration),
    }
    if isinstance(resolver, LinearResolver):
        settings["explicit_confidence"] = resolver.explicit_threshold
        for name in ("carry_confidence", "min_prospect", "max_over_pruner", "candidates"):
            settings[name] = getattr(resolver, name)
        tables = [
            f"\n# {comment}\n{name}: |\n{indent(getattr(resolver, name).text(), '  ')}"
            for name, comment in _TABLES.items()
        ]
    else:
        settings |= {
            "reads_events": resolver.reads_events,
            "pruner_threshold": resolver.pruner_threshold,
        }
    if profile.model is not None:
        assert path is not None
        settings |= _save_networks(profile, path)
    manual = "docs/default-profile.md" if is_linear else "docs/profiles.md"
    stream.write(f"# Written by `impar fit`. {manual} explains each setting.\n")
    stream.writelines([yaml.safe_dump(settings, sort_keys=False), *tables, "\n"])
    stream.write(yaml.safe_dump({"fitted_on": sorted(profile.fitted_on)}, default_flow_style=None))


def _save_networks(profile: Profile, path: Path) -> dict[str, Any]:
    """The file is named by its digest, so that it replaces no other profile's."""
    from impar.neural.checkpoint import checkpoint_bytes

    assert profile.model is not None
    content = checkpoint_bytes(profile.model.networks)
    digest = digest_of(content)
    checkpoint = path.with_name(f"{path.stem}.{digest[:8]}.safetensors")
    with open_output(checkpoint) as weights:
        weights.buffer.write(content)
    encoder = asdict(profile.model.encoder)
    return {"encoder": encoder, "checkpoint": checkpoint.name, "digest": digest}
