"""The neural stage: the light model proposes antecedents, and a network ranks them again."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from impar.documents import ROOT, Sentence
from impar.neural.batches import Anchor, EncodedCandidate, Query
from impar.neural.encoded import Encoded, SentenceVectors, by_window
from impar.neural.model import NeuralModel, network_for
from impar.neural.network import Ensemble
from impar.probability import Calibration, logit, softmax
from impar.stages import Stage
from impar.stages.coreference import Coreference
from impar.stages.coreference.antecedents import IndexedMention
from impar.stages.coreference.entities import REACH, Entity, EntityMention
from impar.stages.coreference.features import anaphor_groups, features_of, link_groups
from impar.stages.coreference.light import LightRanker, shipped_model
from impar.stages.coreference.linker import Linker, Ranking
from impar.stages.coreference.mentions import Mention, Place
from impar.stages.coreference.preferences import amended
from impar.stages.speakers import Speakers
from impar.syntax import Tree

TASK = "coreference"

_SETTLED = 0.94  # a name or a noun is not ranked again if the light model is so sure either way
_FURTHER = "light model: no candidate"


class Proposal(NamedTuple):
    """The antecedents of one mention."""

    anaphor: IndexedMention
    candidates: list[IndexedMention]
    probabilities: Sequence[float]  # the light model's, for those that it ranked
    anchor: Anchor | None  # for the network, unless the light model settles it


class Proposer(LightRanker):
    """Runs the light stage over a document. As it needs no network, many mentions share a batch."""

    def __init__(self) -> None:
        super().__init__(shipped_model())
        self._linker = Linker(self)
        self._vectors: OrderedDict[int, SentenceVectors] = OrderedDict()

    def propose(self, sentence: Sentence) -> tuple[Iterable[Mention], list[Proposal]]:
        """The next sentence's mentions, and a proposal for each that has candidates."""
        self._encoded, self._proposals = sentence[Encoded], list[Proposal]()
        self._vectors[sentence.index] = self._encoded.vectors
        while next(iter(self._vectors)) < sentence.index - REACH:
            self._vectors.popitem(last=False)
        return self._linker.link(sentence).mentions.values(), self._proposals

    def probabilities(
        self, anaphor: IndexedMention, candidates: list[IndexedMention]
    ) -> Sequence[float]:
        probabilities = super().probabilities(anaphor, candidates)
        total, is_pronoun = sum(probabilities), anaphor.mention.kind == "pronoun"
        anchor = None
        if is_pronoun or total < _SETTLED:
            further = self.index.further_candidates(anaphor, candidates)
            if further or total > 1 - _SETTLED or (is_pronoun and candidates):
                candidates = candidates + further
                anchor = self._anchor(anaphor, candidates, probabilities)
        if candidates:
            self._proposals.append(Proposal(anaphor, candidates, probabilities, anchor))
        return probabilities

    def _anchor(
        self,
        anaphor: IndexedMention,
        candidates: list[IndexedMention],
        probabilities: Sequence[float],
    ) -> Anchor:
        totals: dict[Entity, float] = {}
        for each, probability in zip(candidates, probabilities, strict=False):
            totals[each.mention.entity] = totals.get(each.mention.entity, 0) + probability
        encoded = []
        for number, groups in enumerate(link_groups(anaphor, candidates)):
            mention, governor = candidates[number].mention, candidates[number].governor
            features = [feature for group in groups for feature in features_of(group)]
            if number < len(probabilities):
                features += (
                    f"light model: mention {_bin(probabilities[number])}",
                    f"light model: entity {_bin(totals[mention.entity])}",
                )
            else:
                features.append(_FURTHER)
            vectors = self._vectors[mention.sentence]
            encoded.append(EncodedCandidate(vectors, mention.head, governor, features))
        own = [
            feature
            for group in anaphor_groups(anaphor, len(probabilities))
            for feature in features_of(group)
        ]
        own.append(f"light model: any {_bin(sum(probabilities))}")
        head = anaphor.mention.head
        # What is said of a pronoun shows what kind of thing it stands for.
        said = self._encoded.vectors.vectors[head if anaphor.governor == ROOT else anaphor.governor]
        query = Query(said, own, [(number, ()) for number in range(len(encoded))])
        return Anchor(self._encoded, head, [query], encoded)


class _Reranker(LightRanker):
    """Gives the linker the final probabilities. The rules for speakers keep the light weights."""

    def __init__(self, calibration: Calibration) -> None:
        super().__init__(shipped_model())
        self.calibration = calibration
        self.rankings: dict[Place, Iterable[tuple[IndexedMention, float]]] = {}
        self._mentions: OrderedDict[Place, EntityMention] = OrderedDict()

    def begin_sentence(self, index: int) -> None:
        while self._mentions and next(iter(self._mentions)).sentence < index - REACH:
            self._mentions.popitem(last=False)

    def rank(self, mention: EntityMention, is_quoted: bool) -> Ranking:
        ranking = self.rankings.pop(mention.place, ())
        return [(self._mentions[each.mention.place], probability) for each, probability in ranking]

    def add(self, mention: EntityMention, is_quoted: bool) -> None:
        self._mentions[mention.place] = mention


def link(sentences: Iterable[Sentence], network: Ensemble) -> Iterator[Sentence]:
    proposer, reranker = Proposer(), _Reranker(network.calibration)
    linker = Linker(reranker)
    for window in by_window(sentences):
        proposed = [proposer.propose(sentence) for sentence in window]
        proposals = [proposal for _, own in proposed for proposal in own]
        scores = network.score(each.anchor for each in proposals if each.anchor)
        reranker.rankings = {}
        for anaphor, candidates, probabilities, anchor in proposals:
            final = softmax(next(scores)[0].total) if anchor else probabilities
            ranking = zip(candidates, amended(anaphor, candidates, final), strict=True)
            reranker.rankings[anaphor.mention.place] = ranking
        for sentence, (mentions, _) in zip(window, proposed, strict=True):
            yield sentence.add(linker.link(sentence, mentions))


def _bin(probability: float) -> int:
    return max(-6, min(round(logit(probability)), 4))


def _run(sentences: Iterable[Sentence], model: NeuralModel | None) -> Iterator[Sentence]:
    return link(sentences, network_for(TASK, model))


STAGE = Stage(requires=(Tree, Speakers, Encoded), provides=Coreference, run=_run)
