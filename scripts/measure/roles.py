"""Measures a role labeller against explicit roles that it never saw, for docs/accuracy.md."""

from collections import Counter
from collections.abc import Iterable, Iterator

from impar.documents import UNLABELLED, Document, Predicate, Sentence
from impar.lexicon import find_roleset, rolesets_of
from impar.readers import read_documents
from impar.stages.roles.frames import Frames
from impar.syntax import Tree
from scripts.build.labeller.sentences import is_core
from scripts.corpora import Corpora
from scripts.figures import publish, table
from scripts.labelled import names_in
from scripts.measure.runs import profile_named

Counts = Counter[tuple[str, str]]

MODIFIERS = {"AM-TMP": "time", "AM-LOC": "place", "AM-NEG": "negation", "AM-MOD": "modality"}
_CLASSES = {"v": "verbs", "n": "nouns", "j": "adjectives"}
_FALLBACK = "NomBank nouns"


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    names = names_in("test")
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
            for label in ("default", "transformer")
        ]
        rows += (
            [f"{title}, {kind}", counts[0][kind, "gold"], *(f1(each, kind) for each in counts)]
            for kind in kinds
        )
    header = ["F1", "Roles", "Light labeller", "`transformer`"]
    publish("docs/accuracy.md", "roles", table(header, rows))


def compare(documents: Iterable[Document], profile: str = "default") -> Counts:
    """Label each gold tree afresh. Numbered roles count by class of predicate, others by kind."""
    counts: Counts = Counter()
    for document in documents:
        if golds := list(document.sentences):
            unlabelled = UNLABELLED._replace(inventory=golds[0].input_roles.inventory)
            labelled = profile_named(profile).annotate((g.add(unlabelled) for g in golds), Frames)
            for gold, ours in zip(golds, labelled, strict=True):
                counts.update(_outcomes(gold, ours))
    return counts


def f1(counts: Counts, kind: str) -> float:
    return 200 * counts[kind, "right"] / max(counts[kind, "gold"] + counts[kind, "given"], 1)


def _outcomes(gold: Sentence, ours: Sentence) -> Iterator[tuple[str, str]]:
    tree = Tree(gold)
    gold_roles = _roles(gold.input_roles.predicates)
    our_roles = _roles(instance.predicate for instance in ours[Frames].instances)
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


def _roles(predicates: Iterable[Predicate]) -> set[tuple[int, str, int]]:
    return {
        (predicate.token, role, head)
        for predicate in predicates
        for role, head in predicate.arguments
        if is_core(role) or role in MODIFIERS
    }


def _class(tree: Tree, token: int) -> str:
    """EWT cannot confirm the nouns that we take from NomBank, so they are a class apart."""
    sentence, word_class = tree.sentence, tree.classes[token]
    if word_class not in ("noun", "name"):
        return "adjectives" if word_class == "adjective" else "verbs"
    lemma = tree.lemmas[token]
    is_marked = any(predicate.token == token for predicate in sentence.input_roles.predicates)
    if tree.inventory == "unified" and not is_marked:
        names = rolesets_of(lemma, "n", "unified")
        roleset = find_roleset(names[0], "unified", False, lemma) if names else None
        if roleset and roleset.source == "nombank":
            return _FALLBACK
    return "nouns"


if __name__ == "__main__":
    main()
