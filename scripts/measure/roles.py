"""Measures a role labeller against explicit roles that it never saw, for docs/accuracy.md."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from impar.analysis.labeller import label_roles
from impar.analysis.syntax import Tree
from impar.lexicon import find_roleset, rolesets_of
from impar.profiles.transformer.profile import TransformerProfile
from impar.readers import read_documents
from impar.records import Document, Inventory, Sentence
from scripts.build.role_lessons import is_core
from scripts.corpora import Corpora
from scripts.figures import publish, table
from scripts.labelled import names_in
from scripts.measure.runs import profile_named

# Gives predicates and roles to the bare sentences of one document, in place.
Labeller = Callable[[list[Sentence], Inventory], None]
Counts = Counter[tuple[str, str]]

MODIFIERS = {"AM-TMP": "time", "AM-LOC": "place", "AM-NEG": "negation", "AM-MOD": "modality"}
_CLASSES = {"v": "verbs", "n": "nouns", "j": "adjectives"}
_FALLBACK = "NomBank nouns"


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    names = names_in(corpora.folder, "test")
    news = [path for path in corpora.wsj_files(labelled=True) if path.stem in names]
    tests = [
        ("WSJ test", news, ["verbs", "nouns"]),
        (
            "EWT dev",
            [corpora.folder / "ewt/dev.conllu.gz"],
            [*_CLASSES.values(), *MODIFIERS.values()],
        ),
    ]
    rows: list[list[object]] = []
    for title, paths, kinds in tests:
        counts = [
            compare((document for path in paths for document in read_documents(path)), label)
            for label in (light, transformer)
        ]
        rows += (
            [f"{title}, {kind}", counts[0][kind, "gold"], *(f1(each, kind) for each in counts)]
            for kind in kinds
        )
    header = ["F1", "Roles", "Light labeller", "`transformer`"]
    publish("docs/accuracy.md", "roles", table(header, rows))


def light(sentences: list[Sentence], inventory: Inventory) -> None:
    for sentence in sentences:
        label_roles(sentence, inventory)


def transformer(sentences: list[Sentence], inventory: Inventory) -> None:
    from impar.profiles.transformer import stated
    from impar.profiles.transformer.reading import read

    profile = profile_named("transformer")
    assert isinstance(profile, TransformerProfile)
    encoder, (senses, roles, _), _ = profile.engine
    for reading in read(sentences, encoder):
        stated.label(reading, encoder, senses, roles)


def compare(documents: Iterable[Document], label: Labeller = light) -> Counts:
    """Label each gold tree afresh. Numbered roles count by class of predicate, others by kind."""
    counts: Counts = Counter()
    for document in documents:
        if golds := list(document.sentences):
            bare = [replace(gold, predicates=[], is_bare=True) for gold in golds]
            label(bare, golds[0].inventory)
            for gold, ours in zip(golds, bare, strict=True):
                counts.update(_outcomes(gold, ours))
    return counts


def f1(counts: Counts, kind: str) -> float:
    return 200 * counts[kind, "right"] / max(counts[kind, "gold"] + counts[kind, "given"], 1)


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
