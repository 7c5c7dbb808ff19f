"""What `impar explain` prints."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from impar.files.terminal import escape_controls
from impar.records import Argument, Event
from impar.resolvers.protocol import Explanation, Factors, ScoredCandidate
from impar.resources import load_yaml
from impar.writers.text import phrase_of, role_of

# How the text begins, in every release.
START = r"\[\d+\] .*\n.* \(\S+, .*:\d+:\d+\)\n"

_KEY = """\
How to read this
    Sentences and words count from 0. A candidate is a phrase that could fill a role which the
    sentence leaves open. Candidates are ranked by their scores, and a score is the sum of the
    factors after it. A confidence is the estimated probability of being right.
    A default is what filled the same role at an earlier mention of the event. It is "explicit"
    if the text had it there, and "carried" if impar chose it. Distance damps, or weakens, it."""


class ExplainedEvent(NamedTuple):
    """An event, and how each of its open roles was decided."""

    event: Event
    explanations: Sequence[Explanation]


def render(explained: ExplainedEvent, limit: int) -> Iterator[str]:
    """`limit` is the most losers, and the most vetoed candidates, to list for a role."""
    return (f"{escape_controls(line)}\n" for line in _lines(*explained, limit))


def _lines(event: Event, explanations: Sequence[Explanation], limit: int) -> Iterator[str]:
    word = event.predicate
    yield f"[{word.sentence}] {event.sentence}"
    yield f"{word.text} ({event.roleset}, {event.document}:{word.sentence}:{word.head})"
    status = event.status or "no event"
    gloss = load_yaml("glosses.yaml")["statuses"][status]
    yield f"    status: {status}{_confidence(event.status_confidence)}. {gloss}"
    if event.instance is not None:
        yield f"    instance: {event.instance}. Any other mention of this event has that number."
    for argument in event.arguments:
        if not argument.implicit:
            yield ""
            yield f"{role_of(argument)}: {phrase_of(argument)}"
            yield "    why: it is explicit in the sentence"
            yield from _name_lines(argument)
    if event.roles is None:
        yield from ("", "No frame file knows this roleset, so it has no roles to fill.")
    elif not explanations:
        yield from ("", "No role is open.")
    for explanation in explanations:
        yield ""
        yield from _role_lines(event, explanation, limit)
    if explanations:
        yield ""
        yield from _key_lines(explanations, limit)


def _name_lines(argument: Argument) -> Iterator[str]:
    if argument.is_renamed:
        yield f"    refers to: {argument.entity}{_confidence(argument.entity_confidence)}"
        for mention in argument.antecedents:
            yield f"        same as: {mention.text}  [sentence {mention.sentence}]"


def _role_lines(event: Event, explanation: Explanation, limit: int) -> Iterator[str]:
    role, winner = explanation.role, explanation.winner
    # A resolver may find that the role is explicit after all.
    argument = next((each for each in event.arguments if each.role == role.name), None)
    absence = "(explicit, see above)" if argument else "(left empty)"
    yield f"{role.name} {role.meaning}: {winner.phrase.text if winner else absence}"
    yield f"    why: {explanation.reason}"
    if argument and argument.implicit:
        yield from _name_lines(argument)
    if explanation.confidence_factors:
        yield f"    for and against filling the role: {_factors(explanation.confidence_factors)}"
    if explanation.default:
        yield f"    default: {explanation.default}"
    if winner:
        yield from _candidate_lines("chosen", winner)
    for outcome, candidates in _losers(explanation).items():
        for candidate in candidates[:limit]:
            yield from _candidate_lines(outcome, candidate)
        if len(candidates) > limit:
            yield f"    {outcome}: {len(candidates) - limit} more (see --candidates)"


def _losers(explanation: Explanation) -> dict[str, list[ScoredCandidate]]:
    ranked = [loser for loser in explanation.losers if not loser.veto]
    return {
        "not chosen": sorted(ranked, key=lambda loser: -(loser.score or 0)),
        "ruled out": [loser for loser in explanation.losers if loser.veto],
    }


def _candidate_lines(outcome: str, candidate: ScoredCandidate) -> Iterator[str]:
    phrase = candidate.phrase
    note = candidate.veto or (candidate.origin if candidate.origin.endswith("default") else "")
    yield f"    {outcome}: {phrase.text}  [sentence {phrase.sentence}{note and ', '}{note}]"
    if candidate.score is not None:
        yield f"        score {candidate.score:g}: {_factors(candidate.factors)}"


def _key_lines(explanations: Sequence[Explanation], limit: int) -> Iterator[str]:
    """The terms, and those factors that were printed."""
    yield from _KEY.splitlines()
    of_scores = (
        candidate.factors
        for explanation in explanations
        for group in _losers(explanation).values()
        for candidate in (explanation.winner, *group[:limit])
        if candidate
    )
    of_roles = (explanation.confidence_factors for explanation in explanations)
    yield from _glossary("The factors of a score", "factors", of_scores)
    yield from _glossary("The factors for and against filling a role", "role factors", of_roles)


def _glossary(title: str, section: str, printed: Iterable[Factors]) -> Iterator[str]:
    glosses = load_yaml("glosses.yaml")[section]
    if names := sorted({name for factors in printed for name, _ in factors} & glosses.keys()):
        yield f"    {title}:"
        width = max(map(len, names))
        yield from (f"        {name:{width}}  {glosses[name]}" for name in names)


def _factors(factors: Factors) -> str:
    return ", ".join(f"{name} {share:+g}" for name, share in factors)


def _confidence(confidence: float | None) -> str:
    return "" if confidence is None else f", with confidence {confidence:.2f}"
