"""The rolesets that a word may have, and the choice among them."""

from functools import lru_cache
from math import log2

from impar.documents import Inventory
from impar.lexicon import Roleset, find_roleset, rolesets_of
from impar.lexicon.rolesets import phrases_of
from impar.stages.roles.light.choices import Choice, Clue, Features, Scale, scores
from impar.stages.roles.light.usage import total_of, usage_slots
from impar.stages.roles.light.words import Word
from impar.syntax import Tree

PRIOR = "prior "  # only the features that start so say how common a sense is
_scale = lru_cache(maxsize=1 << 12)(Scale)


def possible_rolesets(
    tree: Tree, token: int, part: str, inventory: Inventory, lemma: str = ""
) -> list[Roleset]:
    """The rolesets of a word. A verb with a particle has only those that list the particle."""
    lemmas, lemma = tree.lemmas, lemma or tree.lemmas[token]
    if part != "v":
        return list(_rolesets(lemma, part, inventory))
    child = tree.child(token, "particle")
    particle = None if child is None else lemmas[child]
    return list(_rolesets(lemma, part, inventory, _phrases(tree, token, lemma), particle))


def choose_roleset(word: Word, rolesets: list[Roleset]) -> Roleset:
    """The likeliest sense; of equals, the first."""
    if len(rolesets) == 1:
        return rolesets[0]
    found = scores(sense_choice(word, rolesets))
    return max(rolesets, key=lambda roleset: found[roleset.name])


def sense_choice(word: Word, rolesets: list[Roleset]) -> Choice:
    part, lemma, senses = word.part_of_speech, word.lemma, tuple(rolesets)
    phrases = _phrases(word.tree, word.token, lemma) if part == "v" else ()
    has_particle = word.tree.child(word.token, "particle") is not None
    # NomBank reuses verbs' names for other senses.
    prefix = f"sense {'noun ' if senses[0].source == 'nombank' else ''}{lemma}:"
    clues: list[Clue] = [
        (_priors, part, lemma, senses, phrases, has_particle),
        *[(_fit, part, lemma, senses, slot) for slot in sorted(set(usage_slots(word)))],
    ]
    names = tuple([roleset.name for roleset in rolesets])
    features = Features([f"{prefix} {fact}" for fact in _context(word)])
    return Choice(_scale(names), names, clues, features)


@lru_cache(maxsize=1 << 15)
def _rolesets(
    lemma: str,
    part: str,
    inventory: Inventory,
    phrases: tuple[str, ...] = (),
    particle: str | None = None,
) -> tuple[Roleset, ...]:
    names = [name for entry in (lemma, *phrases) for name in rolesets_of(entry, part, inventory)]
    if particle is not None:
        numbers = _sense_numbers((f"{lemma}_{particle}",))
        names = [name for name in names if _number(name) in numbers] or names
    found = (find_roleset(name, inventory, part == "v", lemma) for name in dict.fromkeys(names))
    return tuple(filter(None, found))


def _priors(
    part: str, lemma: str, senses: tuple[Roleset, ...], phrases: tuple[str, ...], has_particle: bool
) -> Features:
    phrasal = _sense_numbers(phrases)
    counts = [total_of(part, lemma, roleset) for roleset in senses]
    own = {}
    for rank, (roleset, seen) in enumerate(zip(senses, counts, strict=True)):
        is_phrasal = _number(roleset.name) in phrasal
        own[roleset.name] = [
            f"{PRIOR}{roleset.source} {part} rank {min(rank, 3)} {is_phrasal}",
            f"{PRIOR}{roleset.source} {part} share {_surprise(seen, sum(counts))} {has_particle}",
            f"sense {roleset.source} phrasal={is_phrasal} particle={has_particle}",
            f"sense {roleset.source} {roleset.name}",
        ]
    return Features(own=own)


def _fit(part: str, lemma: str, senses: tuple[Roleset, ...], slot: str) -> Features:
    """How usual it is for each sense to have this slot filled."""
    return Features(
        own={
            sense.name: [
                f"sense {part} {slot[0]} {_surprise(total_of(part, lemma, sense, slot), seen)}"
            ]
            for sense in senses
            if (seen := total_of(part, lemma, sense))
        }
    )


def _context(word: Word) -> list[str]:
    tree, lemmas = word.tree, word.tree.lemmas
    slots = sorted({candidate.slot for candidate in word.dependents})
    return [
        word.part_of_speech,
        f"{word.voice} {tree.tags[word.token]}",
        f"{word.voice} has {' '.join(slots)}",
        f"particle {word.child_lemma('particle')}",
        f"{word.setting} {tree.markers.get(word.token)}",
        f"under {word.governor_lemma}",
        *slots,
        *[f"with {lemmas[candidate.head]}" for candidate in word.dependents],
        *[f"{candidate.slot} {word.kinds[candidate.head]}" for candidate in word.dependents],
    ]


def _phrases(tree: Tree, verb: int, lemma: str) -> tuple[str, ...]:
    """The entries such as give_up and take_place of which `verb` may be a part here."""
    lemmas = tree.lemmas
    if not (entries := phrases_of(lemma)):
        return ()
    later = [child for child in tree.children[verb] if child > verb]
    parts = [tree.markers.get(child) or lemmas[child] for child in later[:3]]
    parts.append("_".join(lemmas[verb + 1 : verb + 3]))
    return tuple([phrase for part in parts if (phrase := f"{lemma}_{part}") in entries])


def _sense_numbers(phrases: tuple[str, ...]) -> set[str]:
    """PropBank 1 files a phrasal verb under its plain verb, but with the same number."""
    return {_number(name) for phrase in phrases for name in rolesets_of(phrase, "v", "unified")}


def _number(name: str) -> str:
    return name.rpartition(".")[2]


def _surprise(count: int, total: int) -> str:
    """How rare `count` is in `total`, in whole bits."""
    if not count:
        return f"never in {total.bit_length() // 2}"
    return str(min(round(log2(total / count)), 7))
