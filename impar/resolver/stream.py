"""The loop that every profile runs in."""

from collections.abc import Iterator
from typing import Protocol

from impar.document import Document, Predicate
from impar.lexicon import find_roleset, roles_named_by
from impar.resolver.records import Explanation, Instance, ResolvedSentence
from impar.syntax import Tree


class Resolver(Protocol):
    """The state of one document. It is shown each sentence, then that sentence's predicates."""

    def begin_sentence(self, tree: Tree, instances: list[Instance]) -> None: ...

    def fill(self, instance: Instance) -> None:
        """Add to `instance.fillers`, and remember what later instances need."""

    def explain(self, instance: Instance) -> list[Explanation]:
        """What `fill` would do with each open role, and why. It changes nothing."""


class Profile(Protocol):
    """An algorithm with its settings."""

    @property
    def fitted_on(self) -> frozenset[str]:
        """The names of the documents whose labels its weights have seen."""

    def check_min_confidence(self, min_confidence: float | None) -> None:
        """Raise `ImparError` if it cannot honour this threshold."""

    def start(self, document: str, min_confidence: float | None) -> Resolver: ...


def resolve_document(
    document: Document, profile: Profile, min_confidence: float | None = None
) -> Iterator[ResolvedSentence]:
    """Each sentence as soon as it is read. Without `min_confidence`, the profile's own applies."""
    profile.check_min_confidence(min_confidence)
    resolver = profile.start(document.name, min_confidence)
    for resolved in walk(document, resolver):
        for instance in resolved.instances:
            resolver.fill(instance)
        yield resolved


def walk(document: Document, resolver: Resolver) -> Iterator[ResolvedSentence]:
    """Show `resolver` each sentence, and leave the filling of its instances to the caller."""
    for sentence in document.sentences:
        tree = Tree(sentence)
        instances = [_instance(tree, predicate) for predicate in sentence.predicates]
        resolver.begin_sentence(tree, instances)
        yield ResolvedSentence(tree, instances)


def _instance(tree: Tree, predicate: Predicate) -> Instance:
    sentence, token = tree.sentence, predicate.token
    lemma, is_verb = sentence.lemmas[token], tree.classes[token] == "verb"
    explicit: dict[str, int] = {}
    for role, head in predicate.arguments:
        if role[1:2] == "-" and role[3:].isdigit():
            # A relative pronoun or a continuation states its role too, but less well.
            explicit.setdefault(role[2:], tree.argument_head(token, head))
        elif role[1:2].isdigit() and explicit.get(role[:2]) != token:
            explicit[role[:2]] = tree.argument_head(token, head)
    roleset = find_roleset(predicate.roleset, sentence.inventory, is_verb, lemma)
    if roleset is not None and roleset.source == "unified" and not is_verb:
        explicit = dict.fromkeys(roles_named_by(lemma, roleset), token) | explicit
    phrase = sentence.phrase(token, token, token + 1)
    return Instance(predicate, phrase, lemma, is_verb, roleset, explicit, [])
