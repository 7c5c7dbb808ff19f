"""Label schemes: from a parser's labels and tags to our own relations and word classes."""

import re
from collections import defaultdict
from functools import cache
from typing import Literal, cast

from impar.resources import by_member, load_yaml

Relation = Literal[
    "root",
    "subject",
    "object",
    "indirect",
    "agent",  # of a passive
    "oblique",  # a prepositional phrase, or a noun used as an adverb
    "predicative",
    "complement",  # a clause that has its own subject
    "open complement",
    "adverbial",
    "relative",  # a clause or participle that modifies a noun
    "possessor",
    "compound",
    "name",  # a further word of a name
    "apposition",
    "modifier",
    "determiner",
    "conjunct",
    "parenthetical",
    "marker",  # a preposition, "to", a subordinator or "'s"
    "auxiliary",
    "coordinator",
    "particle",
    "punctuation",
    "other",
]

WordClass = Literal[
    "noun",
    "name",
    "pronoun",
    "possessive",
    "wh",
    "number",
    "verb",
    "adjective",
    "adverb",
    "determiner",
    "preposition",
    "clitic",
    "punctuation",
    "other",
]


@cache
def word_classes() -> dict[str, WordClass]:
    """The word class of any tag."""
    listed = cast("dict[str, WordClass]", by_member(load_yaml("word-classes.yaml")))
    return defaultdict(lambda: "other", listed)


class Scheme(dict[tuple[str, WordClass], Relation]):
    """The relation of each (label, word class), worked out the first time that it is asked for."""

    def __init__(self, name: str) -> None:
        super().__init__()
        content = load_yaml(f"schemes/{name}.yaml")
        self._rules: dict[str, Relation | dict[str, Relation]] = content["relations"]
        self.function_heads: dict[str, Relation] = content.get("function_heads", {})
        self.copula: str | None = content.get("copula")

    def __missing__(self, key: tuple[str, WordClass]) -> Relation:
        label, word_class = key
        self[key] = relation = self._look_up(label, word_class)
        return relation

    def _look_up(self, label: str, word_class: WordClass) -> Relation:
        for part in (label, *re.split("[-:]", label)):
            if rule := self._rules.get(part):
                return rule.get(word_class, rule["else"]) if isinstance(rule, dict) else rule
        return "other"


load_scheme = cache(Scheme)
