"""A profile that `impar fit` writes."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, TextIO

import yaml

from impar.analysis.instances import Instance
from impar.profiles.fittable import Texts
from impar.profiles.ranker.parameters import Model
from impar.profiles.ranker.resolver import RankerResolver
from impar.profiles.selection import Selection
from impar.profiles.stepwise import StepwiseProfile
from impar.settings import PROFILE_VERSION

if TYPE_CHECKING:
    from impar.annotations.gold import Gold

_TABLES = {
    "rank": "Which candidate? The weight of each cue of a candidate, in log odds.",
    "fill": "Any at all? The weight of each cue of the role and its predicate.",
    "screen": "A first look, without candidates, at how likely a right filler is.",
}


@dataclass(frozen=True)
class RankerProfile(Model, StepwiseProfile):
    # A set has no stable repr, and resuming compares the reprs of profiles.
    fitted_on: frozenset[str] = field(default=frozenset(), repr=False)

    def check_min_confidence(self, min_confidence: float | None) -> None:
        """Any threshold will do."""

    def must_fill(self, selection: Selection, instance: Instance) -> bool:
        return selection.depends_on(instance)

    def start(self, document: str, min_confidence: float | None) -> RankerResolver:
        threshold = self.min_confidence if min_confidence is None else min_confidence
        return RankerResolver(self, document, threshold)

    @property
    def keeps_weights_apart(self) -> bool:
        return False

    def fit(self, texts: Texts, gold: "Gold") -> "RankerProfile":
        from impar.profiles.ranker.fitting import fit_profile

        return fit_profile(texts, gold, self)

    def save(self, stream: TextIO, path: Path | None) -> None:
        stream.write(self.text())

    def text(self) -> str:
        """The profile as a YAML file."""
        settings = {
            "version": PROFILE_VERSION,
            "algorithm": "ranker",
            "min_confidence": self.min_confidence,
            "explicit_confidence": self.explicit_threshold,
            "carry_confidence": self.carry_confidence,
            "min_prospect": self.min_prospect,
            "candidates": self.candidates,
            "calibration": asdict(self.calibration),
        }
        parts = [
            "# Written by `impar fit`. docs/default-profile.md explains each setting.\n"
            + yaml.safe_dump(settings, sort_keys=False),
            *(
                f"# {comment}\n{name}: |\n{indent(getattr(self, name).text(), '  ')}"
                for name, comment in _TABLES.items()
            ),
            yaml.safe_dump({"fitted_on": sorted(self.fitted_on)}, default_flow_style=None),
        ]
        return "\n".join(parts)
