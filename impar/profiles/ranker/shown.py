"""The phrases that the syntax itself gives a predicate. A role that one fills is not implicit."""

from collections.abc import Iterator

from impar.analysis.syntax import Tree
from impar.records import ROOT

_OF_VERB = ("subject", "object", "indirect", "agent")
_SHARING = ("open complement", "conjunct")


def shown_heads(tree: Tree, predicate: int) -> Iterator[int]:
    """A noun's possessor, or a verb's subject and objects, be they its own or shared."""
    is_verb, relations = tree.classes[predicate] == "verb", tree.relations
    for child in tree.children[predicate]:
        if relations[child] in _OF_VERB or (relations[child] == "possessor" and not is_verb):
            yield child
    if is_verb and tree.child(predicate, "subject") is None:
        subject = _shared_subject(tree, predicate)
        if subject is not None:
            yield subject


def _shared_subject(tree: Tree, verb: int) -> int | None:
    """ "Ann" in "Ann tried to sell", "told Ann to sell" and "Ann came and sold"."""
    while tree.relations[verb] in _SHARING and tree.governors[verb] != ROOT:
        is_controlled, verb = tree.relations[verb] != "conjunct", tree.governors[verb]
        if tree.classes[verb] == "adjective" and tree.relations[verb] == "predicative":
            verb = tree.governors[verb]
        controller = tree.child(verb, "object") if is_controlled else None
        if controller is None:
            controller = tree.child(verb, "subject")
        if controller is not None:
            return controller
    return None
