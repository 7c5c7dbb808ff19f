"""The built-in stand-in for SuperSenseTagger: a semantic tag for each noun, name and number."""

import re
from collections.abc import Sequence
from functools import lru_cache

from impar.documents import SemanticTags
from impar.lexicon.categories import kind_of
from impar.lexicon.tables import rows
from impar.resources import by_member, load_yaml, word_list
from impar.syntax import Tree

_YEAR = re.compile(r"(1[5-9]|20)\d\d|(1[5-9]|20)\d0s")
_CORRECTIONS = by_member(load_yaml("words.yaml")["supersense corrections"])
_NAME_ENDINGS = by_member(load_yaml("words.yaml")["name endings"])


def semantic_tag(tree: Tree, token: int) -> str:
    """The tag of the phrase that `token` heads: the input's own, else a built-in one, else ""."""
    given = tree.sentence.get(SemanticTags)
    if given and (given.are_complete or kind_of(given.tags[token])):
        return given.tags[token]
    word_class = tree.classes[token]
    if word_class == "noun":
        return noun_tag(tree.lemmas[token])
    if word_class == "name":
        return name_tag(name_words(tree, token))
    if word_class == "number":
        return number_tag(tree.forms[token], tree.tags[token])
    return ""


def name_words(tree: Tree, head: int) -> tuple[str, ...]:
    """The words of the name that `head` heads, in lower case and without full stops."""
    relations, classes, forms = tree.relations, tree.classes, tree.forms
    parts = [
        child
        for child in tree.children[head]
        if relations[child] == "name"
        or (relations[child] == "compound" and classes[child] == "name")
    ]
    parts += range(tree.compound_start(head), head + 1)
    return tuple(forms[part].lower().rstrip(".") for part in sorted(parts))


@lru_cache(maxsize=1 << 16)
def noun_tag(lemma: str) -> str:
    """The commonest supersense of a noun. A hyphenated one may go by its last part."""
    if lemma in _CORRECTIONS:
        return _CORRECTIONS[lemma]
    last_part = lemma.rpartition("-")[2]
    return _look_up("nouns", (lemma, last_part, last_part.removesuffix("s")))


@lru_cache(maxsize=1 << 16)
def name_tag(words: tuple[str, ...]) -> str:
    """The tag of a name, from its telltale words or from WordNet."""
    if not word_list("company forms").isdisjoint(words[1:]):
        return "noun.group"
    if words[0] in word_list("titles") and len(words) > 1:
        return "noun.person"
    if words[-1] in _NAME_ENDINGS:
        return _NAME_ENDINGS[words[-1]]
    if len(words) == 1 and words[0] in word_list("months"):
        return "noun.time"
    known = _look_up("names", ["_".join(words)])
    # Ford and Campbell are people in WordNet, and as often companies in a text.
    if known and (known != "noun.person" or len(words) > 1):
        return known
    common = noun_tag(words[-1])
    is_listed = common in word_list("supersenses of names")
    if _look_up("given-names", words[-3:-1]) and common != "noun.group":
        return common if is_listed else "noun.person"
    return common if is_listed and len(words) > 1 else "name"


def number_tag(form: str, tag: str) -> str:
    """Whether a number is a sum of money, a year or a plain number."""
    if tag in ("$", "#"):
        return "money"
    return "date" if _YEAR.fullmatch(form) else "cardinal"


def _look_up(table: str, keys: Sequence[str]) -> str:
    return next((found[0][0] for key in keys if (found := rows(table, key))), "")
