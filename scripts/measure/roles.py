"""Measures the role labeller against explicit roles that it never saw, for docs/text.md."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from impar.analysis.labeller import label_roles
from impar.analysis.labeller.words import part_of_speech
from impar.analysis.syntax import Tree
from impar.lexicon import find_roleset, rolesets_of
from impar.readers import read_documents
from impar.records import Document, Sentence
from scripts.build.role_lessons import is_core
from scripts.corpora import Corpora
from scripts.figures import publish, table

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
    news = compare(d for path in corpora.wsj_files(labelled=True) for d in read_documents(path))
    rows = [
        *(("EWT dev, unified", name, *figures(web, name)) for name in _CLASSES.values()),
        (
            "EWT dev, unified",
            "nouns, NomBank's counted as wrong",
            *figures(web, "nouns", _FALLBACK),
        ),
        *(("WSJ, conll2008", name, *figures(news, name)) for name in ("verbs", "nouns")),
    ]
    header = ["Data, inventory", "Predicates", "Gold roles", "P", "R", "F1", "Found", "Right sense"]
    publish("docs/text.md", "roles", table(header, rows))


def compare(documents: Iterable[Document]) -> Counter[tuple[str, str]]:
    """Label each gold tree afresh, and count by class of predicate."""
    counts: Counter[tuple[str, str]] = Counter()
    for document in documents:
        for gold in document.sentences:
            ours = replace(gold, predicates=[], is_bare=True)
            label_roles(ours, gold.inventory)
            counts.update(_outcomes(gold, ours))
    return counts


def figures(counts: Counter[tuple[str, str]], *classes: str) -> Figures:
    gold, given, right, predicates, found, senses = (
        sum(counts[name, outcome] for name in classes)
        for outcome in ("gold", "given", "right", "predicate", "found", "sense")
    )
    fractions = [(right, given), (right, gold), (2 * right, gold + given)]
    fractions += [(found, predicates), (senses, found)]
    return Figures(gold, *(100 * part / max(whole, 1) for part, whole in fractions))


def _outcomes(gold: Sentence, ours: Sentence) -> Iterator[tuple[str, str]]:
    tree = Tree(gold)
    gold_roles, our_roles = _core_roles(gold), _core_roles(ours)
    for outcome, roles in [
        ("gold", gold_roles),
        ("given", our_roles),
        ("right", gold_roles & our_roles),
    ]:
        yield from ((_class(tree, predicate), outcome) for predicate, _, _ in roles)
    senses = {predicate.token: predicate.roleset for predicate in ours.predicates}
    for predicate in gold.predicates:
        if part_of_speech(tree, predicate.token):
            name = _class(tree, predicate.token)
            yield name, "predicate"
            if predicate.token in senses:
                yield name, "found"
            if senses.get(predicate.token) == predicate.roleset:
                yield name, "sense"


def _core_roles(sentence: Sentence) -> set[tuple[int, str, int]]:
    return {
        (predicate.token, role, head)
        for predicate in sentence.predicates
        for role, head in predicate.arguments
        if is_core(role)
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
