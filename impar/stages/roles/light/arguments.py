"""Which candidate holds which role."""

from collections.abc import Iterator

from impar.documents import ROOT
from impar.lexicon import Roleset
from impar.lexicon.tagger import semantic_tag
from impar.stages.classifier import NONE, Choice, LinearClassifier, scores
from impar.stages.roles.light.argument_features import (
    CandidatePosition,
    argument_features,
    is_payee,
    money_share,
    shape_of,
)
from impar.stages.roles.light.modifiers import is_negation, negation_and_modality
from impar.stages.roles.light.usage import usage_slots
from impar.stages.roles.light.words import SELF, WEIGHTS, ArgumentCandidate, Word
from impar.syntax import Relation, Tree

ADJUNCTS = ("AM-TMP", "AM-LOC")
_CLASSIFIER = LinearClassifier([NONE, *ADJUNCTS, *(f"A{number}" for number in range(10))], WEIGHTS)
_NEVER_ADJUNCTS = frozenset[Relation]({"subject", "indirect", "agent", "complement"})
# An explicit role that is missed would be looked for as an implicit one, so a doubtful one is kept.
_BIAS = 8
_MOSTLY = 0.7  # the share of money among a role's arguments that makes it a price


def label_arguments(word: Word, roleset: Roleset) -> list[tuple[str, int]]:
    """Give each numbered role to at most one candidate, settling the clearest cases first."""
    candidates, pairs, adjuncts = [], [], {}
    for position, (candidate, choice) in enumerate(argument_choices(word, roleset)):
        candidates.append(candidate)
        found = scores(choice)
        none = found.pop(NONE)
        if _is_surely_no_agent(word, candidate):
            found.pop("A0", None)
        if is_payee(word, roleset, candidate):
            found = {role: score for role, score in found.items() if role not in ("A0", "A1")}
        floor = none - _BIAS
        for role in ADJUNCTS:
            if (score := found.pop(role, none)) > max(none, floor):
                adjuncts[position], floor = role, score
        if (best := max(found.values(), default=floor)) > floor:
            pairs += [
                (best - score, floor - score, position, role)
                for role, score in found.items()
                if score > floor
            ]
    roles: dict[int, str] = {}
    for *_, position, role in sorted(pairs):
        if position not in roles and role not in roles.values():
            roles[position] = role
    arguments = {head: role for role, head in negation_and_modality(word.tree, word.token)}
    for position, role in (adjuncts | roles).items():
        candidate = candidates[position]
        arguments[outermost(word.tree, word.token, candidate.head)] = role
        if candidate.pronoun is not None:
            arguments[outermost(word.tree, word.token, candidate.pronoun)] = f"R-{role}"
    arguments |= _sum_in_brackets(word, roleset, arguments)
    return [(arguments[head], head) for head in sorted(arguments)]


def argument_choices(word: Word, roleset: Roleset) -> Iterator[tuple[ArgumentCandidate, Choice]]:
    """Each candidate that could be an argument, with its choice among the roles and `NONE`."""
    tree, slots = word.tree, usage_slots(word)
    shape = shape_of(word, slots)
    numbered = (NONE, *roleset.roles)
    earlier: list[str] = []
    for candidate, slot in zip(word.candidates, slots, strict=True):
        # Only NomBank lets a noun be its own argument.
        if (slot == SELF and roleset.source != "nombank") or is_negation(tree, candidate.head):
            continue
        is_dependent = candidate.link == word.token != candidate.head
        may_be_adjunct = is_dependent and tree.relations[candidate.site] not in _NEVER_ADJUNCTS
        labels = numbered + ADJUNCTS if may_be_adjunct else numbered
        rivals = min(earlier.count(candidate.slot), 2)
        earlier.append(candidate.slot)
        label = tree.labels[outermost(tree, word.token, candidate.site)]
        position = CandidatePosition(slot, shape, rivals, label)
        yield (
            candidate,
            Choice(_CLASSIFIER, labels, *argument_features(word, roleset, candidate, position)),
        )


def _is_surely_no_agent(word: Word, candidate: ArgumentCandidate) -> bool:
    """The subject of "Ann was sent a letter". In "Ann's sent a letter", the "'s" may be "has"."""
    tree, verb = word.tree, word.token
    if word.voice != "passive" or candidate.slot != "subject" or tree.child(verb, "object") is None:
        return False
    auxiliary = tree.child(verb, "auxiliary")
    return auxiliary is not None and tree.forms[auxiliary].isalpha()


def _sum_in_brackets(word: Word, roleset: Roleset, arguments: dict[int, str]) -> dict[int, str]:
    """In "reimbursed the fare ($540)" the sum is the amount, and the object is what it was for."""
    tree = word.tree
    if word.part_of_speech != "v" or (thing := tree.child(word.token, "object")) is None:
        return {}
    # A parser hangs it from the object or from the verb.
    beside = (child for head in (thing, word.token) for child in tree.children[head])
    amount = next((t for t in beside if t > thing and _is_bracketed_sum(tree, t)), None)
    if amount is None or _is_sum(tree, thing):  # "£5m ($8m)" is one sum
        return {}
    roles = [role for role in roleset.roles.values() if role.name != "A0"]
    price = max(roles, key=money_share, default=None)
    if price is None or money_share(price) < _MOSTLY:
        return {}
    if price.name not in arguments.values():
        return {amount: price.name}
    free = [r.name for r in roles if r.name not in arguments.values() and r.function != "GOL"]
    if arguments.get(thing) == price.name and free:
        return {amount: price.name, thing: free[0]}
    return {}


def _is_bracketed_sum(tree: Tree, token: int) -> bool:
    if tree.classes[token] not in ("number", "noun") or not _is_sum(tree, token):
        return False
    start = min(tree.descendants(token))
    return "(" in tree.forms[start - 1 : start + 1]


def _is_sum(tree: Tree, token: int) -> bool:
    has_sign = any(tree.tags[each] == "$" for each in (token, *tree.children[token]))
    return has_sign or semantic_tag(tree, token).lower() == "money"


def outermost(tree: Tree, predicate: int, head: int) -> int:
    """The token that stands for `head` in the input's own scheme, such as its preposition."""
    heads, token = tree.heads, head
    while heads[token] != ROOT and tree.argument_head(predicate, heads[token]) == head:
        token = heads[token]
    return head if token == head or tree.dominates(head, predicate) else token
