"""The light stage: a log-linear model ranks each mention's antecedents as the sentences arrive."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from math import log

from impar.documents import Sentence
from impar.probability import Calibration, logistic, softmax
from impar.resources import RESOURCES
from impar.stages import Stage
from impar.stages.coreference import Coreference
from impar.stages.coreference.antecedents import AntecedentIndex, Markable
from impar.stages.coreference.entities import Entity, EntityMention
from impar.stages.coreference.features import (
    Group,
    anaphor_groups,
    link_groups,
    party_groups,
)
from impar.stages.coreference.linker import Linker, Ranking
from impar.stages.speakers import Speakers
from impar.syntax import Tree

WEIGHTS = RESOURCES / "coreference/weights.tsv"
CALIBRATION = ("calibration slope", "calibration intercept")  # two rows among the weights
UNIT = 100  # Weights are whole hundredths, so that their sums are the same on every machine.
_RIVAL = 0.15  # the probability of a second name at which a description gets neither


class LinearModel:
    def __init__(self, weights: Mapping[str, int]) -> None:
        self.calibration = Calibration(*(weights[row] / UNIT for row in CALIBRATION))
        self._weigh = lru_cache(maxsize=1 << 16)(
            lambda group: sum([weights.get(feature, 0) for feature in group[0](*group[1:])])
        )

    def score(self, groups: Iterable[Group]) -> float:
        """In log odds against having no antecedent."""
        return sum(map(self._weigh, groups)) / UNIT


def offset(anaphor: Markable, candidates: int) -> float:
    """A pronoun is no less likely to refer back where it has few candidates, so each gains."""
    return -log(candidates) if anaphor.form in ("it", "they") else 0


@cache
def shipped_model() -> LinearModel:
    _header, *rows = (line.split("\t") for line in WEIGHTS.read_text("utf-8").split("\n")[:-1])
    return LinearModel({feature: int(weight) for feature, weight in rows})


class LightRanker:
    def __init__(self, model: LinearModel) -> None:
        self.model, self.calibration = model, model.calibration
        self.index = AntecedentIndex()
        self._count = 0
        self._ranked: Markable | None = None

    def begin_sentence(self, index: int) -> None:
        self.index.begin_sentence(index)

    def rank(self, mention: EntityMention, is_quoted: bool) -> Ranking:
        self._ranked = anaphor = Markable(mention, self._count, is_quoted)
        candidates = self.index.candidates(anaphor)
        probabilities = self.probabilities(anaphor, candidates)
        return [(each.mention, p) for each, p in zip(candidates, probabilities, strict=True)]

    def probabilities(self, anaphor: Markable, candidates: list[Markable]) -> Sequence[float]:
        if not candidates:
            return ()
        score = self.model.score
        prior = score(anaphor_groups(anaphor, len(candidates))) + offset(anaphor, len(candidates))
        return softmax([prior + score(groups) for groups in link_groups(anaphor, candidates)])

    def add(self, mention: EntityMention, is_quoted: bool) -> None:
        ranked = self._ranked
        is_known = ranked and ranked.mention is mention
        self.index.add(ranked if ranked and is_known else Markable(mention, self._count, is_quoted))
        self._count += 1

    def party_probability(
        self, pronoun: EntityMention, party: Entity | str, evidence: str, is_quoted: bool
    ) -> float:
        return logistic(self.model.score(party_groups(pronoun.word, evidence, is_quoted)))


class CautiousRanker(LightRanker):
    """Adds three rules for choices that turn on meaning, which the neural stage can do without."""

    def probabilities(self, anaphor: Markable, candidates: list[Markable]) -> Sequence[float]:
        if anaphor.subject is not None and anaphor.mention.relation == "object":
            passed_over = _beside_parallel_object(anaphor, candidates)
        else:
            passed_over = []
        found = list(zip(candidates, super().probabilities(anaphor, candidates), strict=True))
        if len(found) > 1 and _is_ambiguous(anaphor, found):
            return [0] * len(found)
        rest = 1 - sum(probability for each, probability in found if each in passed_over)
        return [0 if each in passed_over else probability / rest for each, probability in found]


def _beside_parallel_object(anaphor: Markable, candidates: list[Markable]) -> list[Markable]:
    """ "He traced the bug to a parser. He patched it" keeps its object, as it keeps its subject."""
    mates = [each for each in candidates if each.subject is anaphor.subject]
    objects = {(m.mention.sentence, m.governor) for m in mates if m.mention.relation == "object"}
    return [
        each
        for each in mates
        if each.mention.relation == "oblique" and (each.mention.sentence, each.governor) in objects
    ]


def _is_ambiguous(anaphor: Markable, found: list[tuple[Markable, float]]) -> bool:
    best, _ = max(found, key=lambda each: each[1])
    own, other = anaphor.mention, best.mention
    if anaphor.form == "he":  # "Greg called him. He ..."
        is_crossed = (own.relation, other.relation) == ("subject", "object")
        is_next = other.sentence == own.sentence - 1
        return is_crossed and is_next and any(m.mention.entity is best.subject for m, _ in found)
    if anaphor.form != "definite" or own.word in best.keys:
        return False
    # "Acme will sell it, and Nordvik will pay. The company ..."
    rivals = [
        p for m, p in found if m.mention.entity is not other.entity and m.mention.entity.names
    ]
    return max(rivals, default=0) >= _RIVAL


def _link(sentences: Iterable[Sentence], _: object) -> Iterator[Sentence]:
    linker = Linker(CautiousRanker(shipped_model()))
    return (sentence.add(linker.link(sentence)) for sentence in sentences)


STAGE = Stage(requires=(Tree, Speakers), provides=Coreference, run=_link)
