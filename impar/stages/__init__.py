"""Stages: each adds one layer to the sentences of a document, and says which layers it reads."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib import import_module
from typing import NamedTuple

from impar.documents import Parse, Sentence
from impar.errors import ImparError
from impar.neural.model import NeuralModel


class Stage(NamedTuple):
    """`run` gets one document's sentences, and the profile's networks if it has any.

    It yields a copy of each sentence with the new layer, in order, and may read ahead.
    """

    requires: tuple[type, ...]
    provides: type
    run: Callable[[Iterable[Sentence], NeuralModel | None], Iterator[Sentence]]


# The module whose `STAGE` each name stands for. They are imported late, as some need PyTorch.
STAGES = {
    "syntax": "impar.stages.syntax",
    "encode": "impar.stages.encode",
    "speakers": "impar.stages.speakers",
    "light-roles": "impar.stages.roles.light",
    "neural-roles": "impar.stages.roles.neural",
    "light-coreference": "impar.stages.coreference.light",
    "neural-coreference": "impar.stages.coreference.neural",
    "light-status": "impar.stages.status.light",
    "neural-status": "impar.stages.status.neural",
    "light-event-coreference": "impar.stages.event_coreference.light",
    "neural-event-coreference": "impar.stages.event_coreference.neural",
}
# These provide whatever a profile's own stages do not.
_FALLBACKS = (
    "syntax",
    "light-roles",
    "speakers",
    "light-coreference",
    "light-status",
    "light-event-coreference",
    "encode",
)


def plan(layers: Iterable[type], names: Sequence[str] = ()) -> list[Stage]:
    """The stages that these layers need, and no others, each after those that it requires.

    Of the stages that provide a layer, the first in `names` serves.
    """
    planned: dict[type, Stage] = {}

    def provide(layer: type, waiting: tuple[type, ...]) -> None:
        if layer is Parse or layer in planned:  # Reading ends with a parse.
            return
        if layer in waiting:
            raise ImparError(f"the layer {layer.__name__} requires itself", "mend the stages")
        stage = _provider(layer, names)
        for required in stage.requires:
            provide(required, (*waiting, layer))
        planned[layer] = stage

    for layer in layers:
        provide(layer, ())
    return list(planned.values())


def annotate(
    sentences: Iterable[Sentence],
    layers: Iterable[type],
    names: Sequence[str] = (),
    model: NeuralModel | None = None,
) -> Iterator[Sentence]:
    """One document's parsed sentences, with these layers. Without `names`, the light stages run."""
    stream = iter(sentences)
    for stage in plan(layers, names):
        stream = stage.run(stream, model)
    return stream


def _provider(layer: type, names: Sequence[str]) -> Stage:
    for name in (*names, *_FALLBACKS):
        stage: Stage = import_module(STAGES[name]).STAGE
        if stage.provides is layer:
            return stage
    raise ImparError(f"no stage provides the layer {layer.__name__}", "add one to `stages`")
