"""Which labels a profile can learn from, and how it does on them before it has."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, product
from unicodedata import normalize

from impar.analysis.instances import Instance
from impar.annotations.alignment import check_documents, check_positions
from impar.annotations.gold import Gold, Mention, Position, Prediction, Quotation, Slot
from impar.annotations.treebank import Treebank
from impar.errors import ImparError
from impar.evaluation.answers import answers_to, predicates_of
from impar.evaluation.matching import credit
from impar.evaluation.scoring import Score
from impar.profiles.coreferents import with_coreferents
from impar.profiles.fittable import USEFUL_CREDIT, FreshTexts, Texts
from impar.profiles.protocol import Explanation, Inquiry, Profile, Request
from impar.records import Document, Sentence

NO_DOCUMENT = "in a document that the input lacks"
NO_PREDICATE = "at no predicate"
EDITED = "whose words have changed since the review"
OUT_OF_RANGE = "with a phrase out of range"
NOT_OPEN = "for a role that is not open (the sentence states it, or the roleset lacks it)"
OTHER_ROLESET = "judged under another roleset than the profile chooses"
NO_CANDIDATE = "that no candidate matches"
REVIEW_AGAIN = "make the page again, load the review into it, and save it"


@dataclass(frozen=True)
class Audit:
    gold: Gold  # without the targets that do not belong to the text, and with coreferent mentions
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
    strays = _strays(texts, gold)
    usable = gold.where(lambda target: target not in strays)
    if not usable.targets and EDITED in strays.values():
        raise ImparError("the text has changed under every predicate of the review", REVIEW_AGAIN)
    # The score and the list of faults accept the mentions that training does.
    usable = with_coreferents(texts, usable)
    answers: list[Prediction] = []
    predicates: set[tuple[Position, str]] = set()
    faults: dict[Slot, str] = {}
    for name, sentences in texts.items():
        part = usable.only({name})
        inquiry = _inquiry(part)
        resolved = list(profile.resolve(Document(name, iter(sentences)), Request(None, inquiry)))
        answers += answers_to(usable, name, resolved)
        predicates |= predicates_of(name, resolved)
        faults |= _faults(name, part, inquiry)
    check_positions(predicates, gold.where(lambda target: strays.get(target) != EDITED), None)
    found = {position for position, _ in predicates}
    targets, fillers = defaultdict(list), defaultdict(list)
    for target in sorted(gold.targets):
        if target in strays:
            targets[strays[target]].append(target)
        elif target not in found and target not in gold.rejected:
            targets[NO_PREDICATE].append(target)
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


def edited_targets(sentences: Sequence[Sentence], gold: Gold) -> Iterator[Position]:
    """The targets of one document's gold whose records quote other words than it now has."""
    by_index = {each.index: each for each in sentences}
    last = max(by_index, default=-1)

    def is_edited(quotation: Quotation) -> bool:
        sentence = by_index.get(quotation.sentence)
        return quotation.sentence > last if sentence is None else not _has(sentence, quotation)

    return (target for target, quoted in gold.quotations.items() if any(map(is_edited, quoted)))


def _has(sentence: Sentence, quotation: Quotation) -> bool:
    """A phrase may start or end at any token of a word that was cut at its hyphens."""
    numbers = sentence.word_numbers or range(len(sentence.forms))

    def tokens_of(word: int) -> range:
        return range(bisect_left(numbers, word), bisect_left(numbers, word + 1))

    return any(
        _unspaced("".join(sentence.forms[first : last + 1])) == _unspaced(quotation.text)
        for first, last in product(tokens_of(quotation.start), tokens_of(quotation.end - 1))
    )


def _unspaced(text: str) -> str:
    return normalize("NFC", "".join(text.split()))


def _strays(texts: Texts, gold: Gold) -> dict[Position, str]:
    """The targets that do not belong to the text, each with the cause."""
    strays = {target: NO_DOCUMENT for target in gold.targets if target[0] not in texts}
    for name, sentences in texts.items():
        part = gold.only({name})
        strays |= {slot[:3]: OUT_OF_RANGE for slot in slots_out_of_range(sentences, part)}
        strays |= dict.fromkeys(edited_targets(sentences, part), EDITED)
    return strays


def _inquiry(gold: Gold) -> Inquiry:
    filled = {slot[1:3] for slot in gold.slots}
    return Inquiry(lambda instance: (instance.phrase.sentence, instance.phrase.head) in filled)


def _faults(name: str, gold: Gold, inquiry: Inquiry) -> dict[Slot, str]:
    """For each filled slot that the profile holds open, why it teaches nothing, or ""."""
    return {
        slot: _fault(slot, instance, explanation, gold)
        for instance, explanations in inquiry.answers
        for explanation in explanations
        if (slot := _slot(name, instance, explanation)) in gold.slots
    }


def _slot(name: str, instance: Instance, explanation: Explanation) -> Slot:
    return name, instance.phrase.sentence, instance.phrase.head, explanation.role.name


def _fault(slot: Slot, instance: Instance, explanation: Explanation, gold: Gold) -> str:
    if gold.rolesets.get(slot[:3]) not in (None, instance.predicate.roleset):
        return OTHER_ROLESET
    candidates = filter(None, (explanation.winner, *explanation.losers))
    credits = (credit(each.phrase, gold.slots[slot]) for each in candidates if not each.veto)
    return "" if max(credits, default=0) >= USEFUL_CREDIT else NO_CANDIDATE
