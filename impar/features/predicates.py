"""Features of a predicate's own syntax: a generic, plural or passive use asks for other things."""

from collections.abc import Iterator
from functools import cache, lru_cache

from impar.documents import ROOT, InputChains
from impar.features import FeatureGroup, bin_of, bins
from impar.lexicon import Role
from impar.stages.coreference.entities import EntityMention
from impar.stages.roles.frames import Instance
from impar.syntax import Tree

_EXPLICIT = bins("context: explicit roles", 3)
_SENTENCE = bins("context: sentence")


def predicate_form(tree: Tree, instance: Instance, mention: EntityMention | None) -> str:
    """Such as "passive", "imperative" or "bare plural"."""
    token = instance.predicate.token
    if instance.is_verb:
        if tree.is_passive(token):
            return "passive"
        if tree.child(token, "subject") is not None:
            return "active"
        tag, first = tree.tags[token], tree.first_conjunct(token)
        is_free = tree.relations[first] in ("root", "parenthetical")
        if tag == "VB" and is_free and tree.child(first, "subject") is None:
            return "imperative"
        return f"{tag} without subject"
    if mention is None:
        return "adjective"
    return f"{mention.determiner} {'plural' if mention.is_plural else 'singular'}"


def context_features(
    tree: Tree, instance: Instance, mention: EntityMention | None, form: str
) -> tuple[FeatureGroup, ...]:
    """In feature groups. `mention` is the predicate's own, if it is a noun."""
    token, sentence = instance.predicate.token, tree.sentence
    governor, marker = tree.governors[token], tree.markers.get(token, "")
    relation = tree.relations[tree.first_conjunct(token)]
    explicit = tuple([role if head != token else "" for role, head in instance.explicit.items()])
    dependents = frozenset(map(tree.relations.__getitem__, tree.children[token]))
    return (
        _use(explicit, form, relation, tree.tags[token], marker),
        _setting(
            bin_of(sentence.index),
            None if mention is None else mention.semantic_kind,
            mention is not None and mention.entity.mentions > 1,
            tree.inventory,
            InputChains in sentence,
        ),
        _dependents(dependents),
        _word(instance.lemma, instance.is_verb, marker or relation),
        () if governor == ROOT else (f"lexical: under {tree.lemmas[governor]}",),
    )


@cache
def event_features(status: str, is_retold: bool) -> FeatureGroup:
    return f"status: {status}", *(["instance: told before"] if is_retold else ())


@lru_cache(maxsize=1 << 15)
def usage_features(event: str, role: Role, form: str, explicit: tuple[str, ...]) -> FeatureGroup:
    """The role in this use of its predicate."""
    return (
        f"context: {role.name} of a predicate that is {form}",
        f"context: {role.name} beside ({', '.join(sorted(explicit))})",
        f"lexical: {event} {role.event_role}, {form}",
    )


@lru_cache(maxsize=1 << 13)
def _use(
    explicit: tuple[str, ...], form: str, relation: str, tag: str, marker: str
) -> FeatureGroup:
    return (
        *(f"context: has {role}" if role else "context: is its own argument" for role in explicit),
        _EXPLICIT[min(len(explicit), 3)],
        f"context: {form}",
        f"context: {relation}",
        f"context: {form} as {relation}",
        f"context: tag {tag}",
        *([f"context: after {marker}"] if marker else ()),
    )


@cache
def _setting(
    bin_number: int, kind: str | None, is_repeated: bool, inventory: str, has_coreference: bool
) -> FeatureGroup:
    facts = (
        (_SENTENCE[bin_number], True),
        (f"context: kind {kind or 'unknown'}", kind is not None),
        ("context: mentioned before", is_repeated),
        (f"context: {inventory} rolesets", True),
        ("context: the input has coreference", has_coreference),
    )
    return tuple(feature for feature, holds in facts if holds)


@lru_cache(maxsize=1 << 12)
def _dependents(relations: frozenset[str]) -> FeatureGroup:
    return tuple(f"context: has a dependent {relation}" for relation in sorted(relations))


@lru_cache(maxsize=1 << 14)
def _word(lemma: str, is_verb: bool, link: str) -> FeatureGroup:
    word = f"lexical: the {'verb' if is_verb else 'word'} {lemma}"
    return word, f"{word}, {link}"


_OF_VERB = ("subject", "object", "indirect", "agent")
_SHARING = ("open complement", "conjunct")


def realised_heads(tree: Tree, predicate: int) -> Iterator[int]:
    """A noun's possessor, or a verb's subject and objects, be they its own or shared."""
    is_verb, relations = tree.classes[predicate] == "verb", tree.relations
    for child in tree.children[predicate]:
        if relations[child] in _OF_VERB or (relations[child] == "possessor" and not is_verb):
            yield child
    if is_verb and tree.child(predicate, "subject") is None:
        subject = _shared_subject(tree, predicate)
        if subject is not None:
            yield subject


def _shared_subject(tree: Tree, verb: int) -> int | None:
    """ "Ann" in "Ann tried to sell", "told Ann to sell" and "Ann came and sold"."""
    while tree.relations[verb] in _SHARING and tree.governors[verb] != ROOT:
        is_controlled, verb = tree.relations[verb] != "conjunct", tree.governors[verb]
        if tree.classes[verb] == "adjective" and tree.relations[verb] == "predicative":
            verb = tree.governors[verb]
        controller = tree.child(verb, "object") if is_controlled else None
        if controller is None:
            controller = tree.child(verb, "subject")
        if controller is not None:
            return controller
    return None
