"""Runs the light stage over sentences of tests/sentences.py."""

from impar.stages import annotate
from impar.stages.coreference import Coreference
from impar.stages.coreference.entities import EntityTracker
from tests.sentences import document, sentence


def linked(*sentences):
    """Each sentence's mentions by their heads, with their entities."""
    parsed = [sentence(member) if isinstance(member, str) else member for member in sentences]
    tracker = EntityTracker()
    for member in annotate(document(*parsed).sentences, [Coreference]):
        mentions = tracker.follow(member.index, member[Coreference])
        yield {**{(head, "and"): m for head, m in tracker.coordinations.items()}, **mentions}


def chains(*sentences):
    """The texts of each entity that has several mentions."""
    found = {}
    for mentions in linked(*sentences):
        for mention in mentions.values():
            found.setdefault(mention.entity, []).append(mention.phrase().text)
    return [texts for texts in found.values() if len(texts) > 1]
