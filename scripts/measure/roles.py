"""Measures a role labeller against explicit roles that it never saw, for docs/accuracy.md."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from impar.analysis.labeller import label_roles
from impar.analysis.labeller.words import part_of_speech
from impar.analysis.syntax import Tree
from impar.lexicon import find_roleset, rolesets_of
from impar.readers import read_documents
from impar.records import Document, Inventory, Sentence
from scripts.build.role_lessons import is_core
from scripts.corpora import Corpora
from scripts.figures import publish, table
from scripts.labelled import Part, names_in

# Gives predicates and roles to the bare sentences of one document, in place.
Labeller = Callable[[list[Sentence], Inventory], None]
Counts = Counter[tuple[str, str]]

MODIFIERS = {"AM-TMP": "time", "AM-LOC": "place", "AM-NEG": "negation", "AM-MOD": "modality"}
_CLASSES = {"v": "verbs", "n": "nouns", "j": "adjectives"}
_FALLBACK = "NomBank nouns"


class Figures(NamedTuple):
    roles: int
    precision: float
    recall: float
    f1: float
    found: float  # of the gold predicates, auxiliaries aside
    right_sense: float  # of those found


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    web = compare(read_documents(corpora.folder / "ewt/dev.conllu.gz"))
    rows: list[tuple[object, ...]] = [
        *(("EWT dev", name, *figures(web, name)) for name in _CLASSES.values()),
        ("EWT dev", "nouns, strictly", *figures(web, "nouns", _FALLBACK)),
        *(("EWT dev", name, *figures(web, name)[:4], "", "") for name in MODIFIERS.values()),
    ]
    for part in ("dev", "test"):
        news = compare(news_documents(corpora, part))
        rows += [(f"WSJ {part}", name, *figures(news, name)) for name in ("verbs", "nouns")]
    header = ["Data", "Roles", "Gold", "P", "R", "F1", "Found", "Right sense"]
    publish("docs/accuracy.md", "roles", table(header, rows))


def news_documents(corpora: Corpora, part: Part) -> Iterator[Document]:
    """The WSJ documents of one part."""
    names = names_in(corpora.folder, part)
    for path in sorted(corpora.folder.glob("wsj-sample/*.conll")):
        if path.stem in names:
            yield from read_documents(path)


def built_in(sentences: list[Sentence], inventory: Inventory) -> None:
    for sentence in sentences:
        label_roles(sentence, inventory)


def compare(documents: Iterable[Document], label: Labeller = built_in) -> Counts:
    """Label each gold tree afresh. Numbered roles count by class of predicate, others by kind."""
    counts: Counts = Counter()
    for document in documents:
        if golds := list(document.sentences):
            bare = [replace(gold, predicates=[], is_bare=True) for gold in golds]
            label(bare, golds[0].inventory)
            for gold, ours in zip(golds, bare, strict=True):
                counts.update(_outcomes(gold, ours))
    return counts


def figures(counts: Counts, *classes: str) -> Figures:
    gold, given, right, predicates, found, senses = (
        sum(counts[name, outcome] for name in classes)
        for outcome in ("gold", "given", "right", "predicate", "found", "sense")
    )
    fractions = [(right, given), (right, gold), (2 * right, gold + given)]
    fractions += [(found, predicates), (senses, found)]
    return Figures(gold, *(100 * part / max(whole, 1) for part, whole in fractions))


def _outcomes(gold: Sentence, ours: Sentence) -> Iterator[tuple[str, str]]:
    tree = Tree(gold)
    gold_roles, our_roles = _roles(gold), _roles(ours)
    for outcome, roles in [
        ("gold", gold_roles),
        ("given", our_roles),
        ("right", gold_roles & our_roles),
    ]:
        for token, role, _ in roles:
            name = _class(tree, token)
            if is_core(role):
                yield name, outcome
            elif name != _FALLBACK:
                yield MODIFIERS[role], outcome
    senses = {predicate.token: predicate.roleset for predicate in ours.predicates}
    for predicate in gold.predicates:
        if part_of_speech(tree, predicate.token):
            name = _class(tree, predicate.token)
            yield name, "predicate"
            if predicate.token in senses:
                yield name, "found"
            if senses.get(predicate.token) == predicate.roleset:
                yield name, "sense"


def _roles(sentence: Sentence) -> set[tuple[int, str, int]]:
    return {
        (predicate.token, role, head)
        for predicate in sentence.predicates
        for role, head in predicate.arguments
        if is_core(role) or role in MODIFIERS
    }


def _class(tree: Tree, token: int) -> str:
    """EWT cannot confirm the nouns that we take from NomBank, so they are a class apart."""
    sentence, word_class = tree.sentence, tree.classes[token]
    if word_class not in ("noun", "name"):
        return "adjectives" if word_class == "adjective" else "verbs"
    lemma = sentence.lemmas[token]
    is_marked = any(predicate.token == token for predicate in sentence.predicates)
    if sentence.inventory == "unified" and not is_marked:
        names = rolesets_of(lemma, "n", "unified")
        roleset = find_roleset(names[0], "unified", False, lemma) if names else None
        if roleset and roleset.source == "nombank":
            return _FALLBACK
    return "nouns"


if __name__ == "__main__":
    main()
