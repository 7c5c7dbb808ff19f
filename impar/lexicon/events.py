"""From a word or a roleset to the events that it names. A noun shares the events of its verb."""

from functools import cache

from impar.lexicon.tables import rows

_VERB_SOURCES = ("unified", "propbank")


@cache
def events_named(name: str) -> frozenset[str]:
    """What a user means by `sale`, `sell` or `sell.01`."""
    # NomBank numbers a noun's senses in its own way, so a verb's roleset of that name comes first.
    return _events(name, *_VERB_SOURCES) or _events(name, "nombank") or _events_of_lemma(name)


@cache
def possible_events(name: str) -> frozenset[str]:
    """Every event that a predicate with this lemma or roleset has in any inventory."""
    return _events(name, "nombank", *_VERB_SOURCES) | _events_of_lemma(name)


def _events_of_lemma(lemma: str) -> frozenset[str]:
    return frozenset(
        event
        for _, source, rolesets in rows("lemmas", lemma)
        for roleset in rolesets.split()
        for event in _events(roleset, source)
    )


def _events(roleset: str, *sources: str) -> frozenset[str]:
    return frozenset(row[1] for source in sources for row in rows(source, roleset))
