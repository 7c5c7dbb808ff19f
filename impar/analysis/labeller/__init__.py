"""Explicit roles from a bare parse. docs/labeller.md describes the model."""

from collections.abc import Container

from impar.analysis.labeller.arguments import label_arguments
from impar.analysis.labeller.lemmas import mend_lemma
from impar.analysis.labeller.predicates import is_predicate, possible_predicates
from impar.analysis.labeller.senses import choose_roleset
from impar.analysis.syntax import Tree
from impar.records import Inventory, Predicate, Sentence

__all__ = ["find_predicates", "label_roles"]


def label_roles(sentence: Sentence, inventory: Inventory) -> None:
    """Give a bare sentence its predicates and their roles. Any other is left as it is."""
    if not sentence.is_bare:
        return
    sentence.predicates = find_predicates(sentence, inventory)
    sentence.inventory = inventory
    sentence.is_bare = False


def find_predicates(
    sentence: Sentence, inventory: Inventory, skip: Container[int] = ()
) -> list[Predicate]:
    """The predicates of a sentence with their roles, less those at the tokens in `skip`.

    Of the sentence itself only the lemmas change, where they would hide a predicate.
    """
    sentence.lemmas = list(map(mend_lemma, sentence.forms, sentence.tags, sentence.lemmas))
    predicates = []
    for word, rolesets in possible_predicates(Tree(sentence), inventory):
        if word.token not in skip and is_predicate(word, rolesets):
            roleset = choose_roleset(word, rolesets)
            arguments = label_arguments(word, roleset)
            predicates.append(Predicate(word.token, roleset.name, arguments, is_ours=True))
    return predicates
