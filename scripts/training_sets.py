"""What the shipped light profiles learn from: the train parts of all sets, and dev to tune on."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from impar.annotations.gold import Gold, Position
from impar.documents import Sentence
from impar.features.state import LAYERS
from impar.stages import annotate
from impar.training import Texts
from scripts.labelled import FRAME_SETS, OLDER_SETS, LabelledSet, Part

WHOLE_FRAMES = (*FRAME_SETS, "workplace")
SETS = (*WHOLE_FRAMES, *OLDER_SETS)
# The sets with gold roles are small, and would be drowned. The others weigh 1. With less for the
# news, the model learns other genres' rates, and leaves too many roles of its verbs empty.
WEIGHTS = {"ten": 6.0, "verb": 6.0, "noun": 4.0, "wsj": 4.0, "web": 2.0}
_PARTS: tuple[Part, ...] = ("train", "dev")


class TrainingSets(NamedTuple):
    texts: Texts  # with the light stages' layers
    gold: Gold
    weights: dict[Position, float]  # of each target; those of the dev parts weigh nothing

    @property
    def trained(self) -> frozenset[str]:
        return frozenset(position[0] for position, weight in self.weights.items() if weight)


def load_training_sets(folder: Path, without: Collection[str] = ()) -> TrainingSets:
    parts = [LabelledSet(folder, n, part) for part in _PARTS for n in SETS if n not in without]
    texts: dict[str, list[Sentence]] = {}
    for labelled in parts:
        for document in labelled.documents():
            if document.name not in texts:
                texts[document.name] = list(annotate(document.sentences, LAYERS))
    weights = {
        position: WEIGHTS.get(labelled.name, 1.0) * (labelled.part == "train")
        for labelled in parts
        for position in labelled.frames.targets
    }
    return TrainingSets(texts, Gold.merged([labelled.frames for labelled in parts]), weights)
