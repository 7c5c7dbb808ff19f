"""A dependency tree in one shape for every label scheme.

Content words are heads: prepositions, auxiliaries, "to" and "and" hang from the word that they
introduce. The exception is a copula, which heads its clause, so that "a company" is a phrase in
"it is a company".
"""

from collections.abc import Iterator

from impar.documents import ROOT, Parse, Sentence
from impar.resources import word_list
from impar.syntax.scheme import Relation, Scheme, WordClass, load_scheme, word_classes

# What stays with "a company" when the copula takes over the clause.
_PHRASE_RELATIONS: set[Relation] = {
    *("determiner", "modifier", "compound", "possessor", "name", "apposition", "relative"),
    *("oblique", "open complement", "complement", "conjunct", "particle"),
}


class Tree:
    """The governor, relation, word class and preposition of each token of a sentence.

    `heads` and `labels` are the parser's own; `governors` and `relations` are alike in all schemes.
    """

    __slots__ = (
        "__weakref__",
        "_content",
        "_copulas",
        "children",
        "classes",
        "forms",
        "governors",
        "heads",
        "inventory",
        "labels",
        "lemmas",
        "markers",
        "relations",
        "scheme",
        "sentence",
        "tags",
    )

    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.forms = sentence, sentence.forms
        self.lemmas, self.tags, self.heads, self.labels, self.scheme = sentence[Parse]
        self.inventory = sentence.input_roles.inventory
        scheme = load_scheme(self.scheme)
        self.classes: list[WordClass] = list(map(word_classes().__getitem__, self.tags))
        self.relations: list[Relation] = list(
            map(scheme.__getitem__, zip(self.labels, self.classes, strict=True))
        )
        self.governors = list(self.heads)
        self.markers: dict[int, str] = {}  # content word -> the preposition or "to" before it
        self._content: dict[int, int] = {}  # function word -> the word that took its place
        self._copulas: dict[int, int] = {}  # predicative -> the copula that took its place
        if scheme.function_heads:
            self._promote_content_words(scheme)
        if scheme.copula in self.labels:
            self._promote_copulas(scheme)
        self.children: list[list[int]] = [[] for _ in self.governors]
        self._link_dependents()

    def argument_head(self, predicate: int, token: int) -> int:
        """The content head of an argument that a role labeller put on `token`."""
        copula = self._copulas.get(token)
        if copula is not None and not self.dominates(copula, predicate):
            return copula
        return self._content.get(token, token)

    def child(self, token: int, relation: Relation) -> int | None:
        """The first dependent of `token` that has this relation."""
        relations = self.relations
        for child in self.children[token]:
            if relations[child] == relation:
                return child
        return None

    def ancestors(self, token: int) -> Iterator[int]:
        """The governors of `token`, nearest first."""
        while (token := self.governors[token]) != ROOT:
            yield token

    def dominates(self, ancestor: int, token: int) -> bool:
        """Whether `token` is `ancestor` or lies below it."""
        governors = self.governors
        while token != ancestor and token != ROOT:
            token = governors[token]
        return token == ancestor

    def descendants(self, token: int) -> list[int]:
        """`token` and everything below it."""
        children = self.children
        found = [token]
        for member in found:
            found += children[member]
        return found

    def first_conjunct(self, token: int) -> int:
        """The conjunct that carries the relation of a whole coordination."""
        while self.relations[token] == "conjunct" and self.governors[token] != ROOT:
            token = self.governors[token]
        return token

    def span_head(self, start: int, end: int) -> int:
        """The token that links a span to the rest of the sentence."""
        tops = [token for token in range(start, end) if not start <= self.governors[token] < end]
        return max(
            tops, key=lambda top: (self.classes[top] != "punctuation", len(self.children[top]))
        )

    def is_in_compound_with_next(self, token: int) -> bool:
        """Whether it is "Hurricane" in a flat "Hurricane Hugo payments", or "junk" in the like."""
        after = token + 1
        return (
            after < self.governors[token] == self.governors[after]
            and self.relations[token] in ("compound", "name")
            and self.relations[after] == "compound"
            and self.classes[token] == self.classes[after]
        )

    def compound_start(self, token: int) -> int:
        """The first word of the flat compound that ends in `token`."""
        while token and self.is_in_compound_with_next(token - 1):
            token -= 1
        return token

    def is_passive(self, verb: int) -> bool:
        """Whether `verb` is a past participle that "have" does not make active."""
        if self.tags[verb] != "VBN":
            return False
        for holder in (verb, self.first_conjunct(verb)):
            auxiliaries = [c for c in self.children[holder] if self.relations[c] == "auxiliary"]
            if auxiliaries:
                return self.lemmas[auxiliaries[-1]] not in word_list("perfect auxiliaries")
        return True

    def _promote_content_words(self, scheme: Scheme) -> None:
        heads, labels = self.heads, self.labels
        relations, classes, function_heads = self.relations, self.classes, scheme.function_heads
        # Of two dependents the later one wins: in "just after it", both may be labelled PMOD.
        successor = {
            heads[token]: token for token, label in enumerate(labels) if label in function_heads
        }
        successor.pop(ROOT, None)
        content = self._content
        tops = successor.keys() - successor.values()
        for top in tops:
            word = top
            while word in successor:
                word = successor[word]
            is_clause = classes[word] == "verb"
            relations[word] = scheme[labels[top], "verb"] if is_clause else relations[top]
            self.governors[word] = heads[top]
            link = top
            while link != word:
                content[link] = word
                relations[link] = function_heads[labels[successor[link]]]
                self.governors[link] = word
                link = successor[link]
        self.governors = list(map(content.get, self.governors, self.governors))

    def _promote_copulas(self, scheme: Scheme) -> None:
        heads, governors, relations = self.heads, self.governors, self.relations
        self._copulas = copulas = {
            heads[token]: token
            for token, label in enumerate(self.labels)
            if label == scheme.copula and heads[token] != ROOT
        }
        for token, head in enumerate(heads):
            if head in copulas and self._belongs_to_clause(token, head):
                governors[token] = copulas[head]
        for predicative, copula in copulas.items():
            governors[copula], relations[copula] = governors[predicative], relations[predicative]
            governors[predicative], relations[predicative] = copula, "predicative"

    def _belongs_to_clause(self, token: int, predicative: int) -> bool:
        relation, copula = self.relations[token], self._copulas[predicative]
        if copula < token < predicative:
            return relation in ("subject", "auxiliary")
        if token < copula < predicative:
            return True
        if relation == "conjunct":
            return self.classes[token] == "verb" or token in self._copulas
        return relation not in _PHRASE_RELATIONS

    def _link_dependents(self) -> None:
        """Fill `children` and `markers`, and settle the relations that depend on a neighbour."""
        children, relations, classes = self.children, self.relations, self.classes
        objects: dict[int, int] = {}
        for token, governor in enumerate(self.governors):
            if governor == ROOT:
                continue
            children[governor].append(token)
            relation = relations[token]
            if relation == "marker":
                if classes[token] != "clitic":
                    self.markers[governor] = self.lemmas[token]
                elif relations[governor] in ("compound", "modifier"):
                    relations[governor] = "possessor"
            elif relation == "object":
                # CoNLL-2008 labels both objects of "give her a book" alike.
                if objects.get(governor, ROOT) > governor:
                    relations[objects[governor]] = "indirect"
                objects[governor] = token
