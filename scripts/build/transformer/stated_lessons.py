"""Lessons on predicates, senses and stated roles, from treebanks and from the checked frames."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from impar.analysis.labeller.words import Word
from impar.analysis.syntax import Tree
from impar.analysis.syntax.spans import argument_phrase
from impar.lexicon import Roleset
from impar.profiles.transformer import stated
from impar.profiles.transformer.lessons import StatedLessons
from impar.profiles.transformer.reading import Reading, read
from impar.profiles.transformer.training import Answer
from impar.readers import read_documents
from impar.records import Predicate, Sentence
from scripts.corpora import Corpora
from scripts.labelled import names_in
from scripts.parses import parse


class TreebankLessons(StatedLessons):
    def add_treebanks(self, corpora: Corpora) -> None:
        for habit, golds, is_parsed in _treebank_documents(corpora):
            sentences = parse([gold.forms for gold in golds]) if is_parsed else golds
            bare = [
                replace(sentence, predicates=[], is_bare=True, inventory=gold.inventory)
                for sentence, gold in zip(sentences, golds, strict=True)
            ]
            # The gold spelling, so that both parses share one pass of the encoder.
            for reading, gold, sentence in zip(read(golds, self.encoder), golds, bare, strict=True):
                self._add_sentence(reading._replace(sentence=sentence), Tree(gold), habit)
            self.end_document()

    def _add_sentence(self, reading: Reading, gold: Tree, habit: str) -> None:
        predicates = {predicate.token: predicate for predicate in gold.sentence.predicates}
        for word, rolesets in stated.words_to_judge(reading.sentence):
            predicate = predicates.get(word.token)
            is_right = [predicate is not None and r.name == predicate.roleset for r in rolesets]
            if predicate is None:
                self.add_sense(reading, word, rolesets, Answer(is_right, 1), habit)
            elif any(is_right):
                self.add_sense(reading, word, rolesets, Answer(is_right, 0), habit)
                roleset = rolesets[is_right.index(True)]
                self._add_arguments(reading, word, roleset, _holders(word, gold, predicate), habit)

    def _add_arguments(
        self,
        reading: Reading,
        word: Word,
        roleset: Roleset,
        holders: set[tuple[str, int]],
        habit: str,
    ) -> None:
        roles, questions, options = stated.role_questions(
            reading, word, roleset, self.encoder, habit
        )
        answers = []
        for role, question in zip(roles, questions, strict=True):
            worths = [(role, options[option].head) in holders for option, _ in question.offers]
            answers.append(Answer(worths, not any(worths)))
        if questions:
            self.roles.add(reading, word.token, questions, options, answers)


def _holders(word: Word, gold: Tree, predicate: Predicate) -> set[tuple[str, int]]:
    """Each role with the head of its phrase, in the word's own tree."""
    found, is_same_tree = set(), word.tree.governors == gold.governors
    for role, token in predicate.arguments:
        head, start, end = argument_phrase(gold, predicate, token).tokens
        found.add((role, gold.argument_head(predicate.token, token)))
        found.add((role, head if is_same_tree else word.tree.span_head(start, end)))
    return found


def _treebank_documents(corpora: Corpora) -> Iterator[tuple[str, Sequence[Sentence], bool]]:
    """Each with its corpus's habit, and whether to read it through spaCy's parse.

    Nouns are the hard part, and only the news marks them all, so it is read both ways. Half of
    the web text is left out, to save the encoder's time.
    """
    held_out = names_in(corpora.folder, "dev") | names_in(corpora.folder, "test")
    news = sorted(p for p in corpora.folder.glob("wsj-sample/*.conll") if p.stem not in held_out)
    for path in news:
        for document in read_documents(path):
            golds = list(document.sentences)
            yield from (("", golds, is_parsed) for is_parsed in (False, True))
    for path in sorted(corpora.folder.glob("masc/*.conll")):
        for number, document in enumerate(read_documents(path)):
            yield "masc", list(document.sentences), number % 2 == 1
    for number, document in enumerate(read_documents(corpora.folder / "ewt/train.conllu.gz")):
        if number % 4 < 2:
            yield stated.WEB_HABIT, list(document.sentences), number % 2 == 1
