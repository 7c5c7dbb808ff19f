"""Profiles: YAML files that name a resolver with its settings, and the stages that serve it."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from importlib import import_module
from pathlib import Path

import yaml

from impar import stages
from impar.documents import Sentence
from impar.errors import ImparError, check_choice
from impar.neural.model import NeuralModel, StoredModel
from impar.resolvers.protocol import Request, Resolver
from impar.resources import RESOURCES, SAFE_LOADER
from impar.settings import PROFILE_VERSION, build, read_file, yaml_errors

DEFAULT_PROFILE = "default"

# Imported on demand: the event model needs numpy, and the others must not.
_RESOLVERS = {
    "paper": ("impar.resolvers.paper.resolver", "PaperResolver"),
    "ranker": ("impar.resolvers.linear.resolver", "LinearResolver"),
    "events": ("impar.resolvers.eventcomp.resolver", "EventCompResolver"),
    "transformer": ("impar.resolvers.neural.resolver", "NeuralResolver"),
}
_MODEL_SETTINGS = [each.name for each in fields(StoredModel)]
_FOLDER = RESOURCES / "profiles"
_SIZE_LIMIT = 10_000_000
_DEPTH_LIMIT = 10
_SETTINGS_LIMIT = 200  # no valid mapping has so many nodes
_SHIPPED_MODEL = "eventcomp"
_FITTED_START = b"# Written by `impar fit`"
_FITTED_END = re.compile(rb"^fitted_on:\s*(-|\[[^]]*])", re.MULTILINE)


@dataclass(frozen=True)
class Profile:
    """The repr holds all that decides its results."""

    resolver: Resolver
    stages: tuple[str, ...] = ()  # The light stages provide whatever these do not.
    model: NeuralModel | None = None
    # The documents whose labels its weights have seen. A set has no stable repr.
    fitted_on: frozenset[str] = field(default=frozenset(), repr=False)

    def check_min_confidence(self, min_confidence: float | None) -> None:
        if min_confidence and self.resolver.own_threshold is None:
            raise ImparError(
                "this profile estimates no confidence",
                "drop --min-confidence, or use --profile default",
            )

    def annotate(self, sentences: Iterable[Sentence], *layers: type) -> Iterator[Sentence]:
        """One document's parsed sentences, with these layers."""
        return stages.annotate(sentences, layers, self.stages, self.model)

    def resolve(
        self, sentences: Iterable[Sentence], request: Request, layers: Iterable[type] = ()
    ) -> Iterator[Sentence]:
        """The same with the fillers, and with any `layers` that the resolver does not need."""
        self.check_min_confidence(request.min_confidence)
        annotated = self.annotate(sentences, *self.resolver.requires, *layers)
        return self.resolver.resolve(annotated, request, self.model)


@dataclass(frozen=True)
class ProfileFile:
    """All that it takes to load a profile. This travels to workers, and weights do not."""

    name: str  # a bundled profile's, or a path
    content: bytes | None = field(repr=False)  # of a user's file, which a worker may not see
    overrides: tuple[tuple[str, object], ...] = ()  # settings that outrank the file's

    @classmethod
    def find(
        cls, profile: str | Path, device: str | None = None, encoder: str | Path | None = None
    ) -> "ProfileFile":
        """A bundled profile by its name, or a user's by its path."""
        given = {"device": device, "encoder_folder": encoder}
        overrides = tuple((name, str(value)) for name, value in given.items() if value is not None)
        bundled = sorted(path.stem for path in _FOLDER.glob("*.yaml"))
        if profile in bundled:
            return cls(str(profile), None, overrides)
        if not Path(profile).exists():
            raise ImparError(
                f"there is no profile {str(profile)!r}",
                f"name a YAML file or one of: {', '.join(bundled)}",
            )
        return cls(str(profile), _read(Path(profile)), overrides)

    def __reduce__(self) -> tuple[object, ...]:
        return ProfileFile, (self.name, self.content, self.overrides)

    @cached_property
    def profile(self) -> Profile:
        """Loaded at first use, with its settings checked."""
        path = _FOLDER / f"{self.name}.yaml" if self.content is None else Path(self.name)
        try:
            content = _read(path) if self.content is None else self.content
            return _from_settings(_parse(content), dict(self.overrides), path.parent)
        except ImparError as error:
            source = error.source or str(path)
            raise ImparError(error.cause, error.remedy, source, error.line) from None

    def anchored(self) -> "ProfileFile":
        """The same, for a process with another working folder."""
        paths = {
            "model": getattr(self.profile.resolver, "model", None),
            "encoder_folder": getattr(self.profile.model, "encoder_folder", None),
        }
        absolute = {
            name: str(Path(path).absolute())
            for name, path in paths.items()
            if path and path != _SHIPPED_MODEL and Path(path).exists()
        }
        name = self.name if self.content is None else str(Path(self.name).absolute())
        return replace(self, name=name, overrides=(*self.overrides, *absolute.items()))


def load_profile(
    profile: str | Path, device: str | None = None, encoder: str | Path | None = None
) -> Profile:
    """A bundled profile by its name, or a user's by its path."""
    return ProfileFile.find(profile, device, encoder).profile


def _read(path: Path) -> bytes:
    return read_file(path, "profile", _SIZE_LIMIT)


def _parse(content: bytes) -> object:
    _check_whole(content)
    with yaml_errors("profile"):
        _check_structure(content)
        return yaml.load(content, SAFE_LOADER)


def _check_whole(content: bytes) -> None:
    """Half a table of weights is valid YAML too. But `impar fit` ends a file with `fitted_on`."""
    if content.removeprefix(BOM_UTF8).startswith(_FITTED_START) and not _FITTED_END.search(content):
        raise ImparError(
            "this fitted profile is cut short: it lacks the list 'fitted_on', which comes last",
            "copy it again or, if you removed that list, add the line: fitted_on: []",
        )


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


def _from_settings(content: object, overrides: dict[str, object], folder: Path) -> Profile:
    if not isinstance(content, dict) or not {"version", "algorithm"} <= content.keys():
        raise ImparError(
            "this is not a profile",
            "a profile starts with lines like 'version: 1', 'algorithm: paper'",
        )
    settings = content | overrides
    version, algorithm = settings.pop("version"), settings.pop("algorithm")
    if build(int, version, "version") != PROFILE_VERSION:
        raise ImparError(
            f"the profile has version {version!r}, and this impar reads version {PROFILE_VERSION}",
            "upgrade impar",
        )
    if not isinstance(algorithm, str) or algorithm not in _RESOLVERS:
        raise ImparError(f"unknown algorithm {algorithm!r}", f"use one of: {', '.join(_RESOLVERS)}")
    if algorithm == "ranker" and not {"rank", "fill", "screen"} <= settings.keys():
        raise ImparError(
            "a ranker profile needs its weights: rank, fill and screen",
            f"edit a copy of {_FOLDER / 'default.yaml'}, or make one with `impar fit`",
        )
    has_model = algorithm == "transformer" or "checkpoint" in settings
    if not has_model and overrides.keys() & {"device", "encoder_folder"}:
        raise ImparError(
            "--device and --encoder are for a profile that has an encoder",
            "drop them, or give --profile transformer",
        )
    usual = ["neural-roles"] if algorithm == "transformer" else []
    names = build(tuple[str, ...], settings.pop("stages", usual), "stages")
    for name in names:
        check_choice("a stage", name, tuple(stages.STAGES))
    fitted_on = build(frozenset[str], settings.pop("fitted_on", []), "fitted_on")
    of_model = {n: settings.pop(n) for n in _MODEL_SETTINGS if has_model and n in settings}
    if isinstance(checkpoint := of_model.get("checkpoint"), str):
        of_model["checkpoint"] = str(folder.absolute() / checkpoint)
    module, name = _RESOLVERS[algorithm]
    resolver = build(getattr(import_module(module), name), settings)
    return Profile(resolver, names, build(StoredModel, of_model) if has_model else None, fitted_on)
