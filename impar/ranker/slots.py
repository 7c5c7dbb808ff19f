"""Cues of the role and its predicate alone: how likely the discourse is to fill it at all."""

import re
from bisect import bisect_right
from functools import cache

from impar.entities import Mention
from impar.lexicon import Role, Roleset
from impar.ranker.candidates import step
from impar.resolver import Instance
from impar.syntax import Tree

_RATES = (0.02, 0.06, 0.15, 0.3, 0.5, 0.7, 0.9)
_LOW_RATES = (0.01, 0.02, 0.04, 0.07, 0.11, 0.17, 0.25)
_SHARES = (0.01, 0.03, 0.06, 0.12, 0.25, 0.5, 0.75)


@cache
def role_cues(roleset: Roleset, role: Role, is_verb: bool) -> tuple[str, ...]:
    cues = [
        "role: any",
        f"role: {role.name}",
        f"role: {role.function or 'no function'}",
        f"role: mostly {max(role.kinds, key=role.kinds.__getitem__)}",
        f"role: of {min(len(roleset.roles), 5)} roles",
        f"rate: explicit = {bisect_right(_RATES, role.verb_rate if is_verb else role.noun_rate)}",
        f"human: filled = {bisect_right(_LOW_RATES, role.implicit_rate)}",
        f"rate: instances = {min(roleset.count.bit_length() // 2, 5)}",
        f"lexical: {roleset.event} {role.event_role}",
        *(f"meaning: {word}" for word in re.findall("[a-z]+", role.meaning.lower())[:2]),
    ]
    if not is_verb:
        cues.append(f"rate: explicit with the verb = {bisect_right(_RATES, role.verb_rate)}")
        cues.append(f"rate: incorporated = {bisect_right((0.1, 0.5), role.incorporated_rate)}")
        cues.append(f"role: class {re.split('[/ ]', roleset.noun_class)[0] or 'deverbal'}")
        if role.news_rate is not None:
            cues.append(f"human: filled in news = {bisect_right(_RATES, role.news_rate)}")
    return tuple(cues)


@cache
def kind_cues(role: Role) -> dict[str, str]:
    cues = {
        k: f"preference: kind = {bisect_right(_SHARES, share)}" for k, share in role.kinds.items()
    }
    return cues | {"": "preference: kind unknown"}


def context_cues(tree: Tree, instance: Instance, mention: Mention | None) -> list[str]:
    token, sentence = instance.predicate.token, tree.sentence
    stated = [
        role for role, head in instance.explicit.items() if head != token and role[1:].isdigit()
    ]
    cues = [
        f"context: {tree.relations[tree.first_conjunct(token)]}",
        f"context: tag {sentence.tags[token]}",
        f"context: explicit roles = {min(len(stated), 3)}",
        f"context: sentence = {step(sentence.index)}",
        f"context: {sentence.inventory} roles",
        *(f"context: has {role}" for role in stated),
    ]
    if token in instance.explicit.values():
        cues.append("context: is its own argument")
    if instance.is_verb:
        if tree.is_passive(token):
            cues.append("context: passive")
        elif tree.child(token, "subject") is None:
            cues.append(f"context: {sentence.tags[token]} without subject")
    elif mention is not None:
        cues.append(
            f"context: {mention.determiner} {'plural' if mention.is_plural else 'singular'}"
        )
        cues.append(f"context: kind {mention.semantic_kind}")
        if mention.entity.mentions > 1:
            cues.append("context: mentioned before")
    if marker := tree.markers.get(token):
        cues.append(f"context: after {marker}")
    if any(role == "SU" for role, _ in instance.predicate.arguments):
        cues.append("context: has a support word")
    return cues
