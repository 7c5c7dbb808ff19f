"""From a word or a roleset to the events that it names. A noun shares the events of its verb."""

import re
from functools import cache

from impar.lexicon.tables import rows

_VERB_SOURCES = ("unified", "propbank")


@cache
def events_named(name: str) -> frozenset[str]:
    """What a user means by `sale`, `sell`, `sell.01` or `take over`."""
    name = _joined(name)
    # NomBank numbers a noun's senses in its own way, so a verb's roleset of that name comes first.
    events = _events(name, *_VERB_SOURCES) or _events(name, "nombank") or _events_of_lemma(name)
    return _with_older_names(events)


@cache
def possible_events(name: str) -> frozenset[str]:
    """Every event that a predicate with this lemma or roleset has in any inventory."""
    name = _joined(name)
    return _with_older_names(_events(name, "nombank", *_VERB_SOURCES) | _events_of_lemma(name))


def _joined(name: str) -> str:
    """The frame files spell a verb and its particle as take_over."""
    return "_".join(name.split())


def _with_older_names(events: frozenset[str]) -> frozenset[str]:
    """PropBank 1 and NomBank call take_over.12 take.12."""
    older = {re.sub(r"_[^.]+", "", event) for event in events if "_" in event}
    return events.union(*(_events(name, "propbank") for name in older if not rows("unified", name)))


def _events_of_lemma(lemma: str) -> frozenset[str]:
    return frozenset(
        event
        for _, source, rolesets in rows("lemmas", lemma)
        for roleset in rolesets.split()
        for event in _events(roleset, source)
    )


def _events(roleset: str, *sources: str) -> frozenset[str]:
    return frozenset(row[1] for source in sources for row in rows(source, roleset))


def foretells(name: str, event: str) -> bool:
    """Whether a search for this lemma or roleset would look out for that event."""
    events = possible_events(name)
    # The lexicon does not list pick_up.04 under "pick", which is its lemma in an input.
    return not events or event in events or event.partition("_")[0] == name
