"""Which words are predicates, and in which sense."""

from collections.abc import Iterator
from math import log2

from impar.document import ROOT, Inventory
from impar.lexicon import Roleset, find_roleset, rolesets_of
from impar.lexicon.tagger import noun_tag
from impar.roles.model import NONE, Choice, look_up, scores
from impar.roles.usage import instances, usage, usage_slots
from impar.roles.words import Word, describe, kind, part_of_speech
from impar.syntax import Tree

PREDICATE = "predicate"
# A predicate that is missed loses all its implicit arguments, so a doubtful one is kept.
_BENEFIT_OF_DOUBT = 10


def find_predicates(tree: Tree, inventory: Inventory) -> Iterator[tuple[Word, Roleset]]:
    for word, rolesets in possible_predicates(tree, inventory):
        if _is_predicate(word, rolesets):
            senses = scores(sense_choice(word, rolesets)) if len(rolesets) > 1 else {}
            yield word, max(rolesets, key=lambda roleset: senses.get(roleset.name, 0))


def possible_predicates(tree: Tree, inventory: Inventory) -> Iterator[tuple[Word, list[Roleset]]]:
    """Each word that has rolesets, with them."""
    for token in range(len(tree.governors)):
        part = part_of_speech(tree, token)
        if part and (rolesets := _rolesets(tree, token, part, inventory)):
            yield describe(tree, token, part, inventory), rolesets


def predicate_choice(word: Word, rolesets: list[Roleset]) -> Choice:
    tree, token = word.tree, word.token
    commonest = max(rolesets, key=lambda roleset: instances(word, roleset))
    tag, slots = tree.sentence.tags[token], {c.slot for c in word.dependents}
    determiner = tree.child(token, "determiner")
    noun_class = commonest.noun_class or ("deverbal" if _is_nominalisation(word) else "")
    context = [
        "",
        tag,
        word.setting,
        f"{tag} {word.setting} alone={not slots}",
        f"determiner {determiner is not None and tree.sentence.lemmas[determiner]}",
        *sorted(slots),
    ]
    features = [
        *context,
        *(f"{word.lemma}: {feature}" for feature in context),
        *(f"class {noun_class}: {feature}" for feature in context),
        *(f"{word.lemma}: {c.slot} {tree.sentence.lemmas[c.head]}" for c in word.dependents),
        *(f"{c.slot} {kind(tree, c.head)}" for c in word.dependents),
        f"seen {instances(word, commonest).bit_length()} alone={not slots}",
        f"{word.lemma}: under {_governor(word)}",
        f"{tree.relations[token]} under {_governor(word)}",
        f"ending {word.lemma[-3:]}",
        f"supersense {noun_tag(word.lemma)}",
    ]
    prefix = f"is {commonest.source} {word.part_of_speech}"
    return Choice((), {NONE: (), PREDICATE: [f"{prefix} {feature}" for feature in features]})


def sense_choice(word: Word, rolesets: list[Roleset]) -> Choice:
    tree, lemmas, part = word.tree, word.tree.sentence.lemmas, word.part_of_speech
    slots = sorted({c.slot for c in word.dependents})
    phrasal = {
        _number(name)
        for phrase in _phrases(tree, word.token)
        for name in rolesets_of(phrase, "v", "unified")
    }
    particle = tree.child(word.token, "particle")
    context = [
        part,
        f"{word.voice} {tree.sentence.tags[word.token]}",
        f"{word.voice} {' '.join(slots)}",
        f"particle {particle is not None and lemmas[particle]}",
        f"{word.setting} {tree.markers.get(word.token)}",
        f"under {_governor(word)}",
        *slots,
        *(f"with {lemmas[c.head]}" for c in word.dependents),
        *(f"{c.slot} {kind(tree, c.head)}" for c in word.dependents),
    ]
    total = sum(instances(word, roleset) for roleset in rolesets)
    options = {}
    for rank, roleset in enumerate(rolesets):
        seen = instances(word, roleset)
        is_phrasal = _number(roleset.name) in phrasal
        options[roleset.name] = [
            *(f"sense {roleset.event} {feature}" for feature in context),
            f"prior {roleset.source} {part} rank {min(rank, 3)}",
            f"prior {roleset.source} {part} share {_surprise(seen, total)}",
            f"sense {roleset.source} phrasal={is_phrasal} particle={particle is not None}",
            *(
                f"sense {part} {slot[0]} {_surprise(sum(usage(word, roleset, slot).values()), seen)}"
                for slot in sorted(set(usage_slots(word)))
                if seen
            ),
        ]
    return Choice((), {**options})


def _is_predicate(word: Word, rolesets: list[Roleset]) -> bool:
    """NomBank marks no noun that lacks explicit arguments, yet those have most to be found."""
    if _is_nominalisation(word) and word.tree.relations[word.token] not in ("compound", "name"):
        return True
    found = scores(predicate_choice(word, rolesets))
    return found[PREDICATE] + _BENEFIT_OF_DOUBT > found[NONE]


def _is_nominalisation(word: Word) -> bool:
    return word.part_of_speech == "n" and bool(look_up("nominalisations", word.lemma))


def _rolesets(tree: Tree, token: int, part: str, inventory: Inventory) -> list[Roleset]:
    lemma = tree.sentence.lemmas[token]
    names = rolesets_of(lemma, part, inventory)
    if part == "v":
        names += [
            n for phrase in _phrases(tree, token) for n in rolesets_of(phrase, part, inventory)
        ]
    found = (find_roleset(name, inventory, part == "v", lemma) for name in dict.fromkeys(names))
    return [roleset for roleset in found if roleset]


def _phrases(tree: Tree, verb: int) -> list[str]:
    """The ways in which `verb` may be part of an entry such as give_up or take_place."""
    lemmas = tree.sentence.lemmas
    later = [child for child in tree.children[verb] if child > verb]
    parts = [tree.markers.get(child) or lemmas[child] for child in later[:3]]
    return [f"{lemmas[verb]}_{part}" for part in (*parts, "_".join(lemmas[verb + 1 : verb + 3]))]


def _governor(word: Word) -> str:
    governor = word.tree.governors[word.token]
    return "" if governor == ROOT else word.tree.sentence.lemmas[governor]


def _number(name: str) -> str:
    return name.rpartition(".")[2]


def _surprise(count: int, total: int) -> str:
    """How rare `count` is in `total`, in whole bits."""
    if not count:
        return f"never in {total.bit_length() // 2}"
    return str(min(round(log2(total / count)), 7))
