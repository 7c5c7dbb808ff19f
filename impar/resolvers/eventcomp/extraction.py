"""From documents to scripts: each verb with its subject, object and prepositional object."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from impar.documents import ROOT, Document, InputChains
from impar.resolvers.eventcomp.script import Script, ScriptEvent, ScriptMention
from impar.resources import load_yaml
from impar.stages import annotate
from impar.stages.coreference import Coreference, entities
from impar.stages.coreference.entities import singleton
from impar.syntax import Tree

# A longer document is cut into scripts of this many sentences, which bounds memory and time.
PASSAGE_SENTENCES = 500

_WORDS = {name: words.split() for name, words in load_yaml("eventcomp/words.yaml").items()}


def read_scripts(documents: Iterable[Document]) -> Iterator[Script]:
    """The script of each document."""
    for document in documents:
        for _, passage in groupby(document.sentences, lambda s: s.index // PASSAGE_SENTENCES):
            builder, tracker = ScriptBuilder(document.name), entities.EntityTracker()
            for sentence in annotate(passage, [Coreference]):
                builder.add(sentence[Tree], tracker.follow(sentence.index, sentence[Coreference]))
            yield builder.script


class ScriptBuilder:
    """Grows a script sentence by sentence."""

    def __init__(self, name: str) -> None:
        self.script = Script(name)
        self._chains: dict[entities.Entity, int] = {}

    def add(
        self,
        tree: Tree,
        linked: Mapping[int, entities.EntityMention],
        more: Iterable[ScriptEvent[int]] = (),
    ) -> dict[int, int]:
        """Add a sentence's mentions, its verbs' events and any `more`.

        Returns the mention that each token heads.
        """
        sentence, script = tree.sentence, self.script
        script.has_coreference |= InputChains in sentence
        clauses = sorted([*find_clauses(tree), *more], key=lambda event: event.token)
        arguments = {head for clause in clauses for head in clause.arguments if head is not None}
        numbers = {}
        for head in sorted(linked.keys() | arguments):
            found = linked.get(head) or singleton(tree, head)
            chain = self._chains.setdefault(found.entity, len(self._chains))
            numbers[head] = len(script.mentions)
            mention = ScriptMention(
                chain, sentence.index, found.word, found.semantic_kind, found.kind
            )
            script.mentions.append(mention)
        script.events += [clause.translated(numbers) for clause in clauses]
        return numbers


def find_clauses(tree: Tree) -> Iterator[ScriptEvent[int]]:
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
            yield ScriptEvent(tree.sentence.index, token, _verb(tree, token), preposition, heads)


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
    """The direct object, and an indirect one with no preposition. "Tell her" has a direct one."""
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
