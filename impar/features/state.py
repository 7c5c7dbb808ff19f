"""What a document has said so far: its entities, and the participants of its events."""

from typing import Literal

from impar.documents import Sentence
from impar.features.candidates import Pool
from impar.features.defaults import DefaultStore, Occurrence, record_roles
from impar.features.wide_pool import WidePool
from impar.lexicon import Roleset
from impar.stages.coreference import Coreference
from impar.stages.coreference.entities import REACH
from impar.stages.event_coreference import EventInstances
from impar.stages.roles.frames import Frames, Instance
from impar.stages.speakers import Speakers
from impar.stages.status import Statuses
from impar.syntax import Tree

Breadth = Literal["narrow", "wide"]
LAYERS = (Tree, Frames, Speakers, Coreference)
EVENT_LAYERS = (Statuses, EventInstances)  # needed too if it `reads_events`


class DocumentState:
    def __init__(self, breadth: Breadth = "narrow", reads_events: bool = False) -> None:
        self.is_wide = breadth == "wide"
        self.pool = WidePool() if self.is_wide else Pool()
        self._reads_events = reads_events
        self.store = DefaultStore()
        self._next_purge = REACH

    def begin_sentence(self, sentence: Sentence) -> None:
        """Take in a sentence. All its explicit arguments are known before any role is filled."""
        tree, instances = sentence[Tree], sentence[Frames].instances
        self.tree, self.instances = tree, instances
        self.has_speaker = bool(sentence[Speakers].speaker)
        self.pool.begin_sentence(tree, sentence[Coreference])
        self.occurrences = {
            instance.predicate.token: self._record(sentence, instance, instance.roleset)
            for instance in instances
            if instance.roleset is not None
        }
        if tree.sentence.index >= self._next_purge:
            self.store.forget(tree.sentence.index - REACH)
            self._next_purge = tree.sentence.index + REACH

    def _record(self, sentence: Sentence, instance: Instance, roleset: Roleset) -> Occurrence:
        token, holders, explicit = instance.predicate.token, [], {}
        for name, head in instance.explicit.items():
            if head != token and (role := roleset.roles.get(name)):
                mention = explicit[role.event_role] = self.pool.mention_at(head)
                holders.append((role, mention.entity))
        index = self.tree.sentence.index
        occurrence = Occurrence(
            *(roleset.event, instance.lemma, instance.predicate.roleset, index, token),
            *(explicit, {}, self.tree, self.pool.mentions),
            {role.event_role: role for role, _ in holders},
        )
        if self._reads_events:
            occurrence.status = sentence[Statuses].by_token[token].status or "no event"
            occurrence.instance = sentence[EventInstances].by_token.get(token)
        self.store.add(occurrence, holders)
        record_roles(holders)
        return occurrence
