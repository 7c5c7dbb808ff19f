"""Labels that name one mention of each filler, widened to the other mentions of its entity.

An entity is a candidate by one mention only. If a review chose another, fitting would
otherwise learn that the right entity is wrong.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from impar.annotations.gold import Gold, Markable, Slot, from_phrase
from impar.documents import Sentence
from impar.evaluation.matching import best_match
from impar.features.phrases import trimmed_phrase
from impar.profiles import Profile
from impar.stages.coreference import Coreference
from impar.stages.coreference.entities import Entity, EntityTracker
from impar.syntax import Tree
from impar.training import Texts

_LATEST = 8  # mentions of an entity
_SAME_PHRASE = 0.5  # of credit; a clause or a coordination is more than its head's entity


def with_coreferents(texts: Texts, gold: Gold, profile: Profile) -> Gold:
    """A document whose labels give alternatives of their own stays as it is."""
    by_document: dict[str, dict[Slot, Sequence[Markable]]] = defaultdict(dict)
    for slot, mentions in gold.slots.items():
        by_document[slot[0]][slot] = mentions
    slots = dict(gold.slots)
    for name, own in by_document.items():
        if name in texts and all(len(mentions) == 1 for mentions in own.values()):
            sentences = profile.annotate(texts[name], Coreference)
            slots.update(_widened(sentences, {slot: own[slot][0] for slot in own}))
    return replace(gold, slots=slots)


def _widened(
    sentences: Iterable[Sentence], labels: dict[Slot, Markable]
) -> Iterator[tuple[Slot, list[Markable]]]:
    """With the entity's latest mentions and its name, as they stand at the predicate."""
    due: dict[int, list[Slot]] = defaultdict(list)
    for slot in labels:
        due[slot[1]].append(slot)
    tracker, found = EntityTracker(), defaultdict[int, dict[Markable, Entity]](dict)
    latest: dict[Entity, deque[Markable]] = defaultdict(lambda: deque(maxlen=_LATEST))
    for sentence in sentences:
        tree, index = sentence[Tree], sentence.index
        for head, each in tracker.follow(index, sentence[Coreference]).items():
            found[index][mention := _mention(tree, head)] = each.entity
            latest[each.entity].append(mention)
        for slot in due[index]:
            label = labels[slot]
            matches = {each: best_match(each, [label]) for each in found[label.sentence]}
            if matches and max(matches.values()) >= _SAME_PHRASE:
                entity = found[label.sentence][max(matches, key=matches.__getitem__)]
                names = [_mention(*entity.label)] if entity.label else []
                yield slot, [label, *latest[entity], *names]


def _mention(tree: Tree, head: int) -> Markable:
    return from_phrase(trimmed_phrase(tree, head, None))
