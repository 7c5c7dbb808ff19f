"""Which labels a profile can learn from, and how it does on them before it has."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from impar.annotations.alignment import check_documents, check_positions
from impar.annotations.gold import Gold, Position, Prediction, Slot
from impar.annotations.treebank import Treebank
from impar.documents import Document, Sentence
from impar.errors import ImparError
from impar.evaluation.matching import credit
from impar.evaluation.mismatches import edited_targets, slots_out_of_range
from impar.evaluation.predictions import predicates_of, predictions_for
from impar.evaluation.scoring import Score
from impar.profiles import Profile
from impar.resolvers.protocol import Explanation, Explanations, Request
from impar.resolvers.selection import place
from impar.stages.roles.frames import Frames, Instance
from impar.training import USEFUL_CREDIT, Texts
from impar.training.coreferents import with_coreferents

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
    return texts


def audit(texts: Texts, gold: Gold, profile: Profile) -> Audit:
    """Run the profile over the texts. It is an error if the gold counts their words otherwise."""
    strays = _strays(texts, gold)
    usable = gold.where(lambda target: target not in strays)
    if not usable.targets and EDITED in strays.values():
        raise ImparError("the text has changed under every predicate of the review", REVIEW_AGAIN)
    # The score and the list of faults accept the mentions that training does.
    usable = with_coreferents(texts, usable, profile)
    predictions: list[Prediction] = []
    predicates: set[tuple[Position, str]] = set()
    faults: dict[Slot, str] = {}
    for name, sentences in texts.items():
        part = usable.only({name})
        resolved = list(profile.resolve(sentences, Request(name, explains=_is_filled(part))))
        predictions += predictions_for(usable, name, resolved)
        predicates |= predicates_of(name, resolved)
        faults |= _faults(name, part, resolved)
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
    return Audit(usable, Score(predictions, usable, "open", "dice"), dict(targets), dict(fillers))


def _strays(texts: Texts, gold: Gold) -> dict[Position, str]:
    """The targets that do not belong to the text, each with the cause."""
    strays = {target: NO_DOCUMENT for target in gold.targets if target[0] not in texts}
    for name, sentences in texts.items():
        part = gold.only({name})
        strays |= {slot[:3]: OUT_OF_RANGE for slot in slots_out_of_range(sentences, part)}
        strays |= dict.fromkeys(edited_targets(sentences, part), EDITED)
    return strays


def _is_filled(gold: Gold) -> Callable[[Instance], bool]:
    filled = {slot[1:3] for slot in gold.slots}
    return lambda instance: place(instance) in filled


def _faults(name: str, gold: Gold, sentences: Iterable[Sentence]) -> dict[Slot, str]:
    """For each filled slot that the profile holds open, why it teaches nothing, or ""."""
    return {
        slot: _fault(slot, instance, explanation, gold)
        for sentence in sentences
        if (reasons := sentence.get(Explanations))
        for instance in sentence[Frames].instances
        for explanation in reasons.by_token.get(instance.predicate.token, ())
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
