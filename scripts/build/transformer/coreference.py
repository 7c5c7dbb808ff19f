"""The network that ranks antecedents, from the chains of four corpora."""

from collections.abc import Iterator

from impar.documents import Sentence
from impar.neural.batches import Anchor
from impar.neural.checkpoint import Networks
from impar.neural.encoded import Encoded
from impar.neural.network import Ensemble
from impar.stages.coreference.neural import TASK, Proposal, Proposer, link
from impar.stages.speakers import Speakers
from impar.syntax import Tree
from impar.training.neural.trainer import Dataset, Schedule, Target
from scripts.antecedents import CORPUS_WEIGHTS, TAGGED_CORPUS, Chains, calibrated
from scripts.build.transformer.run import TrainingRun, trained
from scripts.chains import chained_documents
from scripts.corpora import Part

_SCHEDULE = Schedule(epochs=4, rate=7e-4, dropout=0.3, batch=6)  # of each of two networks
_FEWEST = 10  # examples that must have a feature
# Most nouns plainly have no antecedent. One in so many of those is kept, and weighs for the rest.
_THINNING = 3
_PLAIN = 0.1  # the light model's probability of an antecedent


def train(run: TrainingRun) -> Networks:
    return {TASK: with_calibration(run, trained(dataset(run), _FEWEST, _SCHEDULE, _SCHEDULE))}


def dataset(run: TrainingRun) -> Dataset:
    examples, plain = Dataset(), 0
    for corpus, sentences, chains in _texts(run, "train"):
        proposer = Proposer()
        for proposal in (each for sentence in sentences for each in proposer.propose(sentence)[1]):
            anchor, labels = _labelled(proposal, chains, corpus)
            weight = CORPUS_WEIGHTS[corpus]
            if anchor is None:
                continue
            is_noun = proposal.anaphor.mention.kind != "pronoun"
            if is_noun and not any(labels) and sum(proposal.probabilities) < _PLAIN:
                plain, weight = plain + 1, weight * _THINNING
                if plain % _THINNING:
                    continue
            examples.add(anchor, [Target(labels, not any(labels), weight)])
        examples.end_document()
    return examples


def with_calibration(run: TrainingRun, network: Ensemble) -> Ensemble:
    linked = ((corpus, link(own, network), chains) for corpus, own, chains in _texts(run, "dev"))
    return network._replace(calibration=calibrated(linked))


def _labelled(proposal: Proposal, chains: Chains, corpus: str) -> tuple[Anchor | None, list[bool]]:
    """The anchor with those of its pairs that the corpus judges, and whether each is right."""
    mention, anchor = proposal.anaphor.mention, proposal.anchor
    if anchor is None or not chains.judges(mention):
        return None, []
    (query,) = anchor.queries
    labels = chains.labels(mention, [each.mention for each in proposal.candidates])
    pairs = [pair for pair, label in zip(query.pairs, labels, strict=True) if label is not None]
    tags = [f"corpus {corpus} {mention.kind} {mention.determiner}"] * (corpus == TAGGED_CORPUS)
    query = query._replace(features=[*query.features, *tags], pairs=pairs)
    known = [label for label in labels if label is not None]
    return anchor._replace(queries=[query]) if known else None, known


def _texts(run: TrainingRun, part: Part) -> Iterator[tuple[str, list[Sentence], Chains]]:
    for corpus in CORPUS_WEIGHTS:
        if corpus not in run.without:
            for document in chained_documents(run.data, corpus, part):
                sentences = list(run.annotate(document.sentences, Tree, Speakers, Encoded))
                yield corpus, sentences, Chains(document, sentences)
