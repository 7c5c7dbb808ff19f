"""Refuses predictions that name documents or count words in another way than the gold."""

from collections import defaultdict
from collections.abc import Collection
from math import sqrt
from unicodedata import normalize

from impar.annotations.gold import Gold, Position
from impar.errors import ImparError

COUNTING = "count sentences and words from 0, without traces, and a hyphenated word as one"
NAMING = "a document's name is its `# newdoc id`, or else its file's name"
_REACH = 8  # words, as far as the traces and hyphens of a sentence push most of its words
_SIGMAS = 3
_LEAST_SHARE = 0.02  # of the targets that were found
_MUCH_UNTOUCHED = 0.25  # of the filled slots

_Miss = tuple[Position, Position]  # a target, and where its lemma is instead


def check_documents(documents: Collection[str], gold: Gold, source: str | None) -> None:
    """Raise unless the gold has one of these documents."""
    if gold.documents.isdisjoint(documents):
        found = f"names such as {min(documents)!r}" if documents else "none at all"
        raise ImparError(
            f"no document is shared with the gold, which has names such as "
            f"{min(gold.documents)!r} (found {found})",
            NAMING,
            source,
        )


def untouched_documents(documents: Collection[str], gold: Gold) -> str | None:
    """A warning, if documents of the gold seem to be misspelt, or never to have been resolved."""
    by_letters = {_letters(name): name for name in sorted(gold.documents)}
    for name in sorted(set(documents) - gold.documents):
        if alike := by_letters.get(_letters(name)):
            return f"the predictions in {name!r} do not count, as the gold spells it {alike!r}"
    lost = [slot[0] for slot in gold.slots if slot[0] not in documents]
    if len(lost) < _MUCH_UNTOUCHED * len(gold.slots):
        return None
    return (
        f"{len(lost)} of the gold's {len(gold.slots)} filled slots count as missed, in documents "
        f"with no prediction, such as {min(lost)}; --documents scores a part of the gold"
    )


def _letters(name: str) -> str:
    return normalize("NFKC", name).casefold().strip(". ")


def check_positions(
    predicates: Collection[tuple[Position, str]], gold: Gold, source: str | None
) -> None:
    """Raise unless these predicates, each a position and a lemma, line up with the targets."""
    positions = {position for position, _ in predicates}
    hits = len(positions & gold.targets.keys())
    for earlier, later in _near_misses(predicates, positions, gold):
        # A lemma that occurs twice is as often before a target as after it. Another way of
        # counting pushes every word the same way, so this is a sign test.
        fewer, more = sorted((earlier, later), key=len)
        chance = max(_SIGMAS * sqrt(len(fewer) + len(more)), _LEAST_SHARE * hits)
        if len(more) - len(fewer) > min(hits, chance):
            target, found_at = (":".join(map(str, position)) for position in more[0])
            raise ImparError(
                f"words are not counted as in the gold: {len(more)} of its targets are displaced, "
                f"such as {gold.targets[more[0][0]]!r} from {target} to {found_at}",
                COUNTING,
                source,
            )
    if not hits:
        raise ImparError("no predicate is at the position of any target", COUNTING, source)


def _near_misses(
    predicates: Collection[tuple[Position, str]], positions: Collection[Position], gold: Gold
) -> list[tuple[list[_Miss], list[_Miss]]]:
    """The absent targets whose lemma is just before or just after, by words and by sentences."""
    strays = defaultdict(list)
    for position, lemma in sorted(predicates):
        if gold.targets.get(position) != lemma:
            strays[position[0], position[1], lemma.lower()].append(position)
    absent = sorted(item for item in gold.targets.items() if item[0] not in positions)

    def misses(sentences: int, words: range) -> list[_Miss]:
        found = {
            target: stray
            for target, lemma in absent
            for stray in strays.get((target[0], target[1] + sentences, lemma.lower()), ())
            if stray[2] - target[2] in words
        }
        return list(found.items())

    return [
        (misses(0, range(-_REACH, 0)), misses(0, range(1, _REACH + 1))),
        (misses(-1, range(-1, 2)), misses(1, range(-1, 2))),
    ]
