"""Training examples: the open roles of labelled predicates, as the resolver sees them."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from impar.analysis.instances import Instance, analyse
from impar.annotations.gold import Gold, Mention, Position, Slot
from impar.evaluation.matching import credit
from impar.profiles.fittable import USEFUL_CREDIT, Texts
from impar.profiles.ranker.candidates import Candidate
from impar.profiles.ranker.discourse import Discourse
from impar.profiles.ranker.parameters import Model
from impar.profiles.ranker.phrases import trimmed_phrase
from impar.profiles.ranker.resolver import RankerResolver, open_roles
from impar.profiles.ranker.situation import Situation
from impar.profiles.ranker.weights import Cues, RoleClasses


class Rows:
    """A list of bundles of cues for each row. A bundle is stored once, and then by its number."""

    def __init__(self) -> None:
        self.bundles: dict[Cues, int] = defaultdict(count().__next__)
        self.numbers = array("i")
        self.ends = array("i", [0])

    def add(self, rows: Iterable[Iterable[Cues]]) -> None:
        number = self.bundles.__getitem__
        for bundles in rows:
            self.numbers.extend(map(number, bundles))
            self.ends.append(len(self.numbers))


class Examples:
    """Open roles that have candidates, stored by column."""

    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.answerable: list[Slot] = []  # those that some candidate fills
        self.classes: list[RoleClasses] = []
        self.sizes: list[int] = []  # the number of candidates of each
        self.roles = Rows()  # the cues of the role and its predicate
        self.candidates = Rows()
        self.credits = array("d")  # what each candidate would earn
        self.stated: dict[Slot, float] = {}  # the credit of stated roles on implicit slots

    def collect(self, documents: Texts, gold: Gold, model: Model) -> None:
        """`model` fills the roles on the way, so that the examples meet its carried defaults."""
        for name in sorted(gold.documents):
            resolver = RankerResolver(model, name, model.carry_confidence)
            analysed = list(map(analyse, documents[name]))
            events = {
                instance.roleset.event
                for sentence in analysed
                for instance in sentence.instances
                if instance.roleset and is_lesson(name, instance, gold)
            }
            for sentence in analysed:
                resolver.begin_sentence(sentence.tree, sentence.instances)
                for instance in sentence.instances:
                    if instance.roleset and instance.roleset.event in events:
                        if is_lesson(name, instance, gold):
                            self._add(name, resolver.discourse, instance, gold)
                        if model.rank:
                            resolver.fill(instance)

    def _add(self, document: str, discourse: Discourse, instance: Instance, gold: Gold) -> None:
        position = position_of(document, instance)
        for name, head in instance.explicit.items():
            if mentions := gold.slots.get((*position, name)):
                phrase = trimmed_phrase(discourse.tree, head, instance.predicate.token)
                self.stated[*position, name] = credit(phrase, mentions)
        situation = Situation(discourse, instance)
        for knowledge in open_roles(instance):
            role = knowledge.role
            contest = situation.contest(role)
            if not contest.candidates:
                continue
            slot = (*position, role.name)
            # A stated role that the labeller missed has a right answer too.
            answers = gold.slots.get(slot) or gold.stated.get(slot, ())
            self.slots.append(slot)
            self.classes.append(knowledge.classes)
            self.sizes.append(len(contest.candidates))
            self.roles.add([(knowledge.cues, *situation.bundles(role))])
            self.candidates.add(contest.bundles())
            credits = _credits(situation, contest.candidates.values(), answers)
            self.credits.extend(credits)
            if max(credits) >= USEFUL_CREDIT:
                self.answerable.append(slot)


def position_of(document: str, instance: Instance) -> Position:
    return document, instance.phrase.sentence, instance.phrase.head


def is_lesson(document: str, instance: Instance, gold: Gold) -> bool:
    """Labels number the roles of the roleset that they were made under."""
    position, roleset = position_of(document, instance), instance.predicate.roleset
    return position in gold.targets and gold.rolesets.get(position, roleset) == roleset


def _credits(
    situation: Situation, candidates: Iterable[Candidate], answers: Sequence[Mention]
) -> list[float]:
    return [credit(situation.phrase(each), answers) if answers else 0.0 for each in candidates]
