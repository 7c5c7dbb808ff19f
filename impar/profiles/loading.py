"""Profiles: YAML files that name an algorithm and give its settings."""

from importlib import import_module
from pathlib import Path

import yaml

from impar.errors import ImparError
from impar.profiles.protocol import Profile
from impar.resources import RESOURCES, SAFE_LOADER
from impar.settings import PROFILE_VERSION, build

DEFAULT_PROFILE = "default"

# Imported on demand: the event model needs numpy, and the others must not.
_ALGORITHMS = {
    "paper": ("impar.profiles.paper.profile", "PaperProfile"),
    "ranker": ("impar.profiles.ranker.profile", "RankerProfile"),
    "events": ("impar.profiles.eventcomp.profile", "EventsProfile"),
}
_FOLDER = RESOURCES / "profiles"
_SIZE_LIMIT = 10_000_000
_DEPTH_LIMIT = 10
_SETTINGS_LIMIT = 200  # no valid mapping has so many nodes


def load_profile(profile: str | Path) -> Profile:
    """A bundled profile by its name, or a user's by its path."""
    bundled = sorted(path.stem for path in _FOLDER.glob("*.yaml"))
    path = _FOLDER / f"{profile}.yaml" if profile in bundled else Path(profile)
    if not path.exists():
        raise ImparError(
            f"there is no profile {str(profile)!r}",
            f"name a YAML file or one of: {', '.join(bundled)}",
        )
    try:
        return _from_settings(_read(path))
    except ImparError as error:
        raise ImparError(error.cause, error.remedy, str(path), error.line) from None


def _read(path: Path) -> object:
    try:
        with path.open("rb") as file:
            content = file.read(_SIZE_LIMIT + 1)
        if len(content) > _SIZE_LIMIT:
            raise ImparError(f"a profile may hold {_SIZE_LIMIT:,} bytes at most", "check the path")
        _check_structure(content)
        return yaml.load(content, SAFE_LOADER)
    except OSError as error:
        raise ImparError(f"cannot read the profile: {error.strerror}", "check the path") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise ImparError(f"not valid YAML: {error.problem}", "mend the file", line=line) from None
    except ValueError as error:  # such as a date that does not exist
        raise ImparError(f"not valid YAML: {error}", "mend the file") from None
    except yaml.YAMLError:
        raise ImparError("the profile is not UTF-8 text", "save it as UTF-8") from None


def _check_structure(content: bytes) -> None:
    """PyYAML lets the last of two equal keys win in silence, and overflows on deep nesting."""
    levels: list[tuple[bool, list[object]]] = [(False, [])]  # is it a mapping, and its nodes so far
    for event in yaml.parse(content, SAFE_LOADER):
        is_mapping, nodes = levels[-1]
        if isinstance(event, yaml.NodeEvent):
            name = getattr(event, "value", None)
            if is_mapping and len(nodes) % 2 == 0 and name in nodes[:_SETTINGS_LIMIT:2]:
                line = event.start_mark.line + 1 if event.start_mark else None
                raise ImparError(f"{name!r} is set twice", "keep one of the two", line=line)
            nodes.append(name)
        if isinstance(event, yaml.CollectionStartEvent):
            levels.append((isinstance(event, yaml.MappingStartEvent), []))
            if len(levels) > _DEPTH_LIMIT:
                raise ImparError("the settings are nested too deeply", "check the path")
        elif isinstance(event, yaml.CollectionEndEvent):
            levels.pop()


def _from_settings(content: object) -> Profile:
    if not isinstance(content, dict) or not {"version", "algorithm"} <= content.keys():
        raise ImparError(
            "this is not a profile",
            "a profile starts with lines like 'version: 1', 'algorithm: paper'",
        )
    settings = dict(content)
    version, algorithm = settings.pop("version"), settings.pop("algorithm")
    if build(int, version, "version") != PROFILE_VERSION:
        raise ImparError(
            f"the profile has version {version!r}, and this impar reads version {PROFILE_VERSION}",
            "upgrade impar",
        )
    if not isinstance(algorithm, str) or algorithm not in _ALGORITHMS:
        raise ImparError(
            f"unknown algorithm {algorithm!r}", f"use one of: {', '.join(_ALGORITHMS)}"
        )
    if algorithm == "ranker" and not {"rank", "fill", "screen"} <= settings.keys():
        raise ImparError(
            "a ranker profile needs its weights: rank, fill and screen",
            f"edit a copy of {_FOLDER / 'default.yaml'}, or make one with `impar fit`",
        )
    module, name = _ALGORITHMS[algorithm]
    profile: Profile = build(getattr(import_module(module), name), settings)
    return profile
