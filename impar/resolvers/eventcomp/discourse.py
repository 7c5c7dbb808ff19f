"""The text so far, from which each open role becomes a query for the event model."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from impar.documents import Sentence
from impar.resolvers.eventcomp.extraction import PASSAGE_SENTENCES, ScriptBuilder
from impar.resolvers.eventcomp.positions import VerbFrame, VerbSlot, frame_of
from impar.resolvers.eventcomp.queries import ClozeQuery
from impar.resolvers.eventcomp.script import POSITIONS, PREPOSITIONAL, ScriptEntity, ScriptEvent
from impar.stages.coreference import Coreference, entities
from impar.stages.coreference.mentions import is_no_entity
from impar.stages.roles.frames import Frames, Instance
from impar.syntax import Tree

_Resolved = tuple[
    dict[int, ScriptEntity], list[ScriptEvent[ScriptEntity]]
]  # the script's mentions, and its events


class Referent(NamedTuple):
    """An entity, and the mention that would stand for it as a filler."""

    entity: ScriptEntity
    mention: entities.EntityMention
    veto: str


class _WindowSentence(NamedTuple):
    tree: Tree
    linked: Mapping[int, entities.EntityMention]
    instances: Sequence[Instance]
    numbers: dict[int, int]  # the script's mention at each head


class Discourse:
    def __init__(self, window: int) -> None:
        self._tracker = entities.EntityTracker()
        self._builder = ScriptBuilder("")
        self._recent: deque[_WindowSentence] = deque(maxlen=window)
        self._resolved: _Resolved | None = None

    def add(self, sentence: Sentence) -> None:
        tree, instances = sentence[Tree], sentence[Frames].instances
        if tree.sentence.index % PASSAGE_SENTENCES == 0:
            # As in training, a long text starts afresh now and then. Only the window is kept.
            self._builder = ScriptBuilder("")
            for kept in list(self._recent):
                self._extend(kept.tree, kept.linked, kept.instances)
        self._extend(tree, self._tracker.follow(sentence.index, sentence[Coreference]), instances)
        self._resolved = None

    @property
    def _entities(self) -> dict[int, ScriptEntity]:
        return self._resolve()[0]

    def _resolve(self) -> _Resolved:
        """It takes a pass over the passage, so it waits for the sentence's first query."""
        if self._resolved is None:
            script = self._builder.script
            entities = script.entity_of_mention()
            self._resolved = entities, [event.translated(entities) for event in script.events]
        return self._resolved

    def entity_at(self, sentence: int, head: int) -> ScriptEntity | None:
        """The entity of a mention in the window."""
        for recent in reversed(self._recent):
            if recent.tree.sentence.index == sentence and head in recent.numbers:
                return self._entities[recent.numbers[head]]
        return None

    def candidates(self, instance: Instance) -> list[Referent]:
        """Each entity of the window, nearest first. A pronoun stands for it only if it must."""
        here, token = self._recent[-1], instance.predicate.token
        heads = (token, *instance.explicit.values())
        explicit = {self.entity_at(instance.phrase.sentence, head) for head in heads}
        chosen: dict[ScriptEntity, entities.EntityMention] = {}
        for recent in reversed(self._recent):
            origin = token if recent is here else len(recent.tree.classes)
            for _, head in sorted((abs(head - origin), head) for head in recent.linked):
                entity, mention = self._entities[recent.numbers[head]], recent.linked[head]
                if entity not in chosen or chosen[entity].kind == "pronoun" != mention.kind:
                    chosen[entity] = mention
        return [
            Referent(entity, mention, _veto(mention, here.tree, token, entity in explicit))
            for entity, mention in chosen.items()
        ]

    def query(
        self, instance: Instance, role: str, candidates: Sequence[ScriptEntity]
    ) -> ClozeQuery:
        """Which of these entities belongs in the position that the open `role` maps to?"""
        here = self._recent[-1]
        place = _frame(here.tree, instance).places[role]
        target = _event(here.tree, instance, place).translated(here.numbers)
        # The predicate's own event is the target, so it is no part of the context.
        entities, events = self._resolve()
        before = [e for e in events if e[:2] < target[:2]]
        after = [e for e in events[len(before) :] if e[:2] > target[:2]]
        return ClozeQuery(before, target.translated(entities), after, place.position, candidates)

    def _extend(
        self,
        tree: Tree,
        linked: Mapping[int, entities.EntityMention],
        instances: Sequence[Instance],
    ) -> None:
        numbers = self._builder.add(tree, linked, _noun_events(tree, instances))
        self._recent.append(_WindowSentence(tree, linked, instances, numbers))


def _veto(mention: entities.EntityMention, tree: Tree, predicate: int, is_explicit: bool) -> str:
    if is_explicit:
        return "already the predicate or an explicit argument"
    if is_no_entity(mention):
        return "it names nothing"
    if mention.tree is tree and tree.dominates(predicate, mention.head):
        return "commanded by the predicate"
    return ""


def _noun_events(tree: Tree, instances: Iterable[Instance]) -> list[ScriptEvent[int]]:
    """To the model, "the company's sale of the mill" is "the company sold the mill"."""
    events = (_event(tree, i) for i in instances if i.roleset and not i.is_verb)
    return [event for event in events if any(head is not None for head in event.arguments)]


def _frame(tree: Tree, instance: Instance) -> VerbFrame:
    assert instance.roleset is not None
    return frame_of(instance.roleset, tree.inventory)


def _event(tree: Tree, instance: Instance, vacant: VerbSlot | None = None) -> ScriptEvent[int]:
    """An instance's explicit arguments as tokens. Of two in one position, the nearer stays."""
    (verb, places), token = _frame(tree, instance), instance.predicate.token
    held: dict[int, tuple[int | None, str]] = dict.fromkeys(range(len(POSITIONS)), (None, ""))
    for role, head in sorted(instance.explicit.items(), key=lambda pair: -abs(pair[1] - token)):
        if role in places and tree.classes[head] != "verb":
            held[places[role].position] = (head, places[role].preposition)
    if vacant:
        held[vacant.position] = (None, vacant.preposition)
    heads = tuple(head for head, _ in held.values())
    return ScriptEvent(tree.sentence.index, token, verb, held[PREPOSITIONAL][1], heads)
