"""Which words are predicates."""

from collections.abc import Iterator

from impar.analysis.labeller.choices import NONE, Choice, look_up, scores
from impar.analysis.labeller.senses import possible_rolesets
from impar.analysis.labeller.usage import instances
from impar.analysis.labeller.words import Word, describe, kind, part_of_speech
from impar.analysis.syntax import Tree
from impar.lexicon import Roleset
from impar.lexicon.tagger import noun_tag
from impar.records import Inventory

PREDICATE = "predicate"
# A predicate that is missed loses all its implicit arguments, so a doubtful one is kept.
_BENEFIT_OF_DOUBT = 10


def possible_predicates(tree: Tree, inventory: Inventory) -> Iterator[tuple[Word, list[Roleset]]]:
    """Each word that has rolesets, with them."""
    for token in range(len(tree.governors)):
        part = part_of_speech(tree, token)
        if part and (rolesets := possible_rolesets(tree, token, part, inventory)):
            yield describe(tree, token, part), rolesets


def is_predicate(word: Word, rolesets: list[Roleset]) -> bool:
    """A nominalisation that heads its phrase always is one, and the model decides the rest.

    NomBank marks no noun that lacks explicit arguments, so a model would learn to pass over the
    very nouns that leave most unsaid.
    """
    if _is_nominalisation(word) and word.tree.relations[word.token] not in ("compound", "name"):
        return True
    found = scores(predicate_choice(word, rolesets))
    return found[PREDICATE] + _BENEFIT_OF_DOUBT > found[NONE]


def predicate_choice(word: Word, rolesets: list[Roleset]) -> Choice:
    tree, token, lemmas = word.tree, word.token, word.tree.sentence.lemmas
    commonest = max(rolesets, key=lambda roleset: instances(word, roleset))
    tag, slots = tree.sentence.tags[token], {candidate.slot for candidate in word.dependents}
    noun_class = commonest.noun_class or ("deverbal" if _is_nominalisation(word) else "")
    context = [
        "any",
        tag,
        word.setting,
        f"{tag} {word.setting} alone={not slots}",
        f"determiner {word.child_lemma('determiner')}",
        *sorted(slots),
    ]
    features = [
        *context,
        *(f"{word.lemma}: {feature}" for feature in context),
        *(f"class {noun_class}: {feature}" for feature in context),
        *(f"{word.lemma}: {c.slot} {lemmas[c.head]}" for c in word.dependents),
        *(f"{c.slot} {kind(tree, c.head)}" for c in word.dependents),
        f"seen {instances(word, commonest).bit_length()} alone={not slots}",
        f"{word.lemma}: under {word.governor_lemma}",
        f"{tree.relations[token]} under {word.governor_lemma}",
        f"ending {word.lemma[-3:]}",
        f"supersense {noun_tag(word.lemma)}",
    ]
    prefix = f"is {commonest.source} {word.part_of_speech}"
    return Choice((), {NONE: (), PREDICATE: [f"{prefix} {feature}" for feature in features]})


def _is_nominalisation(word: Word) -> bool:
    return word.part_of_speech == "n" and bool(look_up("nominalisations", word.lemma))
