"""From a head token to the phrase that it stands for."""

from collections.abc import Collection

from impar.documents import Predicate
from impar.records import Phrase
from impar.syntax.tree import Tree

_OPENER_OF = {")": "(", "]": "[", "-RRB-": "-LRB-", "''": "``"}
_OPENERS = frozenset(_OPENER_OF.values())


def argument_phrase(tree: Tree, predicate: Predicate, token: int) -> Phrase:
    """An explicit argument with its preposition, short of the predicate if it holds that.

    A span that the input gave stays exactly as it is.
    """
    if predicate.spans and token in predicate.spans:
        start, end = predicate.spans[token]
        head = tree.argument_head(predicate.token, token)
        return tree.sentence.phrase(head if start <= head < end else token, start, end)
    return tree.sentence.phrase(*argument_span(tree, predicate.token, token))


def argument_span(tree: Tree, predicate: int, token: int) -> tuple[int, int, int]:
    """The head, start and end of `argument_phrase`, in tokens."""
    head = tree.argument_head(predicate, token)
    if head == predicate or not tree.children[head]:
        return head, head, head + 1
    members = tree.descendants(head)
    if predicate in members:
        members = without_branch(tree, head, predicate)
    return head, *_without_punctuation(tree, head, *_unbroken_run(head, members))


def content_phrase(tree: Tree, head: int, members: Collection[int] | None = None) -> Phrase:
    """`head` with its descendants (or with `members`), less the words that only link it in."""
    if not (members or tree.children[head]):
        return tree.sentence.phrase(head, head, head + 1)
    start, end = _unbroken_run(head, members or tree.descendants(head))
    relations = tree.relations
    is_clause = tree.classes[head] == "verb"
    for child in tree.children[head]:
        relation = relations[child]
        if start <= child < head:
            is_link = relation == "marker" and not (is_clause and tree.tags[child] == "TO")
            if is_link or relation == "coordinator":
                start = child + 1
        elif head < child == end - 1 and relation == "marker":
            end = child
    return tree.sentence.phrase(head, *_without_punctuation(tree, head, start, end))


def mention_phrase(tree: Tree, head: int, predicate: int | None = None) -> Phrase:
    """The phrase that a reader would mark: without asides, and short of `predicate`."""
    members = [head]
    is_clause = tree.classes[head] == "verb"
    for child in tree.children[head]:
        holds_predicate = predicate is not None and tree.dominates(child, predicate)
        if child > head and (holds_predicate or _is_aside(tree, child, is_clause)):
            break
        if not holds_predicate:
            members += tree.descendants(child)
    members.sort()
    # A mail address in angle brackets is no part of a name, whatever the parser made of it.
    forms = tree.forms
    for at, word in enumerate(members[:-1]):
        if word > head and forms[word] == "<" and "@" in forms[word + 1]:
            del members[at:]
            break
    while members[-1] > head and tree.relations[members[-1]] in ("coordinator", "punctuation"):
        if tree.tags[members[-1]] in _OPENER_OF:
            break
        members.pop()
    for word in range(tree.compound_start(head), head):
        members += tree.descendants(word)
    return content_phrase(tree, head, set(members))


def _is_aside(tree: Tree, dependent: int, is_clause: bool) -> bool:
    """An apposition, a parenthesis, or a modifier that a comma sets off."""
    relation = tree.relations[dependent]
    if relation in ("apposition", "parenthetical") or (is_clause and relation == "conjunct"):
        return True
    if relation in ("object", "predicative", "complement"):
        return False
    if relation in ("conjunct", "name", "punctuation", "coordinator") and not is_clause:
        return False
    start = min(tree.descendants(dependent))
    return relation != "punctuation" and "," in tree.tags[start - 1 : start + 1]


def without_branch(tree: Tree, head: int, token: int) -> list[int]:
    """The descendants of `head`, less the branch that holds `token`."""
    members = [head]
    for child in tree.children[head]:
        if not tree.dominates(child, token):
            members += tree.descendants(child)
    return members


def _unbroken_run(head: int, members: Collection[int]) -> tuple[int, int]:
    """The unbroken run of `members` around `head`."""
    start, end = min(members), max(members) + 1
    if end - start == len(members):
        return start, end
    present = set(members)
    start, end = head, head + 1
    while start - 1 in present:
        start -= 1
    while end in present:
        end += 1
    return start, end


def _without_punctuation(tree: Tree, head: int, start: int, end: int) -> tuple[int, int]:
    """Drop punctuation at both ends, except a bracket or quote whose partner is inside."""
    classes, tags = tree.classes, tree.tags
    if classes[start] != "punctuation" != classes[end - 1]:
        return start, end
    first = start
    while start < head and classes[start] == "punctuation":
        start += 1
    while end - 1 > head and classes[end - 1] == "punctuation":
        if _OPENER_OF.get(tags[end - 1]) in tags[start:end]:
            break
        end -= 1
    if start > first and tags[start - 1] in _OPENERS:
        opener = tags[start - 1]
        if any(_OPENER_OF.get(tag) == opener for tag in tags[start:end]):
            start -= 1
    return start, end
