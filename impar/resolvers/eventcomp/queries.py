"""The argument cloze task (section 3): remove a mention, and ask which entity it was."""

from collections import ChainMap, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from impar.resolvers.eventcomp.script import Script, ScriptEntity, ScriptEvent

MIN_MENTIONS = 2


class ClozeQuery(NamedTuple):
    """Which candidate belongs at `position` of `target`? A model is shown nothing else."""

    before: Sequence[ScriptEvent[ScriptEntity]]
    target: ScriptEvent[ScriptEntity]
    after: Sequence[ScriptEvent[ScriptEntity]]
    position: int
    candidates: Sequence[ScriptEntity]


class ClozeCase(NamedTuple):
    query: ClozeQuery
    answer: int  # an index into the candidates


def cloze_cases(script: Script) -> Iterator[ClozeCase]:
    """A case for each argument whose entity is still a candidate without it.

    A mention that several verbs share is one case, asked of the first of them.
    """
    text = _IndexedScript(script)
    unasked = {mention for mention, e in text.entities.items() if e.mentions > MIN_MENTIONS}
    for index, event in enumerate(script.events):
        for position, mention in enumerate(event.arguments):
            if mention in unasked:
                unasked.remove(mention)
                events, candidates, answer = text.without(mention)
                before, target, after = events[:index], events[index], events[index + 1 :]
                query = ClozeQuery(before, target, after, position, candidates)
                yield ClozeCase(query, candidates.index(answer))


class _IndexedScript:
    """A script, indexed so that a removal costs only as much as it changes."""

    def __init__(self, script: Script) -> None:
        self._script, self._chains = script, script.chains()
        self._head_counts = script.head_counts()
        self.entities = script.entity_of_mention()
        self._events = [event.translated(self.entities) for event in script.events]
        self._candidates = {
            number: self.entities[chain[0]]
            for number, chain in self._chains.items()
            if len(chain) >= MIN_MENTIONS
        }
        self._chains_of_word = defaultdict(set)
        for number, chain in self._chains.items():
            self._chains_of_word[self.entities[chain[0]].word].add(number)
        self._events_of_mention = defaultdict(set)
        for index, event in enumerate(script.events):
            for mention in event.arguments:
                self._events_of_mention[mention].add(index)

    def without(
        self, removed: int
    ) -> tuple[list[ScriptEvent[ScriptEntity]], list[ScriptEntity], ScriptEntity]:
        """The events, the candidates and the mention's entity, had it never been written.

        Verbs that share the mention all lose it. Its entity's word, counts and place in the list
        are worked out anew, and so is the head count of every entity with the same word.
        """
        script = self._script
        own, _, word, _, _ = script.mentions[removed]
        chains = {number: self._chains[number] for number in self._chains_of_word[word]}
        chains[own] = [member for member in self._chains[own] if member != removed]
        counts = ChainMap({word: self._head_counts[word] - 1}, self._head_counts)
        changed = dict(script.entities(chains.values(), counts))
        entities = self.entities | changed
        del entities[removed]
        events = self._events.copy()
        for index in {i for m in (removed, *changed) for i in self._events_of_mention[m]}:
            events[index] = script.events[index].translated(entities)
        candidates = self._candidates | {
            number: changed[chain[0]]
            for number, chain in chains.items()
            if number in self._candidates
        }
        return events, sorted(candidates.values()), candidates[own]
