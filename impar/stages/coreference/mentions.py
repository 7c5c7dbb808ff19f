"""Finds and describes a sentence's mentions."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from impar.documents import ROOT
from impar.lexicon.categories import kind_of
from impar.lexicon.tagger import name_words, semantic_tag
from impar.records import Phrase
from impar.resources import by_member, load_yaml, word_list
from impar.syntax import Tree
from impar.syntax.spans import mention_phrase

MentionKind = Literal["name", "nominal", "pronoun"]
_LONGEST_SMALL_WORD = 4  # letters, as in "with"
PARTIES = ("I", "we", "you")
_KNOWLEDGE = load_yaml("words.yaml")
_PRONOUNS = by_member(_KNOWLEDGE["pronouns"])
_DETERMINERS = by_member(
    {kind: _KNOWLEDGE[f"{kind} determiners"] for kind in ("definite", "indefinite")}
)
_KINDS: dict[str, MentionKind] = {
    "noun": "nominal",
    "number": "nominal",
    "name": "name",
    "pronoun": "pronoun",
    "possessive": "pronoun",
}


class Place(NamedTuple):
    """Where a mention is in its document."""

    sentence: int
    head: int
    is_coordination: bool


@dataclass(slots=True, eq=False)
class Mention:
    """A phrase that may stand for a participant."""

    tree: Tree
    head: int
    sentence: int
    kind: MentionKind
    word: str  # the head's lemma; for a pronoun, its subject form
    semantic_kind: str  # one of resources/categories.yaml, or ""
    relation: str  # to its governor, or to that of the coordination that it is part of
    is_plural: bool
    determiner: str  # "definite", "indefinite", "possessed" or "bare"; or "coordinated"
    words: tuple[str, ...]  # a name's words, or a noun's modifiers

    @property
    def is_coordination(self) -> bool:
        return self.determiner == "coordinated"

    @property
    def place(self) -> Place:
        return Place(self.sentence, self.head, self.determiner == "coordinated")

    def phrase(self) -> Phrase:
        return mention_phrase(self.tree, self.head)


def is_headline(tree: Tree) -> bool:
    """Whether a sentence is in title case, so that "Boeing Cuts Jobs" may pass for one name."""
    forms = tree.forms
    return (
        len(forms) > 2
        and forms[-1] != "."
        and not any(form[0].islower() and len(form) > _LONGEST_SMALL_WORD for form in forms)
        and 2 * sum(form[0].isupper() for form in forms) > len(forms)
    )


def find_mentions(tree: Tree, labels: Collection[int] = ()) -> dict[int, Mention]:
    """The mentions by their heads, in text order. The tokens in `labels` head none."""
    found: dict[int, Mention] = {}
    for head, word_class in enumerate(tree.classes):
        if word_class in _KINDS and head not in labels and not _is_part_of_another(tree, head):
            # So that a long list is not walked back from each of its members.
            before = found.get(tree.governors[head]) if tree.relations[head] == "conjunct" else None
            found[head] = describe(tree, head, before.relation if before else "")
    return found


def coordinated_heads(tree: Tree, mentions: Mapping[int, Mention]) -> set[int]:
    """The first conjuncts of the coordinations of mentions."""
    relations, governors = tree.relations, tree.governors
    firsts = {governors[head] for head in mentions if relations[head] == "conjunct"}
    return {first for first in firsts if first in mentions and relations[first] != "conjunct"}


def holds_conjunct(tree: Tree, head: int, end: int) -> bool:
    """Whether the phrase of `head` that ends there is a coordination."""
    return any(
        head < child < end and tree.relations[child] == "conjunct" for child in tree.children[head]
    )


def coordination(first: Mention) -> Mention:
    """The mention "Marta and Felix", from the mention "Marta"."""
    return Mention(
        *(first.tree, first.head, first.sentence, "nominal", "they", first.semantic_kind),
        *(first.relation, True, "coordinated", ()),
    )


def describe(tree: Tree, head: int, relation: str = "") -> Mention:
    """The mention that `head` heads. That may be any word, such as a clause's verb."""
    sentence, word_class = tree.sentence, tree.classes[head]
    kind, word = _KINDS.get(word_class, "nominal"), tree.lemmas[head]
    determiner = "bare"
    words: tuple[str, ...] = ()
    if kind == "pronoun":
        word = _PRONOUNS.get(sentence.forms[head].lower(), word)
        semantic_kind = "" if word in ("it", "they") else "person"
        is_plural = word in ("we", "they")
    else:
        semantic_kind = "clause" if word_class == "verb" else kind_of(semantic_tag(tree, head))
        is_plural = tree.tags[head] in ("NNS", "NNPS")
        if tree.children[head]:
            determiner, words = _modifiers(tree, head)
        if kind == "name":
            words = name_words(tree, head)
    relation = relation or tree.relations[tree.first_conjunct(head)]
    return Mention(
        *(tree, head, sentence.index, kind, word, semantic_kind, relation),
        *(is_plural, determiner, words),
    )


def is_company_form(tree: Tree, token: int) -> bool:
    is_alone = all(tree.classes[child] == "punctuation" for child in tree.children[token])
    return is_alone and tree.forms[token].lower().rstrip(".") in word_list("company forms")


def is_no_entity(mention: Mention) -> bool:
    """A stray symbol, a dummy "it", or the noun of a fixed phrase such as "of course"."""
    tree, head, word = mention.tree, mention.head, mention.word
    if mention.kind == "pronoun":
        return word == "it" and mention.relation == "other"
    if not word[:1].isalnum() and tree.classes[head] != "number":
        return word != "%" and not any(map(str.isalnum, word))
    return head > 0 and f"{tree.lemmas[head - 1]}_{word}" in word_list("fixed phrases")


def _modifiers(tree: Tree, head: int) -> tuple[str, tuple[str, ...]]:
    determiner, words = "bare", []
    relations, lemmas = tree.relations, tree.lemmas
    for child in tree.children[head]:
        relation = relations[child]
        if relation == "determiner":
            determiner = _DETERMINERS.get(lemmas[child], "indefinite")
        elif relation == "possessor":
            determiner = "possessed"
        elif relation in ("compound", "modifier"):
            words.append(lemmas[child])
    return determiner, tuple(words)


def _is_part_of_another(tree: Tree, token: int) -> bool:
    """Whether a word only helps to spell a longer name or amount."""
    relation, classes, governor = tree.relations[token], tree.classes, tree.governors[token]
    if relation == "name":
        return True
    if classes[token] == "name" and ROOT != governor < token and is_company_form(tree, token):
        return True  # "Lumivara, Inc."
    if classes[token] == "number":
        return relation in ("modifier", "compound", "other") and tree.tags[token] == "CD"
    if classes[token] != "name" or not token < governor != ROOT:
        return False
    if classes[governor] == "name":
        return relation in ("compound", "conjunct")
    return tree.is_in_compound_with_next(token)
