"""The labeller's networks, from treebanks and from the checked frames."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from impar.documents import UNLABELLED, Predicate, Sentence
from impar.lexicon import Roleset
from impar.neural.checkpoint import Networks
from impar.neural.encoded import Encoded
from impar.readers import read_documents
from impar.stages.roles.light.predicates import unlabelled_words
from impar.stages.roles.light.words import Word
from impar.stages.roles.neural import WEB_CORPUS, role_queries
from impar.syntax import Tree
from impar.syntax.spans import argument_phrase
from impar.training.neural.examples import LabellerDatasets
from impar.training.neural.trainer import Schedule, Target
from scripts.build.transformer.run import TrainingRun, trained
from scripts.labelled import names_in
from scripts.parses import parse
from scripts.training_sets import WHOLE_FRAMES

_SENSES = Schedule(epochs=4, rate=2e-3, dropout=0.3, batch=16)
_ROLES = Schedule(epochs=4, rate=7e-4, dropout=0.25, batch=8)


def train(run: TrainingRun) -> Networks:
    datasets = _TreebankDatasets(run.encoder)
    for corpus, golds, is_parsed in _treebank_documents(run.data):
        sentences = parse([gold.forms for gold in golds]) if is_parsed else golds
        unlabelled = UNLABELLED._replace(inventory=golds[0].input_roles.inventory)
        trees = run.annotate((sentence.add(unlabelled) for sentence in sentences), Tree)
        # The gold spelling, so that both parses share one pass of the encoder.
        for gold, ours in zip(run.annotate(golds, Encoded, Tree), trees, strict=True):
            datasets.add_sentence(gold, ours[Tree], corpus)
        datasets.end_document()
    for labelled in run.sets(WHOLE_FRAMES):
        for document in labelled.documents():
            sentences = list(run.annotate(document.sentences, Tree, Encoded))
            datasets.add_judged(document.name, sentences, labelled.frames)
    return {
        "senses": trained(datasets.senses, 4, _SENSES),
        "roles": trained(datasets.roles, 8, _ROLES),
    }


class _TreebankDatasets(LabellerDatasets):
    def add_sentence(self, gold: Sentence, tree: Tree, corpus: str) -> None:
        encoded, predicates = gold[Encoded], {p.token: p for p in gold.input_roles.predicates}
        for word, rolesets in unlabelled_words(tree):
            predicate = predicates.get(word.token)
            is_right = [predicate is not None and r.name == predicate.roleset for r in rolesets]
            if predicate is None:
                self.add_sense(encoded, word, rolesets, Target(is_right, 1), corpus)
            elif any(is_right):
                self.add_sense(encoded, word, rolesets, Target(is_right, 0), corpus)
                holders = _holders(word, gold[Tree], predicate)
                self._add_arguments(encoded, word, rolesets[is_right.index(True)], holders, corpus)

    def _add_arguments(
        self,
        sentence: Encoded,
        word: Word,
        roleset: Roleset,
        holders: set[tuple[str, int]],
        corpus: str,
    ) -> None:
        roles, anchor = role_queries(sentence, word, roleset, self.encoder, corpus)
        targets = []
        for role, query in zip(roles, anchor.queries, strict=True):
            labels = [(role, anchor.candidates[n].head) in holders for n, _ in query.pairs]
            targets.append(Target(labels, not any(labels)))
        if targets:
            self.roles.add(anchor, targets)


def _holders(word: Word, gold: Tree, predicate: Predicate) -> set[tuple[str, int]]:
    """Each role with the head of its phrase, in the word's own tree."""
    found, is_same_tree = set(), word.tree.governors == gold.governors
    for role, token in predicate.arguments:
        head, start, end = argument_phrase(gold, predicate, token).tokens
        found.add((role, gold.argument_head(predicate.token, token)))
        found.add((role, head if is_same_tree else word.tree.span_head(start, end)))
    return found


def _treebank_documents(data: Path) -> Iterator[tuple[str, Sequence[Sentence], bool]]:
    """Each with its corpus tag, and whether to read it through spaCy's parse.

    Nouns are the hard part, and only the news marks them all, so it is read both ways. Half of
    the web text is left out, to save the encoder's time.
    """
    held_out = names_in("dev") | names_in("test")
    news = sorted(p for p in data.glob("wsj-sample/*.conll") if p.stem not in held_out)
    for path in news:
        for document in read_documents(path):
            golds = list(document.sentences)
            yield from (("", golds, is_parsed) for is_parsed in (False, True))
    for path in sorted(data.glob("masc/*.conll")):
        for number, document in enumerate(read_documents(path)):
            yield "masc", list(document.sentences), number % 2 == 1
    for number, document in enumerate(read_documents(data / "ewt/train.conllu.gz")):
        if number % 4 < 2:
            yield WEB_CORPUS, list(document.sentences), number % 2 == 1
