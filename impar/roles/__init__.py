"""Explicit roles from a bare parse. docs/text.md describes the model and its accuracy."""

from impar.document import Inventory, Predicate, Sentence
from impar.roles.arguments import label_arguments
from impar.roles.predicates import find_predicates
from impar.syntax import Tree

__all__ = ["label_roles"]


def label_roles(sentence: Sentence, inventory: Inventory) -> None:
    """Give a bare sentence its predicates and their core roles. Any other is left as it is."""
    if not sentence.is_bare:
        return
    tree = Tree(sentence)
    sentence.predicates = [
        Predicate(word.token, roleset.name, label_arguments(word, roleset))
        for word, roleset in find_predicates(tree, inventory)
    ]
    sentence.inventory = inventory
    sentence.is_bare = False
