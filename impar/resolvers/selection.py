"""Which predicates a run reports, and which others their fillers depend on."""

from dataclasses import dataclass
from functools import cached_property

from impar.choices import PredicateKind
from impar.documents import Sentence
from impar.lexicon.events import events_named, possible_events
from impar.stages.roles.frames import Instance
from impar.stages.status import Statuses
from impar.syntax import Tree


@dataclass(frozen=True)
class Selection:
    """The conditions that a reported predicate meets, all at once."""

    kind: PredicateKind = "all"
    lemmas: tuple[str, ...] = ()  # in lower case; none means any
    events: tuple[str, ...] = ()  # words or rolesets, likewise
    places: frozenset[tuple[int, int]] | None = None  # sentences and words of one document
    statuses: tuple[str, ...] = ()  # none means any, and also a predicate that is no event

    @property
    def layers(self) -> tuple[type, ...]:
        """Those that `reports` reads, beside the frames."""
        return (Statuses,) if self.statuses else ()

    @property
    def names_predicates(self) -> bool:
        return bool(self.lemmas or self.events) or self.places is not None

    def reports(self, sentence: Sentence, instance: Instance) -> bool:
        """Whether the predicate meets every condition."""
        if not self.selects(sentence[Tree], instance):
            return False
        token = instance.predicate.token
        return not self.statuses or sentence[Statuses].by_token[token].status in self.statuses

    def selects(self, tree: Tree, instance: Instance) -> bool:
        """Whether it meets those that a resolver can tell, which are all but its status."""
        return (
            (not self.lemmas or instance.lemma in self.lemmas)
            and (not self.events or bool(self.events_of(instance)))
            and (self.places is None or place(instance) in self.places)
            and (self.kind == "all" or _kind(tree, instance) == self.kind)
        )

    def depends_on(self, instance: Instance) -> bool:
        """Whether the predicate may be reported, or pass a guess on to one that is.

        Guesses are passed forwards, between the instances of one event, and only to an instance
        whose words foretell that event.
        """
        if self.places is not None and instance.phrase.sentence > self._last_sentence:
            return False
        events, names = self._possible_events, self.lemmas + self.events
        if events is None or instance.lemma in names:
            return True
        event = instance.roleset.event if instance.roleset else ""
        return event in events or event.partition("_")[0] in names

    def events_of(self, instance: Instance) -> list[str]:
        """Those of `events` that the predicate is an instance of."""
        event = instance.roleset and instance.roleset.event
        own = (instance.lemma, instance.predicate.roleset)
        return [name for name in self.events if name in own or event in events_named(name)]

    @cached_property
    def _last_sentence(self) -> int:
        return max((sentence for sentence, _ in self.places or ()), default=-1)

    @cached_property
    def _possible_events(self) -> frozenset[str] | None:
        """The events that a selected predicate can have, or None for any."""
        found = list(map(possible_events, self.lemmas or self.events))
        return frozenset[str]().union(*found) if found and all(found) else None


EVERYTHING = Selection()


def place(instance: Instance) -> tuple[int, int]:
    """The sentence and the word of a predicate."""
    return instance.phrase.sentence, instance.phrase.head


def _kind(tree: Tree, instance: Instance) -> str:
    if instance.is_verb:
        return "verbs"
    # Only unified PropBank has adjectives. Elsewhere such a tag is an error on a NomBank noun.
    is_adjective = tree.classes[instance.predicate.token] == "adjective"
    return "adjectives" if is_adjective and tree.inventory == "unified" else "nouns"
