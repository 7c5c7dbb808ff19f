"""The explicit roles of a predicate, each with the phrase that a reader would mark."""

from collections.abc import Iterator
from typing import NamedTuple

from impar.documents import ROOT, Predicate, Sentence
from impar.records import Phrase
from impar.stages.roles.frames import Instance
from impar.syntax import Tree
from impar.syntax.spans import argument_phrase, content_phrase, mention_phrase

_LONGEST_PREPOSITION = 5  # tokens
_RELATIVE_TAGS = ("WDT", "WP", "WP$", "WRB")


class ExplicitRole(NamedTuple):
    role: str
    phrase: Phrase
    preposition: str | None = None


def explicit_roles(tree: Tree, instance: Instance) -> Iterator[ExplicitRole]:
    """Its explicit roles in text order, without support words and relative pronouns."""
    predicate = instance.predicate
    labels = {label for label, _ in predicate.arguments}
    for label, token in predicate.arguments:
        role = label[2:] if label.startswith(("R-", "C-")) else label
        if label == "SU" or (label.startswith("R-") and role in labels):
            continue
        if predicate.spans and token in predicate.spans:
            yield ExplicitRole(label, argument_phrase(tree, predicate, token))
        elif role == "AM-MOD":  # The input may have it govern its whole clause.
            yield ExplicitRole(role, tree.sentence.phrase(token, token, token + 1))
        else:
            yield ExplicitRole(label if role in labels else role, *_cut(tree, predicate, token))
    # "Buyer" names its own A0, which only NomBank's annotators mark.
    for role, head in instance.explicit.items():
        if head == predicate.token and role not in labels:
            yield ExplicitRole(role, instance.phrase)


def whole_words(sentence: Sentence, phrase: Phrase, predicate: int | None = None) -> Phrase:
    """The phrase with the rest of any word that it cuts, unless that word holds `predicate`."""
    if not (numbers := sentence.word_numbers):
        return phrase
    head, start, end = phrase.tokens
    spared = None if predicate is None else numbers[predicate]
    while start and numbers[start - 1] == numbers[start] != spared:
        start -= 1
    while end < len(numbers) and numbers[end] == numbers[end - 1] != spared:
        end += 1
    return sentence.phrase(head, start, end)


def _cut(tree: Tree, predicate: Predicate, token: int) -> tuple[Phrase, str | None]:
    """An argument's phrase, and the preposition that is left out of it."""
    head = tree.argument_head(predicate.token, token)
    if head == predicate.token:  # the word itself, or an auxiliary that governs it in the input
        return tree.sentence.phrase(token, token, token + 1), None
    if tree.classes[head] == "verb" and not tree.dominates(head, predicate.token):
        phrase = content_phrase(tree, head)  # What is said or planned may be several clauses.
    else:
        phrase = mention_phrase(tree, head, predicate.token)
    phrase, preposition = _part(tree, argument_phrase(tree, predicate, token), phrase)
    if (antecedent := _antecedent(tree, head)) is not None:
        phrase = mention_phrase(tree, antecedent, head)
    return whole_words(tree.sentence, phrase, predicate.token), preposition


def _part(tree: Tree, whole: Phrase, content: Phrase) -> tuple[Phrase, str | None]:
    """The content, and the preposition with what qualifies it, as in "two days before"."""
    sentence, (head, start, end), first = tree.sentence, content.tokens, whole.tokens[1]
    markers = [
        child
        for child in tree.children[head]
        if tree.relations[child] == "marker" and first <= child < start
    ]
    if not markers:
        return content, None
    while tree.relations[first] in ("coordinator", "punctuation"):
        first += 1
    last = markers[-1]
    if start - first > _LONGEST_PREPOSITION:  # too much to be only a link
        return sentence.phrase(head, first, end), None
    is_clause = tree.classes[head] == "verb"
    if start == last + 1 < head and tree.lemmas[start] in ("of", "to") and not is_clause:
        last, content = start, sentence.phrase(head, start + 1, end)  # "because of", "due to"
    words = sentence.text(first, last + 1).lower()
    return content, None if words == "that" else words


def _antecedent(tree: Tree, token: int) -> int | None:
    """The noun that a relative pronoun stands for."""
    if tree.tags[token] not in _RELATIVE_TAGS and tree.lemmas[token] != "that":
        return None
    for ancestor in tree.ancestors(token):
        relation, noun = tree.relations[ancestor], tree.governors[ancestor]
        if relation == "relative" and noun != ROOT and noun < token:
            # In "the firm that knew who won", only the first word of the clause is relative.
            before = (word for word in tree.descendants(ancestor) if word < token)
            is_first = not any(tree.classes[word] == "verb" for word in before)
            return noun if is_first and token < ancestor else None
    return None
