"""The default store: who has held which role of which event, explicitly or by our guess."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from impar.features import FeatureGroup, bin_of, bins
from impar.lexicon import Role
from impar.lexicon.events import foretells
from impar.records import Origin
from impar.stages.coreference.entities import Entity, EntityMention
from impar.syntax import Tree

EXPLICIT = "default: explicit"
CARRIED = "carried: guessed before"
DROPPED = "default: dropped"
OTHER_ROLE = ("default: holds another role",)

_OTHER_INSTANCE = ("instance: a default from another event",)
_CONTRADICTED = "contradicted"
_KEPT = 6  # occurrences of each event
_DAMPING = bins("default: damping")
_CARRIED_DAMPING = bins("carried: damping")
_RELATED_DAMPING = bins("related: damping")


@dataclass(slots=True)
class Occurrence:
    """An instance of an event, with its participants by event role."""

    event: str
    lemma: str
    roleset: str
    sentence: int
    token: int
    explicit: dict[str, EntityMention]
    guessed: dict[str, EntityMention]
    tree: Tree
    mentions: dict[int, EntityMention]  # all those of its sentence
    roles: dict[str, Role]  # the explicit ones
    status: str = ""  # empty unless the resolver reads the layers of events
    instance: int | None = None  # the real event that it tells of


class DefaultStore:
    """Nouns and verbs of one event share their defaults. Lists run from the latest backwards."""

    def __init__(self) -> None:
        self._events: dict[str, list[Occurrence]] = {}
        self._last_explicit: dict[tuple[str, str], Occurrence] = {}
        self._instances: dict[int, list[Occurrence]] = {}
        self._families: dict[str, list[tuple[Occurrence, str]]] = {}

    def add(self, occurrence: Occurrence, holders: list[tuple[Role, Entity]]) -> None:
        event = occurrence.event
        self._events[event] = [occurrence, *self._events.get(event, ())[: _KEPT - 1]]
        if (instance := occurrence.instance) is not None:
            self._instances[instance] = [
                occurrence,
                *self._instances.get(instance, ())[: _KEPT - 1],
            ]
        for role, _ in holders:
            self._last_explicit[event, role.event_role] = occurrence
            if role.family:
                earlier = self._families.get(role.family, ())[:2]
                self._families[role.family] = [(occurrence, role.event_role), *earlier]

    def forget(self, before: int) -> None:
        """Drop what is older than a sentence, so that memory does not grow with the document."""
        self._events = {
            event: kept
            for event, stored in self._events.items()
            if (kept := [o for o in stored if o.sentence >= before])
        }
        self._instances = {
            n: own for n, own in self._instances.items() if own[0].sentence >= before
        }
        self._last_explicit = {k: o for k, o in self._last_explicit.items() if o.sentence >= before}
        self._families = {
            family: recent
            for family, holders in self._families.items()
            if (recent := [holder for holder in holders if holder[0].sentence >= before])
        }

    def has_default(self, own: Occurrence, role: Role) -> bool:
        """Whether an earlier occurrence states the role, and this one does not contradict it."""
        stored = self._last_explicit.get((own.event, role.event_role))
        return stored is not None and _compare(stored, own) != _CONTRADICTED

    def features(self, own: Occurrence, role: Role) -> list[tuple[EntityMention, FeatureGroup]]:
        """What the store says for or against each participant that it knows."""
        name = role.event_role
        default = self._last_explicit.get((own.event, name))
        found = (
            []
            if default is None
            else [(default.explicit[name], _default_features(default, own, name))]
        )
        has_carried = False
        for stored in self._events[own.event]:
            if stored is own:
                continue
            for other, mention in stored.explicit.items():
                if other != name:
                    found.append((mention, OTHER_ROLE))
                elif stored is not default:
                    found.append((mention, (f"default: an older one, {_compare(stored, own)}",)))
            if name in stored.guessed and not has_carried and _takes_guesses(own):
                has_carried = True
                found.append((stored.guessed[name], _carried_features(stored, own)))
        for stored, other in self._families.get(role.family, ()):
            if stored.event != own.event:
                damping = _RELATED_DAMPING[bin_of(own.sentence - stored.sentence)]
                found.append((stored.explicit[other], ("related: holds the like role", damping)))
                break
        if own.instance is not None:
            found += self._instance_features(own, role)
            if default is not None and default.instance != own.instance:
                found.append((default.explicit[name], _OTHER_INSTANCE))
        return found

    def is_retold(self, own: Occurrence) -> bool:
        return own.instance is not None and len(self._instances[own.instance]) > 1

    def _instance_features(
        self, own: Occurrence, role: Role
    ) -> Iterator[tuple[EntityMention, FeatureGroup]]:
        """ImpAr's defaults, from the other mentions of the same real event, in whatever words."""
        assert own.instance is not None
        for stored in self._instances[own.instance]:
            for name, held in stored.roles.items() if stored is not own else ():
                yield stored.explicit[name], _held_features(stored.event, held, own.event, role)

    def neighbours(self, own: Occurrence) -> list[tuple[Entity, FeatureGroup]]:
        """What stood beside the event's last occurrence in an earlier sentence, in no role."""
        stored = next((o for o in self._events[own.event] if o.sentence < own.sentence), None)
        if stored is None:
            return []
        tree, holders = stored.tree, stored.explicit.values()
        return [
            (mention.entity, (f"related: {mention.relation} of an earlier instance",))
            for child in tree.children[stored.token]
            if (mention := stored.mentions.get(child)) and mention not in holders
        ]


def origin(features: list[str]) -> Origin:
    """Where a candidate with these features comes from."""
    if EXPLICIT in features:
        return "explicit default"
    return "carried default" if CARRIED in features else "salience"


@lru_cache(maxsize=1 << 12)
def _held_features(earlier: str, held: Role, event: str, role: Role) -> FeatureGroup:
    if earlier == event:
        return (
            f"instance: holds {'this' if held.event_role == role.event_role else 'another'} role",
        )
    return (
        f"instance: holds {held.name} for {role.name}",
        f"instance: holds {held.function} for {role.function}",
        f"instance: holds {earlier} {held.event_role} for {event} {role.event_role}",
        *(["instance: holds the like role"] if role.family and held.family == role.family else ()),
    )


def _takes_guesses(own: Occurrence) -> bool:
    """A filter skips the events that its words do not foretell, and must change no filler."""
    return foretells(own.lemma, own.event) and foretells(own.roleset, own.event)


def _default_features(stored: Occurrence, own: Occurrence, role: str) -> FeatureGroup:
    if (comparison := _compare(stored, own)) == _CONTRADICTED:
        return (DROPPED,)
    features: FeatureGroup = (
        EXPLICIT,
        _DAMPING[bin_of(own.sentence - stored.sentence)],
        f"default: {comparison}",
    )
    features += (f"default: of {own.event} {role}",)
    if stored.lemma == own.lemma:
        features += ("default: of the same word",)
    if stored.sentence == own.sentence and stored.token > own.token:
        features += ("default: later in the sentence",)
    return features


def _carried_features(stored: Occurrence, own: Occurrence) -> FeatureGroup:
    if (comparison := _compare(stored, own)) == _CONTRADICTED:
        return ("carried: dropped",)
    return (
        CARRIED,
        _CARRIED_DAMPING[bin_of(own.sentence - stored.sentence)],
        f"carried: {comparison}",
    )


def _compare(stored: Occurrence, own: Occurrence) -> str:
    """Whether their explicit roles show two occurrences to be of one event or of two."""
    comparison = "no role to compare"
    for role, mention in own.explicit.items():
        if role in stored.explicit:
            if not _may_be_same(stored.explicit[role].entity, mention.entity):
                return _CONTRADICTED
            comparison = "confirmed"
    return comparison


def _may_be_same(one: Entity, other: Entity) -> bool:
    """Two descriptions with one head may be, though the passes kept them apart. Names may not."""
    return one is other or (one.word == other.word and not (one.names and other.names))


_SAME_MEANING = ("history: held a role of this meaning",)
_SAME_PARTNER = ("history: held this function beside one of the arguments",)


def record_roles(holders: list[tuple[Role, Entity]]) -> None:
    """Note the explicit arguments of one predicate."""
    for role, entity in holders:
        if (history := entity.history) is None:
            history = entity.history = set()
        history.add(role.meaning)
        for _, partner in holders:
            if partner is not entity:
                history.add((role.function, partner.word))


def history_features(
    entities: Iterable[Entity], role: Role, occurrence: Occurrence
) -> list[tuple[Entity, FeatureGroup]]:
    pairs = [(role.function, mention.entity.word) for mention in occurrence.explicit.values()]
    found: list[tuple[Entity, FeatureGroup]] = []
    for entity in entities:
        if history := entity.history:
            if role.meaning in history:
                found.append((entity, _SAME_MEANING))
            if not history.isdisjoint(pairs):
                found.append((entity, _SAME_PARTNER))
    return found
