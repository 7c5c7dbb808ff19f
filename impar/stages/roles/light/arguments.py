"""Which candidate holds which role."""

from collections.abc import Iterator

from impar.documents import ROOT
from impar.lexicon import Roleset
from impar.stages.roles.light.argument_clues import Position, argument_clues, shape_of
from impar.stages.roles.light.choices import NONE, Choice, Scale, scores
from impar.stages.roles.light.modifiers import is_negation, negation_and_modality
from impar.stages.roles.light.neighbours import SELF, Neighbour
from impar.stages.roles.light.usage import usage_slots
from impar.stages.roles.light.words import Word
from impar.syntax import Relation, Tree

CIRCUMSTANCES = ("AM-TMP", "AM-LOC")
_SCALE = Scale([NONE, *CIRCUMSTANCES, *(f"A{number}" for number in range(10))])
_NEVER_CIRCUMSTANCES = frozenset[Relation]({"subject", "indirect", "agent", "complement"})
# An explicit role that is missed would be looked for as an implicit one, so a doubtful one is kept.
_BENEFIT_OF_DOUBT = 8


def label_arguments(word: Word, roleset: Roleset) -> list[tuple[str, int]]:
    """Give each numbered role to at most one candidate, settling the clearest cases first."""
    candidates, offers, circumstances = [], [], {}
    for position, (candidate, choice) in enumerate(argument_choices(word, roleset)):
        candidates.append(candidate)
        found = scores(choice)
        none = found.pop(NONE)
        if _is_surely_no_agent(word, candidate):
            found.pop("A0", None)
        floor = none - _BENEFIT_OF_DOUBT
        for role in CIRCUMSTANCES:
            if (score := found.pop(role, none)) > max(none, floor):
                circumstances[position], floor = role, score
        if (best := max(found.values(), default=floor)) > floor:
            offers += [
                (best - score, floor - score, position, role)
                for role, score in found.items()
                if score > floor
            ]
    roles: dict[int, str] = {}
    for *_, position, role in sorted(offers):
        if position not in roles and role not in roles.values():
            roles[position] = role
    arguments = {head: role for role, head in negation_and_modality(word.tree, word.token)}
    for position, role in (circumstances | roles).items():
        candidate = candidates[position]
        arguments[outermost(word.tree, word.token, candidate.head)] = role
        if candidate.pronoun is not None:
            arguments[outermost(word.tree, word.token, candidate.pronoun)] = f"R-{role}"
    return [(arguments[head], head) for head in sorted(arguments)]


def argument_choices(word: Word, roleset: Roleset) -> Iterator[tuple[Neighbour, Choice]]:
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
        may_be_circumstance = (
            is_dependent and tree.relations[candidate.site] not in _NEVER_CIRCUMSTANCES
        )
        options = numbered + CIRCUMSTANCES if may_be_circumstance else numbered
        rivals = min(earlier.count(candidate.slot), 2)
        earlier.append(candidate.slot)
        label = tree.labels[outermost(tree, word.token, candidate.site)]
        position = Position(slot, shape, rivals, label)
        yield (
            candidate,
            Choice(_SCALE, options, *argument_clues(word, roleset, candidate, position)),
        )


def _is_surely_no_agent(word: Word, candidate: Neighbour) -> bool:
    """The subject of "Ann was sent a letter". In "Ann's sent a letter", the "'s" may be "has"."""
    tree, verb = word.tree, word.token
    if word.voice != "passive" or candidate.slot != "subject" or tree.child(verb, "object") is None:
        return False
    auxiliary = tree.child(verb, "auxiliary")
    return auxiliary is not None and tree.forms[auxiliary].isalpha()


def outermost(tree: Tree, predicate: int, head: int) -> int:
    """The token that stands for `head` in the input's own scheme, such as its preposition."""
    heads, token = tree.heads, head
    while heads[token] != ROOT and tree.argument_head(predicate, heads[token]) == head:
        token = heads[token]
    return head if token == head or tree.dominates(head, predicate) else token
