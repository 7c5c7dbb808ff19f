"""Which words are predicates."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from impar.lexicon import Roleset
from impar.lexicon.tagger import noun_tag
from impar.resources import word_list
from impar.stages.roles.light.choices import NONE, Choice, Clue, Features, Scale, look_up, scores
from impar.stages.roles.light.repairs import verb_lemma
from impar.stages.roles.light.senses import possible_rolesets
from impar.stages.roles.light.usage import total_of
from impar.stages.roles.light.words import Word, describe, part_of_speech
from impar.syntax import Tree

PREDICATE = "predicate"
_OPTIONS = (NONE, PREDICATE)
_SCALE = Scale(_OPTIONS)
# A predicate that is missed loses all its implicit arguments, so a doubtful one is kept.
_BENEFIT_OF_DOUBT = 10
_CLAUSE_PARTS = ("subject", "object", "auxiliary", "particle")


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
            yield describe(tree, token, part), rolesets
        elif lemma := _mistagged_verb(tree, token):
            rolesets = possible_rolesets(tree, token, "v", tree.inventory, lemma)
            yield describe(tree, token, "v", lemma), rolesets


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
    return found[PREDICATE] + _BENEFIT_OF_DOUBT > found[NONE]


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
    clues: list[Clue] = [
        (_lemma, prefix, entry.noun_class, word.lemma),
        (_setting, prefix, entry.noun_class, tag, setting, determiner, is_alone),
    ]
    for candidate in word.dependents:
        slot = candidate.slot
        features += [f"{named} {slot}", f"{named} {slot} {lemmas[candidate.head]}"]
        clues.append((_dependent, prefix, entry.noun_class, slot, word.kinds[candidate.head]))
    return Choice(_SCALE, _OPTIONS, clues, _for_predicate(features))


@lru_cache(maxsize=1 << 14)
def _entry(part: str, lemma: str, rolesets: tuple[Roleset, ...]) -> _Entry:
    commonest = max(rolesets, key=lambda roleset: total_of(part, lemma, roleset))
    prefix = f"is {commonest.source} {part}"
    noun_class = commonest.noun_class or ("deverbal" if _is_nominalisation(part, lemma) else "")
    return _Entry(prefix, noun_class, total_of(part, lemma, commonest).bit_length())


def _lemma(prefix: str, noun_class: str, lemma: str) -> Features:
    facts = ["any", f"{lemma}:", f"class {noun_class}:", f"ending {lemma[-3:]}"]
    facts.append(f"supersense {noun_tag(lemma)}")
    return _for_predicate([f"{prefix} {fact}" for fact in facts])


def _setting(
    prefix: str, noun_class: str, tag: str, setting: str, determiner: str, is_alone: bool
) -> Features:
    facts = [tag, setting, f"{tag} {setting} alone={is_alone}", f"determiner {determiner}"]
    groups = (prefix, f"{prefix} class {noun_class}:")
    return _for_predicate([f"{group} {fact}" for group in groups for fact in facts])


def _dependent(prefix: str, noun_class: str, slot: str, kind: str) -> Features:
    facts = [slot, f"{slot} {kind}", f"class {noun_class}: {slot}"]
    return _for_predicate([f"{prefix} {fact}" for fact in facts])


def _for_predicate(features: list[str]) -> Features:
    return Features(own={PREDICATE: features})


def _is_nominalisation(part: str, lemma: str) -> bool:
    return part == "n" and bool(look_up("nominalisations", lemma))
