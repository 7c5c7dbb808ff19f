"""Sets out a decision for `impar explain`."""

from impar.features import BIN_SIGN, bins
from impar.features.defaults import DROPPED, origin
from impar.features.state import DocumentState
from impar.resolvers.linear.decisions import Decision, grouped
from impar.resolvers.linear.weights import Weights
from impar.resolvers.protocol import Explanation, ScoredCandidate


def explain_decision(
    state: DocumentState, decision: Decision, min_confidence: float
) -> Explanation:
    context, role, winner = decision.context, decision.role, decision.winner
    scored_candidates = {entity: decision.scored(entity) for entity in decision.scores}
    vetoed = [
        ScoredCandidate(
            context.phrase(candidate), veto="the predicate itself or an explicit argument"
        )
        for entity, candidate in state.pool.entities().items()
        if entity in context.taken()
    ]
    is_filled = decision.explicit_head is None and decision.confidence >= min_confidence
    chosen = scored_candidates.pop(winner) if winner is not None and is_filled else None
    return Explanation(
        role,
        chosen,
        _reason(decision, min_confidence),
        [*scored_candidates.values(), *vetoed],
        _default(decision),
        grouped(decision.weights.fill, (*decision.knowledge.features, *context.features(role))),
    )


def _reason(decision: Decision, min_confidence: float) -> str:
    if decision.winner is None:
        return "there is no candidate"
    confidence = f"confidence {decision.confidence:.2f}"
    if decision.explicit_head is not None:
        return f"the sentence states it: the syntax shows the best candidate, with {confidence}"
    if decision.confidence >= min_confidence:
        return f"the best candidate, with {confidence}"
    if decision.confidence == decision.ceiling:
        return f"a role like this is seldom filled ({confidence}, under {min_confidence:g})"
    return f"the best candidate has {confidence}, under {min_confidence:g}"


def _default(decision: Decision) -> str:
    context, notes = decision.context, []
    for entity, candidate in decision.candidate_set.candidates.items():
        features = decision.candidate_set.features(entity)
        if origin(features) != "salience":
            bin_number = next(feature for feature in features if ": damping" in feature)
            damping = _damping(decision.weights.rank, bin_number)
            note = (
                f'"{context.phrase(candidate).text}", {origin(features)}, damped by {damping:.2f}'
            )
            notes.append(note)
        elif DROPPED in features:
            notes.append(f'"{context.phrase(candidate).text}", dropped: an explicit role differs')
    return "; ".join(notes)


def _damping(weights: Weights, feature: str) -> float:
    """What a default has lost since the distance at which it was strongest."""
    fact, _, bin_number = feature.rpartition(BIN_SIGN)
    return max(weights[nearer,] for nearer in bins(fact, int(bin_number))) - weights[feature,]
