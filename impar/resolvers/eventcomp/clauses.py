"""The verbs of a sentence with their subject, object and nearest prepositional object."""

from collections.abc import Iterator

from impar.documents import ROOT
from impar.resolvers.eventcomp.script import Event
from impar.resources import load_yaml
from impar.syntax import Tree

_WORDS = {name: words.split() for name, words in load_yaml("eventcomp/words.yaml").items()}


def find_clauses(tree: Tree) -> Iterator[Event[int]]:
    """The event of each full verb that has an argument, in the active voice. It holds tokens."""
    for token in range(len(tree.classes)):
        if not _is_full_verb(tree, token):
            continue
        subject, direct, recipient = _subject(tree, token), *_objects(tree, token)
        obliques = dict(_obliques(tree, token))
        if tree.is_passive(token):
            # In "she was given a book", the book stays the object.
            direct, recipient = (subject, recipient) if direct is None else (direct, subject)
            subject = _agent(tree, token, obliques)
            obliques = {head: word for head, word in obliques.items() if head != subject}
        if recipient is not None:
            obliques[recipient] = _WORDS["dative"][0]
        # The nearest one (footnote 2). Of two that are equally near, the later.
        oblique = min(obliques, key=lambda head: (abs(head - token), -head), default=None)
        preposition = "" if oblique is None else obliques[oblique]
        heads = (subject, direct, oblique)
        if heads != (None, None, None):
            yield Event(tree.sentence.index, token, _verb(tree, token), preposition, heads)


def _is_full_verb(tree: Tree, token: int) -> bool:
    return (
        tree.classes[token] == "verb"
        and tree.relations[token] not in ("auxiliary", "marker")
        and tree.lemmas[token] not in _WORDS["copulas"]
    )


def _verb(tree: Tree, token: int) -> str:
    """The lemma with its negation and particles, as in "not_give_up"."""
    lemmas, children = tree.lemmas, tree.children[token]
    is_negated = any(lemmas[child] in _WORDS["negations"] for child in children)
    particles = [lemmas[child] for child in children if tree.relations[child] == "particle"]
    return "_".join(["not"] * is_negated + [lemmas[token], *particles])


def _subject(tree: Tree, verb: int) -> int | None:
    """The verb's own subject, or the one that coordination, control or a noun lends it."""
    while (subject := tree.child(verb, "subject")) is None:
        governor, relation = tree.governors[verb], tree.relations[verb]
        if governor == ROOT:
            return None
        if relation == "relative" and tree.tags[verb] in ("VBG", "VBN"):
            return _nominal(tree, governor)
        if relation not in ("conjunct", "open complement"):
            return None
        if relation == "open complement":
            for controller in (tree.child(governor, "object"), tree.child(governor, "indirect")):
                if controller is not None:
                    return _nominal(tree, controller)
        verb = governor
    return _nominal(tree, subject)


def _objects(tree: Tree, verb: int) -> tuple[int | None, int | None]:
    """The direct object and a bare indirect one. In "tell her", the only object is direct."""
    direct, indirect = tree.child(verb, "object"), tree.child(verb, "indirect")
    if indirect in tree.markers:
        indirect = None
    if direct is None:
        direct, indirect = indirect, None
    return _nominal(tree, direct), _nominal(tree, indirect)


def _obliques(tree: Tree, verb: int) -> Iterator[tuple[int, str]]:
    """Each prepositional object with its preposition."""
    for child in tree.children[verb]:
        if tree.relations[child] in ("oblique", "indirect") and child in tree.markers:
            head = _nominal(tree, child)
            if head is not None:
                yield head, tree.markers[child]


def _agent(tree: Tree, verb: int, obliques: dict[int, str]) -> int | None:
    """Some treebanks give the agent of a passive no label of its own."""
    agent = tree.child(verb, "agent")
    if agent is not None:
        return _nominal(tree, agent)
    return next((head for head, word in obliques.items() if word in _WORDS["agentive"]), None)


def _nominal(tree: Tree, token: int | None) -> int | None:
    """`token` unless it heads a clause. A relative pronoun gives way to its antecedent."""
    if token is None or tree.classes[token] == "verb":
        return None
    if tree.classes[token] == "wh" and tree.lemmas[token] in _WORDS["relative_pronouns"]:
        for ancestor in tree.ancestors(token):
            if tree.relations[ancestor] == "relative" and tree.governors[ancestor] != ROOT:
                return tree.governors[ancestor]
    return token
