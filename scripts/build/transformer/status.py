"""The networks for status and for event coreference."""

from collections.abc import Iterable, Iterator

from impar.neural.checkpoint import Networks
from impar.neural.encoded import Encoded
from impar.neural.model import NeuralModel
from impar.probability import Calibration
from impar.stages.event_coreference import neural as coreference
from impar.stages.event_coreference.linking import EventLinker
from impar.stages.roles.frames import Frames
from impar.stages.speakers import Speakers
from impar.stages.status import Statuses
from impar.stages.status import neural as status
from impar.stages.status.decision import STATUSES
from impar.stages.status.features import StatusFeatures
from impar.training.calibration import calibration_from
from impar.training.neural.trainer import Dataset, Schedule, Target
from scripts.build.event_examples import LabelledDocument, labelled_documents
from scripts.build.transformer.run import TrainingRun, trained
from scripts.corpora import Part

_STATUS = (Schedule(5, 1e-3, dropout=0.3, batch=8), Schedule(7, 1e-3, dropout=0.2, batch=8))
_LINKS = Schedule(epochs=3, rate=7e-4, dropout=0.3, batch=8)
# Examples that have a feature. With the rare ones, the status network learns its words by heart.
_LEAST_FOR_STATUS, _LEAST_FOR_LINKS = 150, 8
_IMPORTANCE = {"workplace": 1.5}


def train(run: TrainingRun) -> Networks:
    documents = list(_documents(run, "train"))
    network = trained(status_dataset(documents), _LEAST_FOR_STATUS, *_STATUS, classes=len(STATUSES))
    model = run.model._replace(networks={status.TASK: network})
    links = link_dataset(_classified(documents, model), model)
    calibration = _calibration(_classified(_documents(run, "dev"), model))
    return {
        status.TASK: network._replace(calibration=calibration),
        coreference.TASK: trained(links, _LEAST_FOR_LINKS, _LINKS),
    }


def status_dataset(documents: Iterable[LabelledDocument]) -> Dataset:
    dataset = Dataset()
    for document in documents:
        features, weight = StatusFeatures(), _IMPORTANCE.get(document.corpus, 1)
        for sentence in document.sentences:
            for instance, own in features.of(sentence):
                token = instance.predicate.token
                if own and (label := document.labels.get((sentence.index, token))):
                    is_right = [each == label.status for each in STATUSES]
                    target = Target(is_right, label.status is None, weight)
                    dataset.add(status.status_anchor(sentence, token, own), [target])
        dataset.end_document()
    return dataset


def link_dataset(documents: Iterable[LabelledDocument], model: NeuralModel) -> Dataset:
    dataset = Dataset()
    for document in documents:
        queries = coreference.AntecedentQueries(EventLinker(), model)
        weight = _IMPORTANCE.get(document.corpus, 1)
        for sentence in document.sentences:
            for mention, candidates, anchor in queries.of(sentence):
                if anchor and (is_same := document.corefers(mention, candidates)):
                    dataset.add(anchor, [Target(is_same, not any(is_same), weight)])
        dataset.end_document()
    return dataset


def _documents(run: TrainingRun, part: Part) -> Iterator[LabelledDocument]:
    """The WSJ is read only as the treebank has it, which the other steps encode too."""
    left_out = ["wsj", *run.without, *["treebank"] * ("wsj" in run.without)]
    for document in labelled_documents(run.data, part, left_out):
        sentences = run.annotate(document.sentences, Frames, Speakers, Encoded)
        yield document._replace(sentences=list(sentences))


def _classified(
    documents: Iterable[LabelledDocument], model: NeuralModel
) -> Iterator[LabelledDocument]:
    for document in documents:
        yield document._replace(sentences=list(status.STAGE.run(document.sentences, model)))


def _calibration(documents: Iterable[LabelledDocument]) -> Calibration:
    outcomes = [
        (predicted.confidence, predicted.status == label.status)
        for document in documents
        for sentence in document.sentences
        for token, predicted in sentence[Statuses].by_token.items()
        if predicted.confidence < 1 and (label := document.labels.get((sentence.index, token)))
    ]
    return calibration_from(outcomes, Calibration(), ceiling=1)
