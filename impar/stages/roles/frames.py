"""The layer of roles: a sentence's predicates, each with its roleset and its open roles."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from impar.documents import Predicate
from impar.lexicon import Role, Roleset, find_roleset, roles_named_by
from impar.records import Filler, Phrase
from impar.syntax import Tree


class Instance(NamedTuple):
    """One occurrence of a predicate. A resolver gives a copy of it the fillers."""

    predicate: Predicate
    phrase: Phrase  # the predicate's own word
    lemma: str
    is_verb: bool
    roleset: Roleset | None  # None if no frame file knows it
    explicit: dict[str, int]  # the content head of each role that the labeller found
    fillers: Sequence[Filler] = ()

    def open_roles(self) -> list[Role]:
        """The core roles that the sentence leaves unsaid."""
        if self.roleset is None:
            return []
        return [role for name, role in self.roleset.roles.items() if name not in self.explicit]

    def filled(
        self, fillers: Sequence[Filler], missed: Sequence[tuple[str, int]] = ()
    ) -> "Instance":
        """A copy with these fillers, and with the explicit arguments that our labeller missed."""
        if not missed:
            return self._replace(fillers=fillers) if fillers else self
        arguments = sorted([*self.predicate.arguments, *missed], key=lambda pair: pair[1])
        return self._replace(
            predicate=replace(self.predicate, arguments=arguments), fillers=fillers
        )


class Frames(NamedTuple):
    instances: Sequence[Instance]  # in text order


def frames_of(tree: Tree, added: Iterable[Predicate] = ()) -> Frames:
    """Those of the input's own predicates, and of any that a labeller has added."""
    predicates = tree.sentence.input_roles.predicates
    if added:
        predicates = sorted([*predicates, *added], key=lambda predicate: predicate.token)
    return Frames([_instance(tree, predicate) for predicate in predicates])


def _instance(tree: Tree, predicate: Predicate) -> Instance:
    sentence, token = tree.sentence, predicate.token
    lemma, is_verb = tree.lemmas[token], tree.classes[token] == "verb"
    explicit: dict[str, int] = {}
    for label, head in predicate.arguments:
        role, is_direct = _core_role(label)
        if role and (role not in explicit or (is_direct and explicit[role] != token)):
            explicit[role] = tree.argument_head(token, head)
    roleset = find_roleset(predicate.roleset, tree.inventory, is_verb, lemma)
    if roleset is not None and roleset.source == "unified" and not is_verb:
        explicit = dict.fromkeys(roles_named_by(lemma, roleset), token) | explicit
    phrase = sentence.phrase(token, token, token + 1)
    return Instance(predicate, phrase, lemma, is_verb, roleset, explicit)


@lru_cache(maxsize=1024)
def _core_role(label: str) -> tuple[str, bool]:
    """The core role that a label states, if any, and whether it does so directly."""
    if label[1:2] == "-" and label[3:].isdigit():
        return label[2:], False  # a relative pronoun or a continuation
    return label[:2] if label[1:2].isdigit() else "", True
