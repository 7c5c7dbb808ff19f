"""Three rules for choices that turn on meaning. They amend the probabilities of either model."""

from collections.abc import Sequence

from impar.stages.coreference.antecedents import IndexedMention

_RIVAL = 0.15  # the probability of a second name at which a description gets neither


def amended(
    anaphor: IndexedMention, candidates: list[IndexedMention], probabilities: Sequence[float]
) -> Sequence[float]:
    if len(candidates) < 2:
        return probabilities
    found = list(zip(candidates, probabilities, strict=True))
    if _is_ambiguous(anaphor, found):
        return [0] * len(found)
    if anaphor.subject is None or anaphor.mention.relation != "object":
        return probabilities
    passed_over = _beside_parallel_object(anaphor, candidates)
    rest = max(1 - sum(probability for each, probability in found if each in passed_over), 1e-6)
    return [0 if each in passed_over else probability / rest for each, probability in found]


def _beside_parallel_object(
    anaphor: IndexedMention, candidates: list[IndexedMention]
) -> list[IndexedMention]:
    """ "He traced the bug to a parser. He patched it" keeps its object, as it keeps its subject."""
    mates = [each for each in candidates if each.subject is anaphor.subject]
    objects = {(m.mention.sentence, m.governor) for m in mates if m.mention.relation == "object"}
    return [
        each
        for each in mates
        if each.mention.relation == "oblique" and (each.mention.sentence, each.governor) in objects
    ]


def _is_ambiguous(anaphor: IndexedMention, found: list[tuple[IndexedMention, float]]) -> bool:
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
