"""What `impar explain` prints."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from impar.files.terminal import escape_controls
from impar.resolvers.protocol import Explanation, Factors, ScoredCandidate
from impar.stages.roles.frames import Instance
from impar.syntax import Tree
from impar.syntax.spans import argument_phrase


class Account(NamedTuple):
    """A predicate in its sentence, and how each of its open roles was decided."""

    document: str
    tree: Tree
    instance: Instance
    explanations: Sequence[Explanation]


def render(account: Account, limit: int) -> Iterator[str]:
    """`limit` is the most losers, and the most vetoed candidates, to list for a role."""
    return (f"{escape_controls(line)}\n" for line in _lines(account, limit))


def _lines(account: Account, limit: int) -> Iterator[str]:
    document, tree, instance, explanations = account
    sentence, word, predicate = tree.sentence, instance.phrase, instance.predicate
    yield f"[{sentence.index}] {sentence.text(0, len(sentence.forms))}"
    yield f"{word.text} ({predicate.roleset}, {document}:{word.sentence}:{word.head})"
    for role, token in predicate.arguments:
        if role != "SU":
            yield f"    explicit {role}: {argument_phrase(tree, predicate, token).text}"
    if instance.roleset is None:
        yield "No frame file knows this roleset, so it has no roles to fill."
    elif not explanations:
        yield "No role is open."
    for explanation in explanations:
        yield ""
        yield from _role_lines(explanation, limit)


def _role_lines(explanation: Explanation, limit: int) -> Iterator[str]:
    role, winner = explanation.role, explanation.winner
    yield f"{role.name} {role.meaning}: {winner.phrase.text if winner else '(left empty)'}"
    yield f"    why: {explanation.reason}"
    if explanation.confidence_factors:
        yield f"    for filling it at all: {_factors(explanation.confidence_factors)}"
    yield f"    default: {explanation.default or 'none'}"
    if winner is not None:
        yield from _candidate_lines("won", winner)
    losers = [loser for loser in explanation.losers if not loser.veto]
    losers.sort(key=lambda loser: -(loser.score or 0))
    vetoed = [loser for loser in explanation.losers if loser.veto]
    for verdict, group in (("lost", losers), ("vetoed", vetoed)):
        for scored in group[:limit]:
            yield from _candidate_lines(verdict, scored)
        if len(group) > limit:
            yield f"    {verdict}: {len(group) - limit} more"


def _candidate_lines(verdict: str, scored: ScoredCandidate) -> Iterator[str]:
    phrase = scored.phrase
    note = scored.veto or scored.origin
    yield f"    {verdict}: {phrase.text}  [sentence {phrase.sentence}, {note}]"
    if scored.score is not None:
        yield f"        score {scored.score:g}: {_factors(scored.factors)}"


def _factors(factors: Factors) -> str:
    return ", ".join(f"{name} {share:+g}" for name, share in factors)
