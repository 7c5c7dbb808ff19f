"""Which role a roleset gives to each position, as counted over PropBank and NomBank.

Their stand-off files have neither words nor trees. They do tell where an argument lies and, for a
verb, which preposition it has. So these slots are coarser than those of the candidates.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from impar.lexicon import Roleset
from impar.stages.classifier import look_up
from impar.stages.roles.light.words import SELF, ArgumentCandidate, Word

USAGE = "labeller/usage.tsv"
INSTANCES = "instances"  # a slot that every instance fills once
_AFTER_VERB = ("object", "indirect", "predicative", "complement", "open complement")


def usage(word: Word, roleset: Roleset, slot: str) -> dict[str, int]:
    """How often each role of the roleset's event was found in `slot`."""
    return counts_of(word.part_of_speech, word.lemma, roleset, slot)


def counts_of(part: str, lemma: str, roleset: Roleset, slot: str) -> dict[str, int]:
    """`usage` for any word with this part of speech and lemma."""
    return look_up(USAGE, f"{part} {lemma} {plain_event(roleset)} {slot}")


@cache
def plain_event(roleset: Roleset) -> str:
    """The roleset's event without a particle: unified give_up.07 is give.07 in PropBank 1."""
    return re.sub(r"_[^.]*", "", roleset.event)


def instances(word: Word, roleset: Roleset) -> int:
    """How often the word was found in this sense."""
    return total_of(word.part_of_speech, word.lemma, roleset)


@lru_cache(maxsize=1 << 15)
def total_of(part: str, lemma: str, roleset: Roleset, slot: str = INSTANCES) -> int:
    """How often `slot` was filled at all."""
    return sum(counts_of(part, lemma, roleset, slot).values())


def usage_slots(word: Word) -> list[str]:
    """The slot of each of the word's candidates."""
    if word.part_of_speech == "n":
        return [_noun_slot(word, candidate) for candidate in word.candidates]
    slots = number_objects([_verb_slot(word, candidate) for candidate in word.candidates])
    if "first" in slots:
        objects = [at for at, slot in enumerate(slots) if slot in ("first", "second")]
        first = min(objects, key=lambda at: _place_among_objects(word, word.candidates[at]))
        slots[objects[0]], slots[first] = "second", "first"
    return slots


def number_objects(slots: Sequence[str]) -> list[str]:
    """Tell two objects apart, and the subject of "it broke" from that of "he broke it"."""
    objects = slots.count("object")
    names = iter(["first", *["second"] * objects] if objects > 1 else ["object"])
    subject = "subject" if objects else "lone subject"
    return [next(names) if s == "object" else subject if s == "subject" else s for s in slots]


def _place_among_objects(word: Word, candidate: ArgumentCandidate) -> int:
    """Ann is the first object in "Ann was sent a letter" and in "the letter that we sent Ann"."""
    if candidate.slot == "subject":
        return 0
    return 1 if candidate.link == word.token < candidate.site else 2


def _verb_slot(word: Word, candidate: ArgumentCandidate) -> str:
    tree, slot = word.tree, candidate.slot
    if slot == "subject" and word.voice == "passive":
        return "object"
    if candidate.link == word.token:
        relation = tree.relations[candidate.site]
        is_clause = slot in ("+to", "+that") and tree.classes[candidate.head] == "verb"
        if slot in _AFTER_VERB or (is_clause and relation in _AFTER_VERB):
            return "object"
    return slot


def _noun_slot(word: Word, candidate: ArgumentCandidate) -> str:
    if candidate.slot == SELF:
        return SELF
    if candidate.head > word.token:
        return "after"
    return "before" if candidate.link == word.token else "outside"
