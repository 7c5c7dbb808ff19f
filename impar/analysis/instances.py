"""A sentence's predicates as the profiles see them: each with its roleset and its open roles."""

from dataclasses import dataclass, replace
from functools import lru_cache

from impar.analysis.syntax import Tree
from impar.lexicon import Role, Roleset, find_roleset, roles_named_by
from impar.records import Filler, Phrase, Predicate, Sentence


@dataclass(slots=True)
class Instance:
    """One occurrence of a predicate, with the implicit arguments found for it."""

    predicate: Predicate
    phrase: Phrase  # the predicate's own word
    lemma: str
    is_verb: bool
    roleset: Roleset | None  # None if no frame file knows it
    explicit: dict[str, int]  # the content head of each role that the sentence states
    fillers: list[Filler]

    def open_roles(self) -> list[Role]:
        """The core roles that the sentence leaves unsaid."""
        if self.roleset is None:
            return []
        return [role for name, role in self.roleset.roles.items() if name not in self.explicit]

    def state(self, role: str, head: int) -> None:
        """Add a role that our labeller missed. The sentence's own predicate stays as it was."""
        arguments = sorted([*self.predicate.arguments, (role, head)], key=lambda pair: pair[1])
        self.predicate = replace(self.predicate, arguments=arguments)


@dataclass(slots=True)
class AnalysedSentence:
    """A sentence (`tree.sentence`) and its predicates, in text order."""

    tree: Tree
    instances: list[Instance]


def analyse(sentence: Sentence) -> AnalysedSentence:
    """The sentence with an instance, as yet without fillers, for each of its predicates."""
    tree = Tree(sentence)
    return AnalysedSentence(tree, [_instance(tree, p) for p in sentence.predicates])


def _instance(tree: Tree, predicate: Predicate) -> Instance:
    sentence, token = tree.sentence, predicate.token
    lemma, is_verb = sentence.lemmas[token], tree.classes[token] == "verb"
    explicit: dict[str, int] = {}
    for label, head in predicate.arguments:
        role, is_direct = _core_role(label)
        if role and (role not in explicit or (is_direct and explicit[role] != token)):
            explicit[role] = tree.argument_head(token, head)
    roleset = find_roleset(predicate.roleset, sentence.inventory, is_verb, lemma)
    if roleset is not None and roleset.source == "unified" and not is_verb:
        explicit = dict.fromkeys(roles_named_by(lemma, roleset), token) | explicit
    phrase = sentence.phrase(token, token, token + 1)
    return Instance(predicate, phrase, lemma, is_verb, roleset, explicit, [])


@lru_cache(maxsize=1024)
def _core_role(label: str) -> tuple[str, bool]:
    """The core role that a label states, if any, and whether it does so directly."""
    if label[1:2] == "-" and label[3:].isdigit():
        return label[2:], False  # a relative pronoun or a continuation
    return label[:2] if label[1:2].isdigit() else "", True
