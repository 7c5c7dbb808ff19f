"""The resolver's network. It also learns which phrases people linked a noun to."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from impar.annotations.files import read_links
from impar.annotations.gold import Position
from impar.annotations.links import Links
from impar.neural.batches import Query
from impar.neural.checkpoint import Networks
from impar.neural.encoder import Encoder
from impar.probability import Calibration
from impar.profiles import Profile
from impar.resolvers.neural.queries import OpenRoles, QueryBuilder
from impar.resolvers.neural.resolver import NeuralResolver
from impar.training import position_of
from impar.training.calibration import calibration_from, filler_outcomes
from impar.training.neural.examples import add_pruner_examples, filler_targets, judged_roles
from impar.training.neural.trainer import Dataset, Schedule, Target
from scripts.build.transformer.run import TrainingRun, trained
from scripts.training_sets import SETS, WEIGHTS

# Three networks, whose mean gains a point on dev over one.
_FILLERS = (
    Schedule(epochs=3, rate=7e-4, dropout=0.15),
    Schedule(epochs=5, rate=7e-4, dropout=0.25),
    Schedule(epochs=3, rate=1e-3, dropout=0.1),
)
_PRUNER = Schedule(epochs=3, rate=1e-3, dropout=0.3, batch=16)
_HEAVIEST = 4  # Heavier examples would make the steps erratic.
_LINK_WEIGHT = 0.5  # of all the links of one noun
_DEV = ("wikinews", "gum", "litbank", "workplace")
# A filler is reported if it is more likely right than wrong.
_UNCALIBRATED = NeuralResolver(0.5, Calibration(), reads_events=True, pruner_threshold=0.1)


def train(run: TrainingRun) -> Networks:
    fillers, pruner = datasets(run)
    return {
        # Explicit roles have far more examples, and are a good start for implicit ones.
        "fillers": trained(fillers, 24, *_FILLERS, start=run.networks["roles"].members[0]),
        "pruner": trained(pruner, 8, _PRUNER),
    }


def datasets(run: TrainingRun) -> tuple[Dataset, Dataset]:
    fillers, pruner = Dataset(), Dataset()
    links, parts = read_links(run.data / "wikinews/links.jsonl.gz"), run.sets(SETS)
    # Several sets label the same news, which the stages need read only once.
    documents = {each.name: list(each.sentences) for part in parts for each in part.documents()}
    for name, parsed in documents.items():
        sentences = list(run.annotate(parsed, *_UNCALIBRATED.requires))
        linked = LinkQueries(name, links, run.encoder)
        for part in (each for each in parts if name in each.frames.documents):
            gold, weight = part.frames.only({name}), min(WEIGHTS.get(part.name, 1), _HEAVIEST)
            wanted = replace(gold, targets={**linked.anchors, **gold.targets})
            builder = QueryBuilder(run.encoder)
            for sentence, asked, credits in judged_roles(name, sentences, wanted, builder):
                position = position_of(name, asked.instance)
                queries, targets = linked.ask(position, asked)
                if position in gold.targets:
                    own = filler_targets(credits, weight)
                    add_pruner_examples(pruner, sentence, asked, own, run.encoder)
                    queries, targets = [*queries, *asked.anchor.queries], targets + own
                if queries:
                    fillers.add(asked.anchor._replace(queries=queries), targets)
        fillers.end_document()
        pruner.end_document()
    return fillers, pruner


def calibrated_resolver(run: TrainingRun) -> NeuralResolver:
    profile, outcomes = Profile(_UNCALIBRATED, tuple(run.stages), run.model), []
    for part in run.sets(_DEV, "dev"):
        texts = {each.name: list(each.sentences) for each in part.documents()}
        outcomes += filler_outcomes(profile, texts, part.frames)
    return replace(_UNCALIBRATED, calibration=calibration_from(outcomes, Calibration()))


class LinkQueries:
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
