"""Sets out a decision for `impar explain`."""

from impar.profiles.protocol import Contender, Explanation
from impar.profiles.ranker.decisions import Decision, grouped
from impar.profiles.ranker.defaults import DROPPED, origin
from impar.profiles.ranker.discourse import Discourse
from impar.profiles.ranker.weights import GRADE_SIGN, Weights, grades


def explain_decision(
    discourse: Discourse, decision: Decision, min_confidence: float
) -> Explanation:
    situation, role, winner = decision.situation, decision.role, decision.winner
    contenders = {entity: decision.contender(entity) for entity in decision.scores}
    vetoed = [
        Contender(situation.phrase(candidate), veto="the predicate itself or an explicit argument")
        for entity, candidate in discourse.pool.entities().items()
        if entity in situation.taken()
    ]
    is_filled = decision.stated_head is None and decision.confidence >= min_confidence
    chosen = contenders.pop(winner) if winner is not None and is_filled else None
    return Explanation(
        role,
        chosen,
        _reason(decision, min_confidence),
        [*contenders.values(), *vetoed],
        _default(decision),
        grouped(decision.weights.fill, (*decision.knowledge.cues, *situation.cues(role))),
    )


def _reason(decision: Decision, min_confidence: float) -> str:
    if decision.winner is None:
        return "there is no candidate"
    confidence = f"confidence {decision.confidence:.2f}"
    if decision.stated_head is not None:
        return f"the sentence states it: the syntax shows the best candidate, with {confidence}"
    if decision.confidence >= min_confidence:
        return f"the best candidate, with {confidence}"
    if decision.confidence == decision.ceiling:
        return f"a role like this is seldom filled ({confidence}, under {min_confidence:g})"
    return f"the best candidate has {confidence}, under {min_confidence:g}"


def _default(decision: Decision) -> str:
    situation, notes = decision.situation, []
    for entity, candidate in decision.contest.candidates.items():
        cues = decision.contest.cues(entity)
        if origin(cues) != "salience":
            grade = next(cue for cue in cues if ": damping" in cue)
            damping = _damping(decision.weights.rank, grade)
            note = f'"{situation.phrase(candidate).text}", {origin(cues)}, damped by {damping:.2f}'
            notes.append(note)
        elif DROPPED in cues:
            notes.append(f'"{situation.phrase(candidate).text}", dropped: an explicit role differs')
    return "; ".join(notes)


def _damping(weights: Weights, cue: str) -> float:
    """What a default has lost since the distance at which it was strongest."""
    fact, _, grade = cue.rpartition(GRADE_SIGN)
    return max(weights[nearer,] for nearer in grades(fact, int(grade))) - weights[cue,]
