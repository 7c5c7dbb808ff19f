"""What a document has said so far: its entities, and the participants of its events."""

from typing import Literal

from impar.analysis.entities.memory import REACH
from impar.analysis.instances import Instance
from impar.analysis.syntax import Tree
from impar.lexicon import Roleset
from impar.profiles.ranker.candidates import Pool
from impar.profiles.ranker.defaults import DefaultStore, Occurrence
from impar.profiles.ranker.history import record_roles
from impar.profiles.ranker.wide_pool import WidePool

Breadth = Literal["narrow", "wide"]


class Discourse:
    def __init__(self, breadth: Breadth = "narrow") -> None:
        self.pool = WidePool() if breadth == "wide" else Pool()
        self.store = DefaultStore()
        self._next_purge = REACH

    def begin_sentence(self, tree: Tree, instances: list[Instance]) -> None:
        """Take in a sentence. All its explicit arguments are known before any role is filled."""
        self.tree, self.instances = tree, instances
        self.pool.begin_sentence(tree)
        self.occurrences = {
            instance.predicate.token: self._record(instance, instance.roleset)
            for instance in instances
            if instance.roleset is not None
        }
        if tree.sentence.index >= self._next_purge:
            self.store.forget(tree.sentence.index - REACH)
            self._next_purge = tree.sentence.index + REACH

    def _record(self, instance: Instance, roleset: Roleset) -> Occurrence:
        token, holders, explicit = instance.predicate.token, [], {}
        for name, head in instance.explicit.items():
            if head != token and (role := roleset.roles.get(name)):
                mention = explicit[role.event_role] = self.pool.mention_at(head)
                holders.append((role, mention.entity))
        index = self.tree.sentence.index
        occurrence = Occurrence(
            *(roleset.event, instance.lemma, instance.predicate.roleset, index, token),
            *(explicit, {}, self.tree, self.pool.mentions),
        )
        self.store.add(occurrence, holders)
        record_roles(holders)
        return occurrence
