"""The resolver's network. It also learns which phrases people linked a noun to."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from impar.annotations.files import read_links
from impar.annotations.gold import Position
from impar.annotations.links import Links
from impar.evaluation.outcomes import choose_attempts, implicit_attempts, judge
from impar.evaluation.predictions import predictions_for
from impar.neural.batches import Query
from impar.neural.checkpoint import Networks
from impar.neural.encoder import Encoder
from impar.probability import Calibration, logit
from impar.profiles import Profile
from impar.resolvers.neural.queries import OpenRoles
from impar.resolvers.neural.resolver import NeuralResolver
from impar.resolvers.protocol import Request
from impar.training import position_of
from impar.training.linear.regression import platt_scaling
from impar.training.neural.examples import filler_targets, judged_roles
from impar.training.neural.trainer import Dataset, Schedule, Target
from scripts.build.transformer.run import TrainingRun, trained
from scripts.training_sets import SETS, WEIGHTS

_SCHEDULE = Schedule(epochs=3, rate=7e-4, dropout=0.2, batch=4)
_LINK_WEIGHT = 0.5  # of all the links of one noun
_DEV = ("wikinews", "gum", "litbank")
_THRESHOLD = 0.5  # a filler is reported if it is more likely right than wrong
_FAINTEST = 0.05  # fillers below this are many, and nobody asks for them
_UNCALIBRATED = NeuralResolver(_FAINTEST, Calibration())


def train(run: TrainingRun) -> Networks:
    dataset, links = Dataset(), read_links(run.data / "wikinews/links.jsonl.gz")
    for labelled in run.sets(SETS):
        gold, weight = labelled.frames, WEIGHTS.get(labelled.name, 1)
        for document in labelled.documents():
            name, linked = document.name, _LinkQueries(document.name, links, run.encoder)
            wanted = replace(gold, targets={**linked.anchors, **gold.targets})
            sentences = run.annotate(document.sentences, *_UNCALIBRATED.requires)
            for asked, credits in judged_roles(name, sentences, wanted, run.encoder):
                position = position_of(name, asked.instance)
                queries, targets = linked.ask(position, asked)
                if position in gold.targets:
                    queries += asked.anchor.queries
                    targets += filler_targets(credits, weight)
                if queries:
                    dataset.add(asked.anchor._replace(queries=queries), targets)
            dataset.end_document()
    # Explicit roles have far more examples, and are a good start for implicit ones.
    return {"fillers": trained(dataset, 12, _SCHEDULE, run.networks["roles"].members[0])}


def calibrated_resolver(run: TrainingRun) -> NeuralResolver:
    log_odds, credits = np.array(list(_outcomes(run))).T
    return NeuralResolver(_THRESHOLD, Calibration(*platt_scaling(log_odds, credits, (1, 0))))


def _outcomes(run: TrainingRun) -> Iterator[tuple[float, float]]:
    """The log odds and the credit of each filler on dev."""
    profile = Profile(_UNCALIBRATED, tuple(run.stages), run.model)
    for labelled in run.sets(_DEV, "dev"):
        gold, answers = labelled.frames, []
        for document in labelled.documents():
            resolved = profile.resolve(document.sentences, Request(document.name))
            answers += predictions_for(gold, document.name, resolved)
        counted = implicit_attempts(choose_attempts(answers, gold)[0], gold, "dice")
        for outcome in judge(counted, gold.slots, "open", "dice"):
            if outcome.prediction and outcome.prediction.confidence is not None:
                yield logit(min(outcome.prediction.confidence, 0.999)), outcome.counts.credit


class _LinkQueries:
    """Knows the links of one document, if it has any. Only marked phrases are right or wrong."""

    def __init__(self, document: str, links: Mapping[str, Links], encoder: Encoder) -> None:
        self._links = links.get(document, Links({}, {}, frozenset()))
        self._gloss = encoder.gloss("related to")
        self._ending_at: dict[Position, list[str]] = defaultdict(list)
        for name, (sentence, _, end) in self._links.phrases.items():
            self._ending_at[document, sentence, end - 1].append(name)
        self.anchors = dict.fromkeys(self._ending_at, "")

    def ask(self, predicate: Position, asked: OpenRoles) -> tuple[list[Query], list[Target]]:
        """A query for each link, so that a network cannot get by on the easiest."""
        anchors, linked, unlinked = self._ending_at[predicate], list[int](), list[int]()
        for candidate, (tree, head) in enumerate(asked.places if anchors else ()):
            if names := self._ending_at[predicate[0], tree.sentence.index, head]:
                is_linked = any(self._links.are_linked(anchors, name) for name in names)
                (linked if is_linked else unlinked).append(candidate)
        queries = [
            Query(self._gloss, ["task: links"], [(each, ()) for each in (candidate, *unlinked)])
            for candidate in linked
        ]
        labels = [1] + [0] * len(unlinked)
        return queries, [Target(labels, 0, _LINK_WEIGHT / len(linked)) for _ in linked]
