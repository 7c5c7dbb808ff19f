"""Cues of a candidate that hold whatever the predicate is."""

from functools import cache

from impar.analysis.entities import Entity, Mention
from impar.profiles.ranker.weights import GRADE_SIGN, Cues, grades, step
from impar.records import ROOT
from impar.resources import word_list

_MENTIONS = grades("entity: mentions")
_HEAD_COUNT = grades("entity: head count")
_FIRST = grades("entity: first sentence")
_SUBJECTS = grades("entity: subject mentions", 3)
_NAMES = grades("entity: named mentions", 2)
_NOMINALS = grades("entity: nominal mentions", 2)
_PRONOUNS = grades("entity: pronouns", 2)


def entity_cues(entity: Entity) -> list[str]:
    """Cheng & Erk's salience features, and what kind of thing the entity is."""
    return [
        _MENTIONS[step(entity.mentions)],
        _HEAD_COUNT[step(entity.head_count)],
        _FIRST[step(entity.first_sentence)],
        _SUBJECTS[min(entity.subjects, 3)],
        _NAMES[min(entity.names, 2)],
        _NOMINALS[min(entity.nominals, 2)],
        _PRONOUNS[min(entity.pronouns, 2)],
        f"kind: {entity.semantic_kind or 'unknown'}",
        f"speaker: {entity.party}"
        if entity.party
        else f"word: {'a name' if entity.names else entity.word}",
    ]


def mention_cues(mention: Mention) -> list[str]:
    """The form of the entity's latest mention, and its place in its sentence."""
    tree, relation = mention.tree, mention.relation
    cues = [f"syntax: {relation}", f"form: {mention.kind}"]
    if mention.kind == "nominal":
        cues.append(f"form: {mention.determiner} {'plural' if mention.is_plural else 'singular'}")
    elif mention.kind == "pronoun":
        cues.append(f"form: the pronoun {mention.word}")
    if marker := tree.markers.get(mention.head):
        cues.append(f"syntax: after {marker}")
    governor = tree.governors[mention.head]
    if governor == ROOT:
        return cues
    if tree.governors[governor] == ROOT:
        cues.append(f"syntax: {relation} of the main clause")
    if tree.relations[mention.head] == "conjunct":
        cues.append("syntax: later conjunct")
    elif relation == "subject" and tree.sentence.lemmas[governor] in word_list("speech verbs"):
        cues.append(f"speaker: quoted {mention.entity.semantic_kind or 'other'}")
    return cues


@cache
def standing_cues(
    distance: int, relation_here: str, rank: int, is_opener: bool, is_protagonist: bool
) -> Cues:
    """How the entity stands in the current sentence."""
    cues = [
        f"distance: sentences back{GRADE_SIGN}{distance}",
        f"entity: rank among agents{GRADE_SIGN}{rank}",
    ]
    if relation_here:
        cues.append(f"syntax: {relation_here} in this sentence")
    if is_opener:
        cues.append("entity: the first agent named")
    if is_protagonist:
        cues.append("entity: the most mentioned agent")
    return tuple(cues)
