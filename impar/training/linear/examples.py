"""Training examples: the open roles of labelled predicates, as the resolver sees them."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from impar.annotations.gold import Gold, Markable, Slot
from impar.evaluation.matching import credit
from impar.features import FeatureGroup
from impar.features.candidates import Candidate
from impar.features.context import PredicateContext
from impar.features.phrases import trimmed_phrase
from impar.features.roles import RoleClasses
from impar.features.state import DocumentState
from impar.resolvers.linear.model import LinearModel
from impar.resolvers.linear.resolver import LinearRun, open_roles
from impar.resolvers.protocol import Request
from impar.stages.roles.frames import Frames, Instance
from impar.training import USEFUL_CREDIT, Texts, is_example, position_of


class Rows:
    """A list of feature groups for each row. A group is stored once, and then by its number."""

    def __init__(self) -> None:
        self.feature_groups: dict[FeatureGroup, int] = defaultdict(count().__next__)
        self.numbers = array("i")
        self.ends = array("i", [0])

    def add(self, rows: Iterable[Iterable[FeatureGroup]]) -> None:
        number = self.feature_groups.__getitem__
        for feature_groups in rows:
            self.numbers.extend(map(number, feature_groups))
            self.ends.append(len(self.numbers))


class Examples:
    """Open roles that have candidates, stored by column."""

    def __init__(self) -> None:
        self.slots: list[Slot] = []
        self.answerable: list[Slot] = []  # those that some candidate fills
        self.classes: list[RoleClasses] = []
        self.sizes: list[int] = []  # the number of candidates of each
        self.roles = Rows()  # the features of the role and its predicate
        self.candidates = Rows()
        self.credits = array("d")  # what each candidate would earn
        self.explicit: dict[Slot, float] = {}  # the credit of explicit roles on implicit slots

    def collect(self, documents: Texts, gold: Gold, model: LinearModel) -> None:
        """`model` fills the roles on the way, so that the examples meet its carried defaults."""
        for name in sorted(gold.documents):
            run = LinearRun(model, Request(name, model.carry_confidence))
            events = {
                instance.roleset.event
                for sentence in documents[name]
                for instance in sentence[Frames].instances
                if instance.roleset and is_example(name, instance, gold)
            }
            for sentence in documents[name]:
                run.begin_sentence(sentence)
                for instance in sentence[Frames].instances:
                    if instance.roleset and instance.roleset.event in events:
                        if is_example(name, instance, gold):
                            self._add(name, run.state, instance, gold)
                        if model.rank:
                            run.fill(instance)

    def _add(self, document: str, state: DocumentState, instance: Instance, gold: Gold) -> None:
        position = position_of(document, instance)
        for name, head in instance.explicit.items():
            if mentions := gold.slots.get((*position, name)):
                phrase = trimmed_phrase(state.tree, head, instance.predicate.token)
                self.explicit[*position, name] = credit(phrase, mentions)
        context = PredicateContext(state, instance)
        for knowledge in open_roles(instance):
            role = knowledge.role
            candidate_set = context.candidate_set(role)
            if not candidate_set.candidates:
                continue
            slot = (*position, role.name)
            # An explicit role that the labeller missed has a right filler too.
            gold_mentions = gold.slots.get(slot) or gold.explicit.get(slot, ())
            self.slots.append(slot)
            self.classes.append(knowledge.classes)
            self.sizes.append(len(candidate_set.candidates))
            self.roles.add([(knowledge.features, *context.feature_groups(role))])
            self.candidates.add(candidate_set.feature_groups())
            credits = _credits(context, candidate_set.candidates.values(), gold_mentions)
            self.credits.extend(credits)
            if max(credits) >= USEFUL_CREDIT:
                self.answerable.append(slot)


def _credits(
    context: PredicateContext, candidates: Iterable[Candidate], gold_mentions: Sequence[Markable]
) -> list[float]:
    return [
        credit(context.phrase(each), gold_mentions) if gold_mentions else 0.0 for each in candidates
    ]
