"""Guesses the head and semantic kind of a phrase from a frame's example, which has no parse."""

import re

from impar.lexicon.categories import kind_of
from impar.lexicon.tables import rows
from impar.lexicon.tagger import name_tag, noun_tag, number_tag
from impar.resources import word_list


def describe_phrase(text: str, verbs: set[str]) -> tuple[str, str]:
    """The kind of a phrase ("" if unclear), and its head if that is a common noun."""
    # A trace comes with its antecedent: "*trace* -> the bid".
    overt = next((part for part in re.split("-+>|=", text) if "*" not in part), "")
    words = re.findall(r"[$%,]|\w[\w.&-]*", overt)
    if len(words) > 1 and words[0] in word_list("prepositions"):
        opener, *words = words
        if words[0].endswith("ing") or (opener == "to" and words[0] in verbs):
            return "clause", ""
    if not words:
        return "", ""
    if words[0] in word_list("clause openers") and len(words) > 3:
        return "clause", ""
    breaks = word_list("prepositions") | word_list("clause openers") | {",", "and", "or", "s"}
    end = next((place for place, word in enumerate(words) if place and word in breaks), len(words))
    return _describe_words(words[:end])


def _describe_words(words: list[str]) -> tuple[str, str]:
    head = words[-1].lower()
    if head in word_list("pronouns for people"):
        return "person", ""
    if head in word_list("other pronouns") or len(words) > 6:
        return "", ""
    if "$" in words or head[0].isdigit():
        return kind_of(number_tag(head, "$" if "$" in words else "CD")), ""
    if words[-1].istitle() and not (len(words) == 1 and head.endswith("s") and noun_tag(head)):
        return kind_of(name_tag(tuple(w.lower().rstrip(".") for w in words if w[0].isupper()))), ""
    singulars = (re.sub("ies$", "y", head), head.removesuffix("s"), head.removesuffix("es"), head)
    noun = next((word for word in singulars if rows("nouns", word)), head)
    return kind_of(noun_tag(noun)), noun
