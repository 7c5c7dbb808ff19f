"""The light stage: a log-linear model ranks each mention's antecedents as the sentences arrive."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import log

from impar.documents import Sentence
from impar.probability import Calibration, logistic, softmax
from impar.resources import load_pairs
from impar.stages import Stage
from impar.stages.coreference import Coreference
from impar.stages.coreference.antecedents import AntecedentIndex, IndexedMention
from impar.stages.coreference.entities import Entity, EntityMention
from impar.stages.coreference.features import (
    Group,
    anaphor_groups,
    link_groups,
    party_groups,
)
from impar.stages.coreference.linker import Linker, Ranking
from impar.stages.coreference.preferences import amended
from impar.stages.speakers import Speakers
from impar.syntax import Tree

WEIGHTS = "coreference/weights.tsv"
CALIBRATION = ("calibration slope", "calibration intercept")  # two rows among the weights
UNIT = 100  # Weights are whole hundredths, so that their sums are the same on every machine.


class AntecedentModel:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.calibration = Calibration(*(weights[row] / UNIT for row in CALIBRATION))
        self._weigh = lru_cache(maxsize=1 << 16)(
            lambda group: sum([weights.get(feature, 0) for feature in group[0](*group[1:])])
        )

    def score(self, groups: Iterable[Group]) -> float:
        """In log odds against having no antecedent."""
        return sum(map(self._weigh, groups)) / UNIT


def offset(anaphor: IndexedMention, candidates: int) -> float:
    """A pronoun is no less likely to refer back where it has few candidates, so each gains."""
    return -log(candidates) if anaphor.form in ("it", "they") else 0


@cache
def shipped_model() -> AntecedentModel:
    return AntecedentModel(
        {feature: int(weight) for feature, weight in load_pairs(WEIGHTS).items()}
    )


class LightRanker:
    def __init__(self, model: AntecedentModel) -> None:
        self.model, self.calibration = model, model.calibration
        self.index = AntecedentIndex()
        self._count = 0
        self._ranked: IndexedMention | None = None

    def begin_sentence(self, index: int) -> None:
        self.index.begin_sentence(index)

    def rank(self, mention: EntityMention, is_quoted: bool) -> Ranking:
        self._ranked = anaphor = IndexedMention(mention, self._count, is_quoted)
        candidates = self.index.candidates(anaphor)
        probabilities = self.probabilities(anaphor, candidates)
        return [(each.mention, p) for each, p in zip(candidates, probabilities, strict=True)]

    def probabilities(
        self, anaphor: IndexedMention, candidates: list[IndexedMention]
    ) -> Sequence[float]:
        if not candidates:
            return ()
        score = self.model.score
        prior = score(anaphor_groups(anaphor, len(candidates))) + offset(anaphor, len(candidates))
        return softmax([prior + score(groups) for groups in link_groups(anaphor, candidates)])

    def add(self, mention: EntityMention, is_quoted: bool) -> None:
        ranked = self._ranked
        is_known = ranked and ranked.mention is mention
        self.index.add(
            ranked if ranked and is_known else IndexedMention(mention, self._count, is_quoted)
        )
        self._count += 1

    def party_probability(
        self, pronoun: EntityMention, party: Entity | str, evidence: str, is_quoted: bool
    ) -> float:
        return logistic(self.model.score(party_groups(pronoun.word, evidence, is_quoted)))


class AmendedRanker(LightRanker):
    """That of the stage. Fitting and the network read the probabilities as the model gives them."""

    def probabilities(
        self, anaphor: IndexedMention, candidates: list[IndexedMention]
    ) -> Sequence[float]:
        return amended(anaphor, candidates, super().probabilities(anaphor, candidates))


def _link(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    linker = Linker(AmendedRanker(shipped_model()))
    return (sentence.add(linker.link(sentence)) for sentence in sentences)


STAGE = Stage(requires=(Tree, Speakers), provides=Coreference, run=_link)
