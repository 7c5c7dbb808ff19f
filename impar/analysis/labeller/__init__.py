"""Explicit roles from a bare parse. docs/text.md describes the model and its accuracy."""

from impar.analysis.labeller.arguments import label_arguments
from impar.analysis.labeller.lemmas import mend_lemma
from impar.analysis.labeller.predicates import is_predicate, possible_predicates
from impar.analysis.labeller.senses import choose_roleset
from impar.analysis.syntax import Tree
from impar.records import Inventory, Predicate, Sentence

__all__ = ["label_roles"]


def label_roles(sentence: Sentence, inventory: Inventory) -> None:
    """Give a bare sentence its predicates and their core roles. Any other is left as it is."""
    if not sentence.is_bare:
        return
    sentence.lemmas = list(map(mend_lemma, sentence.forms, sentence.tags, sentence.lemmas))
    predicates = []
    for word, rolesets in possible_predicates(Tree(sentence), inventory):
        if is_predicate(word, rolesets):
            roleset = choose_roleset(word, rolesets)
            predicates.append(Predicate(word.token, roleset.name, label_arguments(word, roleset)))
    sentence.predicates = predicates
    sentence.inventory = inventory
    sentence.is_bare = False
