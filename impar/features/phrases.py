"""The words to report for a candidate."""

from impar.documents import InputChains
from impar.records import Phrase
from impar.resources import word_list
from impar.stages.coreference.entities import EntityMention, is_likely
from impar.stages.coreference.mentions import PARTIES
from impar.syntax import Tree
from impar.syntax.spans import mention_phrase

_LOOSE_STARTS = (",", ":", ".")
_LOOSE_ENDS = (",", ":", ".", "CC", "HYPH", "POS")


def trimmed_phrase(tree: Tree, head: int, predicate: int | None) -> Phrase:
    """The phrase of `head`, short of `predicate`, and without what adds nothing to a filler."""
    phrase = mention_phrase(tree, head, predicate)
    _, start, end = phrase.tokens
    if end - start == 1:
        return phrase
    span = _without_loose_ends(tree, head, *_essentials(tree, head, start, end))
    return phrase if span == (start, end) else tree.sentence.phrase(head, *span)


def reported_place(mention: EntityMention) -> tuple[Tree, int]:
    """A name or a description stands in for a pronoun, and a name for a description beside it."""
    entity, tree = mention.entity, mention.tree
    if entity.label is None or not is_likely(mention.confidence):
        return tree, mention.head
    if mention.kind == "pronoun":
        # Our guess at the description behind a pronoun is too often wrong to be put in its place.
        is_guess = InputChains not in tree.sentence and mention.word not in PARTIES
        is_replaced = entity.names > 0 or not is_guess
    else:
        is_replaced = entity.names > 0 and entity.label[0] is tree
    return entity.label if is_replaced else (tree, mention.head)


def _essentials(tree: Tree, head: int, start: int, end: int) -> tuple[int, int]:
    """No more than the input's own mention, and no adverbial clause or relative pronoun."""
    classes, relations = tree.classes, tree.relations
    if classes[head] != "verb":
        chains = tree.sentence.get(InputChains)
        for span in chains.mentions if chains else ():
            is_within = start <= span.start <= head < span.end <= end
            if is_within and tree.span_head(span.start, span.end) == head:
                start, end = span.start, span.end
    for child in tree.children[head]:
        if head < child < end and (relations[child], classes[child]) == ("adverbial", "verb"):
            end = max(head + 1, min(tree.descendants(child)))
        elif start <= child < head and (relations[child], classes[child]) == ("subject", "wh"):
            start = child + 1
    return start, end


def _without_loose_ends(tree: Tree, head: int, start: int, end: int) -> tuple[int, int]:
    tags = tree.tags
    while start < head and (tags[start] in _LOOSE_STARTS or _is_particle(tree, start)):
        start += 1
    while end - 1 > head and tags[end - 1] in _LOOSE_ENDS:
        end -= 1
    return start, end


def _is_particle(tree: Tree, token: int) -> bool:
    """Whether it is "back" in "buy back shares", which parsers take for a modifier."""
    follows_verb = token > 0 and tree.classes[token - 1] == "verb"
    return follows_verb and tree.lemmas[token] in word_list("particles")
