"""Training examples: the open roles of labelled predicates, as the resolver sees them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from impar.annotations.alignment import check_documents, check_positions
from impar.annotations.gold import Gold
from impar.annotations.treebank import Treebank
from impar.evaluation.matching import credit
from impar.profiles.ranker.parameters import Model
from impar.profiles.ranker.resolver import RankerResolver, open_roles
from impar.profiles.ranker.situation import Situation
from impar.profiles.ranker.weights import RoleClasses
from impar.profiles.stepwise import walk
from impar.records import Document, Sentence


class Example(NamedTuple):
    """An open role that has candidates."""

    document: str
    classes: RoleClasses
    cues: list[str]  # of the role and its predicate
    candidates: list[list[str]]  # the cues of each
    credits: list[float]  # what each candidate would earn


Texts = Mapping[str, Sequence[Sentence]]  # documents by name, held so as to be read twice


def labelled_documents(
    documents: Iterable[Document], gold: Gold, trees: Treebank | None = None
) -> Texts:
    """Those that the gold judges. It is an error if it counts their words in another way."""
    texts, names = {}, set()
    for document in documents:
        names.add(document.name)
        if document.name in gold.documents:
            texts[document.name] = list((trees.renumber(document) if trees else document).sentences)
    check_documents(names, gold, None)
    predicates = {
        ((name, word.sentence, word.head), sentence.lemmas[p.token])
        for name, sentences in texts.items()
        for sentence in sentences
        for p in sentence.predicates
        for word in [sentence.phrase(p.token, p.token, p.token + 1)]
    }
    check_positions(predicates, gold, None)
    return texts


def collect(documents: Texts, gold: Gold, model: Model) -> Iterator[Example]:
    """`model` fills the roles on the way, so that the examples meet its carried defaults."""
    for name, sentences in documents.items():
        document = Document(name, iter(sentences))
        resolver = RankerResolver(model, document.name, model.carry_confidence)
        for resolved in walk(document, resolver):
            for instance in resolved.instances:
                position = (document.name, instance.phrase.sentence, instance.phrase.head)
                if position in gold.targets and (roles := open_roles(instance)):
                    situation = Situation(resolver.discourse, instance)
                    for knowledge in roles:
                        role = knowledge.role
                        contest = situation.contest(role)
                        answers = gold.slots.get((*position, role.name))
                        credits = [
                            credit(situation.phrase(candidate), answers) if answers else 0.0
                            for candidate in contest.candidates.values()
                        ]
                        if credits:
                            cues = [*knowledge.cues, *situation.cues(role)]
                            candidates = list(map(contest.cues, contest.candidates))
                            yield Example(
                                document.name, knowledge.classes, cues, candidates, credits
                            )
                if model.rank:
                    resolver.fill(instance)
