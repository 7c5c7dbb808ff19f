"""Negation and modality, which the tree shows plainly enough for rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from impar.documents import ROOT, Predicate
from impar.lexicon.rolesets import LIGHT_VERB
from impar.resources import load_yaml, word_list
from impar.syntax import Tree

NEGATION, MODALITY = "AM-NEG", "AM-MOD"
_WORDS = "labeller/negation.yaml"


def negation_and_modality(tree: Tree, predicate: int) -> list[tuple[str, int]]:
    """The words that deny the predicate or make it less than a fact, each with its role."""
    lemmas, tags = tree.lemmas, tree.tags
    if tree.classes[predicate] == "noun":
        denials = word_list("before nouns", _WORDS)
        return [(NEGATION, child) for child in tree.children[predicate] if lemmas[child] in denials]
    found = []
    for holder in _holders(tree, predicate):
        for child in tree.children[holder]:
            if tags[child] == "MD" and tree.relations[child] == "auxiliary":
                found.append((MODALITY, child))
            elif is_negation(tree, child):
                found.append((NEGATION, child))
    if (predicative := tree.child(predicate, "predicative")) is not None:
        # UD hangs the "not" of "is not a sale" from the noun.
        before = (child for child in tree.children[predicative] if predicate < child < predicative)
        found += [(NEGATION, child) for child in before if is_negation(tree, child)]
    if all(role != NEGATION for role, _ in found):
        found += [(NEGATION, word) for word in islice(_neither_or_nor(tree, predicate), 1)]
    return found


def with_light_verb_modifiers(tree: Tree, predicates: Sequence[Predicate]) -> list[Predicate]:
    """Move a light verb's negation and modality to its noun: "has not made an offer"."""
    by_token = {predicate.token: predicate for predicate in predicates}
    for verb in predicates:
        if not verb.roleset.endswith(LIGHT_VERB):
            continue
        moved = [each for each in verb.arguments if each[0] in (NEGATION, MODALITY)]
        nouns = [by_token[t] for t in _nouns_of_light_verb(tree, verb.token) if t in by_token]
        for noun in nouns:
            arguments = {head: role for role, head in (*noun.arguments, *moved)}
            by_token[noun.token] = replace(
                noun, arguments=[(arguments[head], head) for head in sorted(arguments)]
            )
        if nouns:
            kept = [each for each in verb.arguments if each not in moved]
            by_token[verb.token] = replace(verb, arguments=kept)
    return list(by_token.values())


def is_negation(tree: Tree, token: int) -> bool:
    """Whether it is "not", "never" or the head of "no longer", and not that of "not only"."""
    lemmas = tree.lemmas
    if tree.classes[token] != "adverb":
        return False
    if lemmas[token] in word_list("adverbs", _WORDS):
        return " ".join(lemmas[token : token + 2]) not in _phrases("affirming phrases")
    pair = " ".join(tree.forms[max(token - 1, 0) : token + 1])
    return pair.lower() in _phrases("denying phrases")


def _neither_or_nor(tree: Tree, predicate: int) -> Iterator[int]:
    """Each such word that denies the predicate: its own first, then that of an argument."""
    lemmas, children = tree.lemmas, tree.children
    if not (words := word_list("correlatives", _WORDS).intersection(lemmas)):
        return
    yield from (c for c in children[predicate] if c < predicate and _is_link(tree, c, words))
    first = tree.first_conjunct(predicate)
    if first != predicate:
        # UD hangs a coordinator from the conjunct after it, and the other schemes from one before.
        conjuncts = [t for t in tree.descendants(first) if tree.first_conjunct(t) == first]
        previous = max((each for each in conjuncts if each < predicate), default=first)
        links = sorted(
            child
            for conjunct in conjuncts
            for child in children[conjunct]
            if child > previous and tree.relations[child] == "coordinator"
        )
        if links and lemmas[links[0]] in words:
            if links[0] < predicate:
                yield links[0]
            else:  # the middle of "neither bought, sold nor leased"
                yield from (c for c in children[first] if c < first and _is_link(tree, c, words))
    has_subject = tree.child(predicate, "subject") is not None
    subject = tree.child(predicate if has_subject else first, "subject")
    for argument in (subject, tree.child(predicate, "object")):
        if argument is not None and tree.classes[argument] != "verb":
            yield from (c for c in children[argument] if c < argument and lemmas[c] in words)


def _is_link(tree: Tree, token: int, words: frozenset[str]) -> bool:
    return tree.lemmas[token] in words and tree.relations[token] not in ("subject", "object")


def _nouns_of_light_verb(tree: Tree, verb: int) -> list[int]:
    """Its object, its subject in the passive, or the noun of "the offer that she made"."""
    noun = tree.child(verb, "subject" if tree.is_passive(verb) else "object")
    if tree.relations[verb] == "relative" and (noun is None or tree.classes[noun] != "noun"):
        noun = tree.governors[verb]
    if noun is None or noun == ROOT:
        return []
    nouns = [noun]
    for each in nouns:
        nouns += [child for child in tree.children[each] if tree.relations[child] == "conjunct"]
    return [each for each in nouns if tree.classes[each] == "noun"]


def _holders(tree: Tree, predicate: int) -> list[int]:
    """The predicate, the copula of an adjective, and a conjunct whose auxiliaries it shares."""
    holders = [predicate]
    first = tree.first_conjunct(predicate)
    if tree.classes[predicate] == "adjective":
        if tree.relations[first] == "predicative" and tree.governors[first] != ROOT:
            holders.append(tree.governors[first])
    elif first != predicate and _shares_auxiliaries(tree, predicate, first):
        holders.append(first)
    return holders


def _shares_auxiliaries(tree: Tree, verb: int, first: int) -> bool:
    """As "sell" does in "can not buy or sell", but not in "did not buy but sold"."""
    lemmas, tags = tree.lemmas, tree.tags
    # The schemes hang "but" from either verb.
    between = (
        c for at in (verb, tree.governors[verb]) for c in tree.children[at] if first < c < verb
    )
    if any(lemmas[word] in word_list("contrasts", _WORDS) for word in between):
        return False
    is_alike = tags[verb] == tags[first] and tags[verb] in ("VB", "VBG", "VBN")
    return is_alike and all(tree.child(verb, own) is None for own in ("subject", "auxiliary"))


@cache
def _phrases(name: str) -> frozenset[str]:
    return frozenset(load_yaml(_WORDS)[name])
