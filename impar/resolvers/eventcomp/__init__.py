"""EventComp and the argument cloze task (Cheng & Erk 2018).

Importing this package loads no numerical library. Scoring needs numpy, and training is in
`impar.training.eventcomp`.
"""

from importlib.util import find_spec

from impar.errors import missing_extra


def require(purpose: str, *packages: str) -> None:
    """Say how to get the packages that `purpose` needs, unless all are installed."""
    if missing := [name for name in packages if find_spec(name) is None]:
        raise missing_extra(f"{purpose} uses {' and '.join(missing)}, so it", "events")
