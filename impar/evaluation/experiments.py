"""The rows of Laparra & Rigau's Table 5. Each is a setting of the resolver or of the scorer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from impar.errors import ImparError
from impar.evaluation.matching import Match
from impar.profiles import Profile
from impar.resolvers.paper.resolver import PaperResolver


@dataclass(frozen=True)
class Experiment:
    description: str
    settings: Mapping[str, Any] = field(default_factory=dict)  # of the profile
    without_antecedents: bool = False  # score only the slots that no explicit default fills
    match: Match | None = None

    def applied_to(self, profile: Profile) -> Profile:
        if not isinstance(profile.resolver, PaperResolver):
            raise ImparError("the ablations are of the paper's algorithm", "use --profile paper")
        return replace(profile, resolver=replace(profile.resolver, **self.settings))


_BASELINE = {"use_salience": False, "default_reach": 2}
_NO_DAMPING = {"alpha": 1.0}

EXPERIMENTS = {
    "baseline": Experiment("explicit defaults up to two sentences back", _BASELINE),
    "baseline-verbs": Experiment("the same, from verbs", {**_BASELINE, "defaults_from": "verbs"}),
    "full": Experiment("the whole algorithm"),
    "Exp1": Experiment("no damping", _NO_DAMPING),
    "Exp2": Experiment("explicit defaults only", {"use_salience": False}),
    "Exp3": Experiment("no defaults", {"use_defaults": False}),
    "Exp4": Experiment("slots with no explicit default", without_antecedents=True),
    "Exp5": Experiment("the same slots, with no damping", _NO_DAMPING, without_antecedents=True),
    "Exp6": Experiment("heads only", match="head"),
}
