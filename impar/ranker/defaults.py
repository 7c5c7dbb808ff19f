"""The default store: who has held which role of which event, explicitly or by our guess."""

from dataclasses import dataclass

from impar.entities import Entity, Mention
from impar.lexicon import Role
from impar.ranker.weights import Cues, grades, step

EXPLICIT = "default: explicit"
CARRIED = "carried: guessed before"
OTHER_ROLE = ("default: holds another role",)

_KEPT = 6  # occurrences of each event
_DAMPING = grades("default: damping")
_CARRIED_DAMPING = grades("carried: damping")
_RELATED_DAMPING = grades("related: damping")


@dataclass(slots=True)
class Occurrence:
    """An instance of an event, with its participants by event role."""

    event: str
    lemma: str
    sentence: int
    token: int
    explicit: dict[str, Mention]
    guessed: dict[str, Mention]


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
        self._families = {k: f for k, f in self._families.items() if f[-1][0].sentence >= before}

    def explicit_default(self, own: Occurrence, role: Role) -> Occurrence | None:
        """The latest occurrence of the event that states the role."""
        return self._last_explicit.get((own.event, role.event_role))

    def cues(self, own: Occurrence, role: Role) -> list[tuple[Mention, Cues]]:
        """What the store says for or against each participant that it knows."""
        name, default = role.event_role, self.explicit_default(own, role)
        found = [] if default is None else [(default.explicit[name], _default_cues(default, own))]
        has_carried = False
        for stored in self._events[own.event]:
            if stored is own:
                continue
            for other, mention in stored.explicit.items():
                if other != name:
                    found.append((mention, OTHER_ROLE))
                elif stored is not default:
                    found.append((mention, ("default: an older one",)))
                    found.append((mention, (f"default: {_compare(stored, own)}",)))
            if name in stored.guessed and not has_carried:
                has_carried = True
                damping = _CARRIED_DAMPING[step(own.sentence - stored.sentence)]
                cues = (CARRIED, damping, f"carried: {_compare(stored, own)}")
                found.append((stored.guessed[name], cues))
        for stored, other in self._families.get(role.family, ()):
            if stored.event != own.event:
                damping = _RELATED_DAMPING[step(own.sentence - stored.sentence)]
                found.append((stored.explicit[other], ("related: holds the like role", damping)))
                break
        return found


def _default_cues(stored: Occurrence, own: Occurrence) -> Cues:
    damping = _DAMPING[step(own.sentence - stored.sentence)]
    cues: Cues = (EXPLICIT, damping, f"default: {_compare(stored, own)}")
    if stored.lemma == own.lemma:
        cues += ("default: of the same word",)
    if stored.sentence == own.sentence and stored.token > own.token:
        cues += ("default: later in the sentence",)
    return cues


def _compare(stored: Occurrence, own: Occurrence) -> str:
    """Whether their explicit roles show two occurrences to be of one event or of two."""
    shared = stored.explicit.keys() & own.explicit.keys()
    if not shared:
        return "no role to compare"
    pairs = ((stored.explicit[role].entity, own.explicit[role].entity) for role in shared)
    return "confirmed" if all(one.word == other.word for one, other in pairs) else "contradicted"
