"""How often an implicit argument repeats an earlier one (Laparra & Rigau 2013, 4.1 and 4.3)."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from impar.annotations.gold import Gold, Markable, Slot, from_phrase
from impar.documents import Sentence
from impar.evaluation.counts import percent
from impar.lexicon import Roleset
from impar.stages.roles.frames import Frames, Instance
from impar.syntax import Tree
from impar.syntax.spans import argument_phrase

_FAR = 10  # sentences; all greater distances are pooled with it


class _Known(NamedTuple):
    """The filler that a role had at one instance: explicit, or implicit by the gold."""

    sentence: int
    mentions: Sequence[Markable]


@dataclass(frozen=True, slots=True)
class Recurrence:
    """A slot that the gold fills, beside the last instance at which its role had a filler."""

    slot: Slot
    kind: Literal["same", "different", "first"]
    distance: int  # in sentences, or 0 for "first"


def find_recurrences(name: str, sentences: Iterable[Sentence], gold: Gold) -> list[Recurrence]:
    """The recurrence of each filled slot of a document. The resolver's own guesses play no part."""
    known: dict[tuple[str, str], _Known] = {}
    recurrences: dict[Slot, Recurrence] = {}
    for sentence in sentences:
        for instance in sentence[Frames].instances:
            if (roleset := instance.roleset) is None:
                continue
            here = instance.phrase.sentence
            for role in roleset.roles:
                slot = (name, here, instance.phrase.head, role)
                if slot in gold.slots and slot not in recurrences:
                    recurrences[slot] = _recurrence(
                        slot, gold.slots[slot], known.get(_key(roleset, role))
                    )
                    known[_key(roleset, role)] = _Known(here, gold.slots[slot])
            for role, mention in _explicit(sentence[Tree], instance):
                if role in roleset.roles:
                    known[_key(roleset, role)] = _Known(here, [mention])
    return list(recurrences.values())


def summarise(recurrences: Sequence[Recurrence]) -> dict[str, Any]:
    """The percentage of each kind of recurrence, and of each distance among repeated fillers."""
    kinds = Counter(recurrence.kind for recurrence in recurrences)
    distances = Counter(
        min(recurrence.distance, _FAR) for recurrence in recurrences if recurrence.kind == "same"
    )
    return {
        "slots": len(recurrences),
        **{kind: percent(kinds[kind], len(recurrences)) for kind in ("same", "different", "first")},
        "distances": {
            f"{_FAR}+" if gap == _FAR else str(gap): percent(distances[gap], kinds["same"])
            for gap in range(_FAR + 1)
        },
    }


def _key(roleset: Roleset, role: str) -> tuple[str, str]:
    return roleset.event, roleset.roles[role].event_role


def _explicit(tree: Tree, instance: Instance) -> Iterator[tuple[str, Markable]]:
    for role, token in instance.predicate.arguments:
        if token != instance.predicate.token:
            yield role, from_phrase(argument_phrase(tree, instance.predicate, token))


def _recurrence(slot: Slot, mentions: Sequence[Markable], earlier: _Known | None) -> Recurrence:
    if earlier is None:
        return Recurrence(slot, "first", 0)
    is_same = any(_coincide(one, other) for one in mentions for other in earlier.mentions)
    return Recurrence(slot, "same" if is_same else "different", slot[1] - earlier.sentence)


def _coincide(one: Markable, other: Markable) -> bool:
    """Whether each holds the other's head, so that "a stake in Acme" is not "Acme"."""
    return one.sentence == other.sentence and bool(
        one.heads & other.words and other.heads & one.words
    )
