"""Predicate identification and disambiguation: which words are predicates, in which sense."""

from collections.abc import Iterator
from functools import lru_cache
from math import log2
from typing import NamedTuple

from impar.documents import Inventory
from impar.lexicon import Roleset, find_roleset, rolesets_of
from impar.lexicon.rolesets import phrases_of
from impar.lexicon.tagger import noun_tag
from impar.resources import word_list
from impar.stages.classifier import (
    NONE,
    Choice,
    LabelFeatures,
    LinearClassifier,
    Template,
    look_up,
    scores,
)
from impar.stages.roles.light.repairs import verb_lemma
from impar.stages.roles.light.usage import total_of, usage_slots
from impar.stages.roles.light.words import WEIGHTS, Word, part_of_speech
from impar.syntax import Tree

PREDICATE = "predicate"
_LABELS = (NONE, PREDICATE)
_CLASSIFIER = LinearClassifier(_LABELS, WEIGHTS)
# A predicate that is missed loses all its implicit arguments, so a doubtful one is kept.
_BIAS = 10
_CLAUSE_PARTS = ("subject", "object", "auxiliary", "particle")
NOMINALISATIONS = "labeller/nominalisations.tsv"
PRIOR = "prior "  # only the features that start so say how common a sense is
_sense_classifier = lru_cache(maxsize=1 << 12)(LinearClassifier)


class _Entry(NamedTuple):
    """What the lexicon says of a word."""

    prefix: str  # of its features
    noun_class: str
    frequency: int  # of its commonest sense, in bits


def possible_predicates(tree: Tree) -> Iterator[tuple[Word, list[Roleset]]]:
    """Each word that has rolesets, with them."""
    for token in range(len(tree.governors)):
        part = part_of_speech(tree, token)
        if part and (rolesets := possible_rolesets(tree, token, part, tree.inventory)):
            yield Word(tree, token, part), rolesets
        elif lemma := _mistagged_verb(tree, token):
            rolesets = possible_rolesets(tree, token, "v", tree.inventory, lemma)
            yield Word(tree, token, "v", lemma), rolesets


def _mistagged_verb(tree: Tree, token: int) -> str | None:
    """The verb that a word with no rolesets in its own class may be, as "wrecked" tagged JJ."""
    word_class, relation = tree.classes[token], tree.relations[token]
    if tree.inventory != "unified" or word_class not in ("noun", "adjective", "name"):
        return None
    form = tree.forms[token].lower()
    lemma = verb_lemma(form)
    if lemma is None or relation in ("auxiliary", "marker"):
        return None
    is_participle = form != lemma and not form.endswith("s")
    if is_participle and (word_class != "name" or token == 0):
        return lemma
    if any(tree.relations[child] in _CLAUSE_PARTS for child in tree.children[token]):
        return lemma
    is_verb_conjunct = relation == "conjunct" and tree.classes[tree.governors[token]] == "verb"
    return lemma if is_verb_conjunct and word_class != "name" else None


def unlabelled_words(tree: Tree) -> list[tuple[Word, list[Roleset]]]:
    """The possible predicates that the input has left to a labeller."""
    given = tree.sentence.input_roles
    if given.are_complete:
        return []
    taken = {predicate.token for predicate in given.predicates}
    return [each for each in possible_predicates(tree) if each[0].token not in taken]


def is_predicate(word: Word, rolesets: list[Roleset]) -> bool:
    if is_mistagged(word):  # The parse around it is too wrong to give it roles.
        return False
    if is_plain_verb(word):
        return True
    found = scores(predicate_choice(word, rolesets))
    return found[PREDICATE] + _BIAS > found[NONE]


def is_mistagged(word: Word) -> bool:
    return word.part_of_speech == "v" and word.tree.classes[word.token] != "verb"


def is_plain_verb(word: Word) -> bool:
    """A full verb with a subject or an object, about which the model need not be asked."""
    return (
        word.part_of_speech == "v"
        and word.lemma not in word_list("auxiliary verbs")
        and any(candidate.slot in ("subject", "object") for candidate in word.dependents)
    )


def is_free_nominalisation(word: Word) -> bool:
    """A noun that names an event or its agent, and heads its phrase: "those losses"."""
    heads_phrase = word.tree.relations[word.token] not in ("compound", "name")
    return heads_phrase and _is_nominalisation(word.part_of_speech, word.lemma)


def predicate_choice(word: Word, rolesets: list[Roleset]) -> Choice:
    tree, token, lemmas = word.tree, word.token, word.tree.lemmas
    entry = _entry(word.part_of_speech, word.lemma, tuple(rolesets))
    tag, setting, governor = tree.tags[token], word.setting, word.governor_lemma
    determiner, is_alone = word.child_lemma("determiner"), not word.dependents
    prefix, named = entry.prefix, f"{entry.prefix} {word.lemma}:"
    features = [
        f"{named} {tag}",
        f"{named} {setting}",
        f"{named} alone={is_alone}",
        f"{named} determiner {determiner}",
        f"{named} under {governor}",
        f"{named} after {tree.markers.get(token)}",
        f"{prefix} {tree.relations[token]} under {governor}",
        f"{prefix} seen {entry.frequency} alone={is_alone}",
    ]
    if is_free_nominalisation(word):
        features.append(f"{prefix} free nominalisation alone={is_alone}")
    templates: list[Template] = [
        (_lemma, prefix, entry.noun_class, word.lemma),
        (_setting, prefix, entry.noun_class, tag, setting, determiner, is_alone),
    ]
    for candidate in word.dependents:
        slot = candidate.slot
        features += [f"{named} {slot}", f"{named} {slot} {lemmas[candidate.head]}"]
        templates.append((_dependent, prefix, entry.noun_class, slot, word.kind(candidate)))
    return Choice(_CLASSIFIER, _LABELS, templates, _for_predicate(features))


@lru_cache(maxsize=1 << 14)
def _entry(part: str, lemma: str, rolesets: tuple[Roleset, ...]) -> _Entry:
    commonest = max(rolesets, key=lambda roleset: total_of(part, lemma, roleset))
    prefix = f"is {commonest.source} {part}"
    noun_class = commonest.noun_class or ("deverbal" if _is_nominalisation(part, lemma) else "")
    return _Entry(prefix, noun_class, total_of(part, lemma, commonest).bit_length())


def _lemma(prefix: str, noun_class: str, lemma: str) -> LabelFeatures:
    facts = ["any", f"{lemma}:", f"class {noun_class}:", f"ending {lemma[-3:]}"]
    facts.append(f"supersense {noun_tag(lemma)}")
    return _for_predicate([f"{prefix} {fact}" for fact in facts])


def _setting(
    prefix: str, noun_class: str, tag: str, setting: str, determiner: str, is_alone: bool
) -> LabelFeatures:
    facts = [tag, setting, f"{tag} {setting} alone={is_alone}", f"determiner {determiner}"]
    groups = (prefix, f"{prefix} class {noun_class}:")
    return _for_predicate([f"{group} {fact}" for group in groups for fact in facts])


def _dependent(prefix: str, noun_class: str, slot: str, kind: str) -> LabelFeatures:
    facts = [slot, f"{slot} {kind}", f"class {noun_class}: {slot}"]
    return _for_predicate([f"{prefix} {fact}" for fact in facts])


def _for_predicate(features: list[str]) -> LabelFeatures:
    return LabelFeatures(own={PREDICATE: features})


def _is_nominalisation(part: str, lemma: str) -> bool:
    return part == "n" and bool(look_up(NOMINALISATIONS, lemma))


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
    templates: list[Template] = [
        (_priors, part, lemma, senses, phrases, has_particle),
        *[(_fit, part, lemma, senses, slot) for slot in sorted(set(usage_slots(word)))],
    ]
    names = tuple([roleset.name for roleset in rolesets])
    features = LabelFeatures([f"{prefix} {fact}" for fact in _context(word)])
    return Choice(_sense_classifier(names, WEIGHTS), names, templates, features)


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
) -> LabelFeatures:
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
    return LabelFeatures(own=own)


def _fit(part: str, lemma: str, senses: tuple[Roleset, ...], slot: str) -> LabelFeatures:
    """How usual it is for each sense to have this slot filled."""
    return LabelFeatures(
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
        *[f"{candidate.slot} {word.kind(candidate)}" for candidate in word.dependents],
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
