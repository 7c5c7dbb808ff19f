"""Which labels a profile can learn from, and how it does on them before it has."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from impar.analysis.instances import Instance
from impar.annotations.alignment import check_documents, check_positions
from impar.annotations.gold import Gold, Mention, Position, Prediction, Slot
from impar.annotations.treebank import Treebank
from impar.errors import ImparError
from impar.evaluation.answers import answers_to, predicates_of
from impar.evaluation.matching import credit
from impar.evaluation.scoring import Score
from impar.profiles.fittable import FreshTexts, Texts
from impar.profiles.protocol import Explanation, Inquiry, Profile, Request
from impar.records import Document, Sentence

NO_DOCUMENT = "in a document that the input lacks"
NO_PREDICATE = "at no predicate"
OUT_OF_RANGE = "with a phrase out of range"
NOT_OPEN = "for a role that is not open (the sentence states it, or the roleset lacks it)"
NO_CANDIDATE = "that no candidate matches"


@dataclass(frozen=True)
class Audit:
    gold: Gold  # without the targets that do not belong to the text
    score: Score
    unusable_targets: dict[str, list[Position]]  # by cause
    unusable_fillers: dict[str, list[Slot]]


def labelled_texts(documents: Iterable[Document], gold: Gold, trees: Treebank | None) -> Texts:
    """The documents that the gold judges."""
    texts, names = {}, set()
    for document in documents:
        if document.name in texts:
            cause = f"the input holds the document {document.name!r} twice"
            raise ImparError(cause, "give it once")
        names.add(document.name)
        if document.name in gold.documents:
            texts[document.name] = list((trees.renumber(document) if trees else document).sentences)
    check_documents(names, gold, None)
    return FreshTexts(texts)


def audit(texts: Texts, gold: Gold, profile: Profile) -> Audit:
    """Run the profile over the texts. It is an error if the gold counts their words otherwise."""
    answers: list[Prediction] = []
    predicates: set[tuple[Position, str]] = set()
    faults: dict[Slot, str] = {}
    strays: set[Position] = set()
    for name, sentences in texts.items():
        part = gold.only({name})
        strays.update(slot[:3] for slot in slots_out_of_range(sentences, part))
        inquiry = _inquiry(part)
        resolved = list(profile.resolve(Document(name, iter(sentences)), Request(None, inquiry)))
        answers += answers_to(gold, name, resolved)
        predicates |= predicates_of(name, resolved)
        faults |= _faults(name, part, inquiry)
    check_positions(predicates, gold, None)
    found = {position for position, _ in predicates}
    targets, fillers = defaultdict(list), defaultdict(list)
    for target in sorted(gold.targets):
        if target[0] not in texts:
            targets[NO_DOCUMENT].append(target)
        elif target in strays:
            targets[OUT_OF_RANGE].append(target)
        elif target not in found and target not in gold.rejected:
            targets[NO_PREDICATE].append(target)
    usable = gold.where(lambda target: target[0] in texts and target not in strays)
    for slot in sorted(usable.slots):
        if slot[:3] in found and (fault := faults.get(slot, NOT_OPEN)):
            fillers[fault].append(slot)
    return Audit(usable, Score(answers, usable, "open", "dice"), dict(targets), dict(fillers))


def slots_out_of_range(sentences: Sequence[Sentence], gold: Gold) -> Iterator[Slot]:
    """The slots of one document's gold that name a word which the document lacks."""
    lengths = {
        each.index: each.word_numbers[-1] + 1 if each.word_numbers else len(each.forms)
        for each in sentences
    }

    def is_outside(mention: Mention) -> bool:
        # A sentence before the last may have been left out, and the labels still be right.
        if mention.sentence not in lengths:
            return mention.sentence > max(lengths, default=-1)
        return max(mention.words, default=0) >= lengths[mention.sentence]

    slots = chain(gold.slots.items(), gold.stated.items())
    return (slot for slot, mentions in slots if any(map(is_outside, mentions)))


def _inquiry(gold: Gold) -> Inquiry:
    filled = {slot[1:3] for slot in gold.slots}
    return Inquiry(lambda instance: (instance.phrase.sentence, instance.phrase.head) in filled)


def _faults(name: str, gold: Gold, inquiry: Inquiry) -> dict[Slot, str]:
    """For each filled slot that the profile holds open, "" if some candidate would earn credit."""
    return {
        slot: "" if _is_within_reach(explanation, gold.slots[slot]) else NO_CANDIDATE
        for instance, explanations in inquiry.answers
        for explanation in explanations
        if (slot := _slot(name, instance, explanation)) in gold.slots
    }


def _slot(name: str, instance: Instance, explanation: Explanation) -> Slot:
    return name, instance.phrase.sentence, instance.phrase.head, explanation.role.name


def _is_within_reach(explanation: Explanation, mentions: Sequence[Mention]) -> bool:
    candidates = filter(None, (explanation.winner, *explanation.losers))
    return any(credit(each.phrase, mentions) for each in candidates if not each.veto)
