"""The settings of training, which docs/events.md explains. A model keeps those that made it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

import yaml

from impar.errors import ImparError
from impar.resources import load_yaml
from impar.settings import Between, Fraction, build

SalienceFeature = Literal["1st_loc", "head_count", "mentions"]
SALIENCE_FEATURES: tuple[SalienceFeature, ...] = get_args(SalienceFeature)

_Count = Annotated[int, Between(1, 1e9)]
_Size = Annotated[int, Between(1, 4096)]


@dataclass(frozen=True)
class Settings:
    min_count: _Count
    prepositions: _Size
    categories: bool
    frequent_verb: _Count
    embedding_size: _Size
    word2vec_window: _Size
    word2vec_sample: Fraction
    word2vec_negatives: _Size
    word2vec_epochs: _Size
    tune_embeddings: bool
    argument_layers: tuple[_Size, ...]
    pair_layers: tuple[_Size, ...]
    salience: tuple[SalienceFeature, ...]
    identity: bool
    distance: bool
    context_window: _Size | None
    samples: _Size
    contexts: Annotated[int, Between(1, 256)]
    rivals: Annotated[int, Between(1, 256)]
    multi_argument: bool
    loss: Literal["binary", "softmax"]
    optimizer: Literal["sgd", "adam"]
    learning_rate: Annotated[float, Between(1e-9, 1)]
    l2: Fraction
    dropout: Annotated[float, Between(0, 0.9)]
    batch_size: _Size
    epochs: _Count

    def __post_init__(self) -> None:
        if not (self.argument_layers and self.pair_layers):
            raise ImparError("a network has no layers", "give sizes like [64, 32]")


def load_settings(preset: str, changes: Mapping[str, object] | None = None) -> Settings:
    """A preset of `resources/eventcomp/presets.yaml`, with some values changed."""
    values = {**load_yaml("eventcomp/presets.yaml")[preset], **(changes or {})}
    settings: Settings = build(Settings, values)
    return settings


def parse_changes(changes: Iterable[str]) -> dict[str, object]:
    """Read `NAME=VALUE` pairs, whose values are YAML."""
    parsed: dict[str, object] = {}
    for change in changes:
        name, _, value = change.partition("=")
        if not value.strip():
            raise ImparError(f"the setting {name!r} has no value", "write it as NAME=VALUE")
        try:
            # To YAML 1.1, "1e-4" is text.
            parsed[name] = float(value) if "e-" in value.lower() else yaml.safe_load(value)
        except (ValueError, yaml.YAMLError):
            parsed[name] = value  # `load_settings` says what it should have been
    return parsed
