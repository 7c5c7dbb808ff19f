"""What the steps of one training run share: the corpora, the encoder and the networks so far."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from impar import stages
from impar.documents import Sentence
from impar.neural.encoder import Encoder
from impar.neural.network import Ensemble, Network
from impar.neural.pretrained import Pretrained
from impar.training.neural.caching import CachingEncoder, ModelInTraining
from impar.training.neural.trainer import Dataset, Schedule, grown, new_network, train
from scripts.figures import CHECKOUT
from scripts.labelled import LabelledSet, Part

FOLDER = CHECKOUT / "build/transformer"
ENCODER = Pretrained(
    name="FacebookAI/roberta-base",
    revision="e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    layers=(4, 6, 8),
    fingerprint="59e8a9ac",
    arithmetic="int8",
    # The twelve whose largest values, on news and mail, stand highest above the others'.
    outliers=(61, 77, 82, 217, 219, 330, 453, 496, 551, 570, 588, 749),
)


class TrainingRun:
    def __init__(self, data: Path, without: Collection[str] = ()) -> None:
        self.data, self.without = data, without
        self.encoder = CachingEncoder(Encoder(ENCODER, ENCODER.folder(None)), FOLDER / "encodings")
        self.networks: dict[str, Ensemble] = {}
        self.stages: list[str] = []  # the neural ones that have their networks

    @property
    def model(self) -> ModelInTraining:
        return ModelInTraining(ENCODER, self.encoder, self.networks)

    def annotate(self, sentences: Iterable[Sentence], *layers: type) -> Iterator[Sentence]:
        """One document with these layers, from the neural stages so far and else the light ones."""
        return stages.annotate(sentences, layers, self.stages, self.model)

    def sets(self, names: Sequence[str], part: Part = "train") -> list[LabelledSet]:
        return [LabelledSet(self.data, name, part) for name in names if name not in self.without]


def trained(
    dataset: Dataset,
    least: int,
    *schedules: Schedule,
    start: Network | None = None,
    classes: int = 1,
) -> Ensemble:
    """A network for each schedule, with the features that `least` examples have."""
    vocabulary, examples, members = dataset.close(least), dataset.examples, []
    for seed, schedule in enumerate(schedules):
        if start is None:
            network = new_network(examples, len(vocabulary), seed, classes)
        else:
            network = grown(start, len(vocabulary), keeps_features=False)
        members.append(train(network, examples, schedule, seed))
    return Ensemble(vocabulary, members)
