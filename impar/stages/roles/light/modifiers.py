"""Negation and modality, which the tree shows plainly enough for rules."""

from functools import cache

from impar.documents import ROOT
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
    return found


def is_negation(tree: Tree, token: int) -> bool:
    """Whether it is "not", "never" or the head of "no longer", and not that of "not only"."""
    lemmas = tree.lemmas
    if tree.classes[token] != "adverb":
        return False
    if lemmas[token] in word_list("adverbs", _WORDS):
        return " ".join(lemmas[token : token + 2]) not in _phrases("affirming phrases")
    pair = " ".join(tree.forms[max(token - 1, 0) : token + 1])
    return pair.lower() in _phrases("denying phrases")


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
