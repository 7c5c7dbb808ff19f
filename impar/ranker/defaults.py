"""The default store: who has held which role of which event, explicitly or by our guess."""

from collections.abc import Iterator
from typing import NamedTuple

from impar.entities import Mention
from impar.lexicon import Role
from impar.ranker.weights import grades, step

EXPLICIT = "default: explicit"
CARRIED = "carried: guessed before"
OTHER_ROLE = "default: holds another role"

_KEPT = 6  # occurrences of each event
_DAMPING = grades("default: damping")
_CARRIED_DAMPING = grades("carried: damping")
_RELATED_DAMPING = grades("related: damping")


class Occurrence(NamedTuple):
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

    def add(self, occurrence: Occurrence, explicit_roles: list[Role]) -> None:
        event = occurrence.event
        self._events[event] = [occurrence, *self._events.get(event, ())[: _KEPT - 1]]
        for role in explicit_roles:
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

    def cues(self, own: Occurrence, role: Role) -> Iterator[tuple[Mention, str]]:
        """What the store says for or against each participant that it knows."""
        name, default = role.event_role, self.explicit_default(own, role)
        if default is not None:
            yield from ((default.explicit[name], cue) for cue in _default_cues(default, own))
        has_carried = False
        for stored in self._events[own.event]:
            if stored is own:
                continue
            for other, mention in stored.explicit.items():
                if other != name:
                    yield mention, OTHER_ROLE
                elif stored is not default:
                    yield mention, "default: an older one"
                    yield mention, f"default: {_compare(stored, own)}"
            if name in stored.guessed and not has_carried:
                has_carried, mention = True, stored.guessed[name]
                yield mention, CARRIED
                yield mention, _CARRIED_DAMPING[step(own.sentence - stored.sentence)]
                yield mention, f"carried: {_compare(stored, own)}"
        for stored, other in self._families.get(role.family, ()):
            if stored.event != own.event:
                yield stored.explicit[other], "related: holds the like role"
                yield stored.explicit[other], _RELATED_DAMPING[step(own.sentence - stored.sentence)]
                break


def _default_cues(stored: Occurrence, own: Occurrence) -> Iterator[str]:
    yield EXPLICIT
    yield _DAMPING[step(own.sentence - stored.sentence)]
    yield f"default: {_compare(stored, own)}"
    if stored.lemma == own.lemma:
        yield "default: of the same word"
    if stored.sentence == own.sentence and stored.token > own.token:
        yield "default: later in the sentence"


def _compare(stored: Occurrence, own: Occurrence) -> str:
    """Whether their explicit roles show two occurrences to be of one event or of two."""
    shared = stored.explicit.keys() & own.explicit.keys()
    if not shared:
        return "no role to compare"
    pairs = ((stored.explicit[role].entity, own.explicit[role].entity) for role in shared)
    return "confirmed" if all(one.word == other.word for one, other in pairs) else "contradicted"
