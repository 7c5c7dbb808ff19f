"""Cues of a predicate's own syntax: a generic, plural or passive use asks for different things."""

from functools import cache, lru_cache

from impar.analysis.entities import Mention
from impar.analysis.instances import Instance
from impar.analysis.syntax import Tree
from impar.lexicon import Role
from impar.profiles.ranker.weights import Cues, grades, step
from impar.records import ROOT

_STATED = grades("context: explicit roles", 3)
_SENTENCE = grades("context: sentence")


def predicate_form(tree: Tree, instance: Instance, mention: Mention | None) -> str:
    """Such as "passive", "imperative" or "bare plural"."""
    token = instance.predicate.token
    if instance.is_verb:
        if tree.is_passive(token):
            return "passive"
        if tree.child(token, "subject") is not None:
            return "active"
        tag, first = tree.sentence.tags[token], tree.first_conjunct(token)
        is_free = tree.relations[first] in ("root", "parenthetical")
        if tag == "VB" and is_free and tree.child(first, "subject") is None:
            return "imperative"
        return f"{tag} without subject"
    if mention is None:
        return "adjective"
    return f"{mention.determiner} {'plural' if mention.is_plural else 'singular'}"


def context_cues(
    tree: Tree, instance: Instance, mention: Mention | None, form: str
) -> tuple[Cues, ...]:
    """In bundles. `mention` is the predicate's own, if it is a noun."""
    token, sentence = instance.predicate.token, tree.sentence
    governor, marker = tree.governors[token], tree.markers.get(token, "")
    relation = tree.relations[tree.first_conjunct(token)]
    stated = tuple([role if head != token else "" for role, head in instance.explicit.items()])
    dependents = frozenset(map(tree.relations.__getitem__, tree.children[token]))
    return (
        _use(stated, form, relation, sentence.tags[token], marker),
        _setting(
            step(sentence.index),
            None if mention is None else mention.semantic_kind,
            mention is not None and mention.entity.mentions > 1,
            sentence.inventory,
            sentence.coreference is not None,
        ),
        _dependents(dependents),
        _word(instance.lemma, instance.is_verb, marker or relation),
        () if governor == ROOT else (f"lexical: under {sentence.lemmas[governor]}",),
    )


@lru_cache(maxsize=1 << 15)
def usage_cues(event: str, role: Role, form: str, stated: tuple[str, ...]) -> Cues:
    """The role in this use of its predicate."""
    return (
        f"context: {role.name} of a predicate that is {form}",
        f"context: {role.name} beside ({', '.join(sorted(stated))})",
        f"lexical: {event} {role.event_role}, {form}",
    )


@lru_cache(maxsize=1 << 13)
def _use(stated: tuple[str, ...], form: str, relation: str, tag: str, marker: str) -> Cues:
    return (
        *(f"context: has {role}" if role else "context: is its own argument" for role in stated),
        _STATED[min(len(stated), 3)],
        f"context: {form}",
        f"context: {relation}",
        f"context: {form} as {relation}",
        f"context: tag {tag}",
        *([f"context: after {marker}"] if marker else ()),
    )


@cache
def _setting(
    grade: int, kind: str | None, is_repeated: bool, inventory: str, has_coreference: bool
) -> Cues:
    facts = (
        (_SENTENCE[grade], True),
        (f"context: kind {kind or 'unknown'}", kind is not None),
        ("context: mentioned before", is_repeated),
        (f"context: {inventory} rolesets", True),
        ("context: the input has coreference", has_coreference),
    )
    return tuple(cue for cue, holds in facts if holds)


@lru_cache(maxsize=1 << 12)
def _dependents(relations: frozenset[str]) -> Cues:
    return tuple(f"context: has a dependent {relation}" for relation in sorted(relations))


@lru_cache(maxsize=1 << 14)
def _word(lemma: str, is_verb: bool, link: str) -> Cues:
    word = f"lexical: the {'verb' if is_verb else 'word'} {lemma}"
    return word, f"{word}, {link}"
