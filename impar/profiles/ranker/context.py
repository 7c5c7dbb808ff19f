"""Cues of a predicate's own syntax: a generic, plural or passive use asks for different things."""

from impar.analysis.entities import Mention
from impar.analysis.instances import Instance
from impar.analysis.syntax import Tree
from impar.profiles.ranker.weights import grades, step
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


def context_cues(tree: Tree, instance: Instance, mention: Mention | None, form: str) -> list[str]:
    """`mention` is the predicate's own, if it is a noun."""
    token, sentence = instance.predicate.token, tree.sentence
    cues = [
        f"context: has {role}" if head != token else "context: is its own argument"
        for role, head in instance.explicit.items()
    ]
    cues += (
        _STATED[min(len(cues), 3)],
        _SENTENCE[step(sentence.index)],
        f"context: {form}",
        f"context: {tree.relations[tree.first_conjunct(token)]}",
        f"context: tag {sentence.tags[token]}",
    )
    if mention is not None:
        cues.append(f"context: kind {mention.semantic_kind or 'unknown'}")
        if mention.entity.mentions > 1:
            cues.append("context: mentioned before")
    if marker := tree.markers.get(token):
        cues.append(f"context: after {marker}")
    if (governor := tree.governors[token]) != ROOT:
        cues.append(f"lexical: under {sentence.lemmas[governor]}")
    return cues
