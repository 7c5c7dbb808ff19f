"""The rolesets that a word may have, and the choice among them."""

from math import log2

from impar.analysis.labeller.choices import Choice, scores
from impar.analysis.labeller.usage import instances, plain_event, usage, usage_slots
from impar.analysis.labeller.words import Word, kind
from impar.analysis.syntax import Tree
from impar.lexicon import Roleset, find_roleset, rolesets_of
from impar.records import Inventory


def possible_rolesets(tree: Tree, token: int, part: str, inventory: Inventory) -> list[Roleset]:
    """The rolesets of a word. A verb with a particle has only those that list the particle."""
    lemmas = tree.sentence.lemmas
    lemma = lemmas[token]
    names = rolesets_of(lemma, part, inventory)
    if part == "v":
        for phrase in _phrases(tree, token):
            names += rolesets_of(phrase, part, inventory)
        if (particle := tree.child(token, "particle")) is not None:
            numbers = _sense_numbers([f"{lemma}_{lemmas[particle]}"])
            names = [name for name in names if _number(name) in numbers] or names
    found = (find_roleset(name, inventory, part == "v", lemma) for name in dict.fromkeys(names))
    return [roleset for roleset in found if roleset]


def choose_roleset(word: Word, rolesets: list[Roleset]) -> Roleset:
    """The likeliest sense; of equals, the first."""
    if len(rolesets) == 1:
        return rolesets[0]
    found = scores(sense_choice(word, rolesets))
    return max(rolesets, key=lambda roleset: found[roleset.name])


def sense_choice(word: Word, rolesets: list[Roleset]) -> Choice:
    """Only the features that start with "prior" say how common a sense is."""
    part, context = word.part_of_speech, _context(word)
    phrasal = _sense_numbers(_phrases(word.tree, word.token)) if part == "v" else set()
    has_particle = word.tree.child(word.token, "particle") is not None
    total = sum(instances(word, roleset) for roleset in rolesets)
    slots = sorted(set(usage_slots(word)))
    options = {}
    for rank, roleset in enumerate(rolesets):
        event, seen = plain_event(roleset), instances(word, roleset)
        is_phrasal = _number(roleset.name) in phrasal
        filled = {slot: sum(usage(word, roleset, slot).values()) for slot in slots if seen}
        options[roleset.name] = [
            f"prior {roleset.source} {part} rank {min(rank, 3)} {is_phrasal}",
            f"prior {roleset.source} {part} share {_surprise(seen, total)} {has_particle}",
            f"sense {roleset.source} phrasal={is_phrasal} particle={has_particle}",
            *(f"sense {event} {feature}" for feature in context),
            *(f"sense {part} {slot[0]} {_surprise(count, seen)}" for slot, count in filled.items()),
        ]
    return Choice((), options)


def _context(word: Word) -> list[str]:
    tree, lemmas = word.tree, word.tree.sentence.lemmas
    slots = sorted({candidate.slot for candidate in word.dependents})
    return [
        word.part_of_speech,
        f"{word.voice} {tree.sentence.tags[word.token]}",
        f"{word.voice} {' '.join(slots)}",
        f"particle {word.child_lemma('particle')}",
        f"{word.setting} {tree.markers.get(word.token)}",
        f"under {word.governor_lemma}",
        *slots,
        *(f"with {lemmas[candidate.head]}" for candidate in word.dependents),
        *(f"{candidate.slot} {kind(tree, candidate.head)}" for candidate in word.dependents),
    ]


def _phrases(tree: Tree, verb: int) -> list[str]:
    """The ways in which `verb` may be part of an entry such as give_up or take_place."""
    lemmas = tree.sentence.lemmas
    later = [child for child in tree.children[verb] if child > verb]
    parts = [tree.markers.get(child) or lemmas[child] for child in later[:3]]
    return [f"{lemmas[verb]}_{part}" for part in (*parts, "_".join(lemmas[verb + 1 : verb + 3]))]


def _sense_numbers(phrases: list[str]) -> set[str]:
    """PropBank 1 files a phrasal verb under its plain verb, but with the same number."""
    return {_number(name) for phrase in phrases for name in rolesets_of(phrase, "v", "unified")}


def _number(name: str) -> str:
    return name.rpartition(".")[2]


def _surprise(count: int, total: int) -> str:
    """How rare `count` is in `total`, in whole bits."""
    if not count:
        return f"never in {total.bit_length() // 2}"
    return str(min(round(log2(total / count)), 7))
