"""What `impar explain` prints."""

from collections.abc import Iterator

from impar.analysis.syntax.spans import argument_phrase
from impar.files.terminal import escape_controls
from impar.profiles.inquiry import Account
from impar.profiles.protocol import Contender, Explanation, Factors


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
        yield from _contender_lines("won", winner)
    losers = [loser for loser in explanation.losers if not loser.veto]
    losers.sort(key=lambda loser: -(loser.score or 0))
    vetoed = [loser for loser in explanation.losers if loser.veto]
    for verdict, group in (("lost", losers), ("vetoed", vetoed)):
        for contender in group[:limit]:
            yield from _contender_lines(verdict, contender)
        if len(group) > limit:
            yield f"    {verdict}: {len(group) - limit} more"


def _contender_lines(verdict: str, contender: Contender) -> Iterator[str]:
    phrase = contender.phrase
    note = contender.veto or contender.origin
    yield f"    {verdict}: {phrase.text}  [sentence {phrase.sentence}, {note}]"
    if contender.score is not None:
        yield f"        score {contender.score:g}: {_factors(contender.factors)}"


def _factors(factors: Factors) -> str:
    return ", ".join(f"{name} {share:+g}" for name, share in factors)
