"""The roles that a sentence states, each with the phrase that a reader would mark."""

from collections.abc import Iterator
from typing import NamedTuple

from impar.analysis.instances import Instance
from impar.analysis.syntax import Tree
from impar.analysis.syntax.spans import argument_phrase, mention_phrase
from impar.records import Phrase


class StatedRole(NamedTuple):
    role: str
    phrase: Phrase
    preposition: str | None


def stated_roles(tree: Tree, instance: Instance) -> Iterator[StatedRole]:
    """Its stated roles in text order, without support words and relative pronouns."""
    predicate = instance.predicate
    for role, token in predicate.arguments:
        if role == "SU" or role.startswith("R-"):
            continue
        head = tree.argument_head(predicate.token, token)
        if head == predicate.token != token and token not in (predicate.spans or ()):
            yield StatedRole(role, tree.sentence.phrase(token, token, token + 1), None)
        elif head == predicate.token or token in (predicate.spans or ()):
            yield StatedRole(role, argument_phrase(tree, predicate, token), None)
        else:
            phrase = mention_phrase(tree, head, predicate.token)
            yield StatedRole(role, phrase, tree.markers.get(head))
