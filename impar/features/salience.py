"""Features of a candidate that hold whatever the predicate is.

Like candidates share one tuple of features, so that it is built and weighed only once.
"""

from functools import cache, lru_cache

from impar.documents import ROOT
from impar.features import BIN_SIGN, FeatureGroup, bin_of
from impar.resources import word_list
from impar.stages.coreference.entities import Entity, EntityMention

_SPEECH_VERBS = word_list("speech verbs")
_ENTITY_FACTS = (
    *("mentions", "head count", "first sentence"),
    *("subject mentions", "named mentions", "nominal mentions", "pronouns"),
)


def entity_features(entity: Entity) -> FeatureGroup:
    """Cheng & Erk's salience features, and what kind of thing the entity is."""
    bins = (
        bin_of(entity.mentions),
        bin_of(entity.head_count),
        bin_of(entity.first_sentence),
        min(entity.subjects, 3),
        min(entity.names, 2),
        min(entity.nominals, 2),
        min(entity.pronouns, 2),
    )
    return _entity_features(bins, entity.semantic_kind, entity.names > 0)


@lru_cache(maxsize=1 << 13)
def _entity_features(bins: tuple[int, ...], kind: str, is_named: bool) -> FeatureGroup:
    binned = zip(_ENTITY_FACTS, bins, strict=True)
    features = (f"entity: {fact}{BIN_SIGN}{bin_number}" for fact, bin_number in binned)
    return *features, f"kind: {kind or 'unknown'}", *([f"kind: a named {kind}"] if is_named else ())


def word_feature(entity: Entity) -> str:
    if entity.party:
        return f"speaker: {entity.party}"
    return "word: a name" if entity.names else f"word: {entity.word}"


def mention_features(mention: EntityMention) -> FeatureGroup:
    """The form of the entity's latest mention, and its place in its sentence."""
    tree, head, kind = mention.tree, mention.head, mention.kind
    if kind == "nominal":
        form = mention.determiner, "plural" if mention.is_plural else "singular"
    else:
        form = "the pronoun", mention.word if kind == "pronoun" else ""
    governor, quoted = tree.governors[head], ""
    is_main = governor != ROOT and tree.governors[governor] == ROOT
    is_conjunct = governor != ROOT and tree.relations[head] == "conjunct"
    is_subject = governor != ROOT and tree.relations[head] == "subject"
    if is_subject and tree.lemmas[governor] in _SPEECH_VERBS:
        quoted = mention.entity.semantic_kind or "other"
    marker = tree.markers.get(head, "")
    return _mention_features(mention.relation, kind, form, marker, is_main, is_conjunct, quoted)


@lru_cache(maxsize=1 << 13)
def _mention_features(
    relation: str,
    kind: str,
    form: tuple[str, str],
    marker: str,
    is_main: bool,
    is_conjunct: bool,
    quoted: str,
) -> FeatureGroup:
    facts = (
        (f"syntax: {relation}", True),
        (f"form: {kind}", True),
        (f"form: {' '.join(form)}", kind != "name"),
        (f"form: {kind} as {relation}", True),
        (f"syntax: after {marker}", marker),
        (f"syntax: {relation} of the main clause", is_main),
        ("syntax: later conjunct", is_conjunct),
        (f"speaker: quoted {quoted}", quoted),
    )
    return tuple(feature for feature, holds in facts if holds)


@cache
def standing_features(
    distance: int, relation: str, rank: int, is_opener: bool, is_protagonist: bool, lead: str
) -> FeatureGroup:
    """How the entity stands in the current sentence. It is the foremost of the kind `lead`."""
    facts = (
        (f"distance: sentences back{BIN_SIGN}{distance}", True),
        (f"entity: rank among agents{BIN_SIGN}{rank}", True),
        (f"syntax: {relation} in this sentence", distance == 0),
        (f"syntax: {relation} in the sentence before", distance == 1),
        ("entity: the first agent named", is_opener),
        ("entity: the most mentioned agent", is_protagonist),
        (f"entity: the foremost {lead}", lead),
    )
    return tuple(feature for feature, holds in facts if holds)
