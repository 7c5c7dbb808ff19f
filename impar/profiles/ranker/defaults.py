"""The default store: who has held which role of which event, explicitly or by our guess."""

from dataclasses import dataclass

from impar.analysis.entities import Entity, Mention
from impar.analysis.syntax import Tree
from impar.lexicon import Role
from impar.lexicon.events import foretells
from impar.profiles.ranker.weights import Cues, grades, step
from impar.records import Origin

EXPLICIT = "default: explicit"
CARRIED = "carried: guessed before"
DROPPED = "default: dropped"
OTHER_ROLE = ("default: holds another role",)

_CONTRADICTED = "contradicted"
_KEPT = 6  # occurrences of each event
_DAMPING = grades("default: damping")
_CARRIED_DAMPING = grades("carried: damping")
_RELATED_DAMPING = grades("related: damping")


@dataclass(slots=True)
class Occurrence:
    """An instance of an event, with its participants by event role."""

    event: str
    lemma: str
    roleset: str
    sentence: int
    token: int
    explicit: dict[str, Mention]
    guessed: dict[str, Mention]
    tree: Tree
    mentions: dict[int, Mention]  # all those of its sentence


class DefaultStore:
    """Nouns and verbs of one event share their defaults. Lists run from the latest backwards."""

    def __init__(self) -> None:
        self._events: dict[str, list[Occurrence]] = {}
        self._last_explicit: dict[tuple[str, str], Occurrence] = {}
        self._families: dict[str, list[tuple[Occurrence, str]]] = {}

    def add(self, occurrence: Occurrence, holders: list[tuple[Role, Entity]]) -> None:
        event = occurrence.event
        self._events[event] = [occurrence, *self._events.get(event, ())[: _KEPT - 1]]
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

    def cues(self, own: Occurrence, role: Role) -> list[tuple[Mention, Cues]]:
        """What the store says for or against each participant that it knows."""
        name = role.event_role
        default = self._last_explicit.get((own.event, name))
        found = (
            [] if default is None else [(default.explicit[name], _default_cues(default, own, name))]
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
                found.append((stored.guessed[name], _carried_cues(stored, own)))
        for stored, other in self._families.get(role.family, ()):
            if stored.event != own.event:
                damping = _RELATED_DAMPING[step(own.sentence - stored.sentence)]
                found.append((stored.explicit[other], ("related: holds the like role", damping)))
                break
        return found

    def neighbours(self, own: Occurrence) -> list[tuple[Entity, Cues]]:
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


def origin(cues: list[str]) -> Origin:
    """Where a candidate with these cues comes from."""
    if EXPLICIT in cues:
        return "explicit default"
    return "carried default" if CARRIED in cues else "salience"


def _takes_guesses(own: Occurrence) -> bool:
    """A filter skips the events that its words do not foretell, and must change no filler."""
    return foretells(own.lemma, own.event) and foretells(own.roleset, own.event)


def _default_cues(stored: Occurrence, own: Occurrence, role: str) -> Cues:
    if (verdict := _compare(stored, own)) == _CONTRADICTED:
        return (DROPPED,)
    cues: Cues = (EXPLICIT, _DAMPING[step(own.sentence - stored.sentence)], f"default: {verdict}")
    cues += (f"default: of {own.event} {role}",)
    if stored.lemma == own.lemma:
        cues += ("default: of the same word",)
    if stored.sentence == own.sentence and stored.token > own.token:
        cues += ("default: later in the sentence",)
    return cues


def _carried_cues(stored: Occurrence, own: Occurrence) -> Cues:
    if (verdict := _compare(stored, own)) == _CONTRADICTED:
        return ("carried: dropped",)
    return CARRIED, _CARRIED_DAMPING[step(own.sentence - stored.sentence)], f"carried: {verdict}"


def _compare(stored: Occurrence, own: Occurrence) -> str:
    """Whether their explicit roles show two occurrences to be of one event or of two."""
    verdict = "no role to compare"
    for role, mention in own.explicit.items():
        if role in stored.explicit:
            if not _may_be_same(stored.explicit[role].entity, mention.entity):
                return _CONTRADICTED
            verdict = "confirmed"
    return verdict


def _may_be_same(one: Entity, other: Entity) -> bool:
    """Two descriptions with one head may be, though the passes kept them apart. Names may not."""
    return one is other or (one.word == other.word and not (one.names and other.names))
