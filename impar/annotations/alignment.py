"""Refuses predictions that name documents or count words in another way than the gold."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import groupby
from math import sqrt
from operator import itemgetter
from unicodedata import normalize

from impar.annotations.gold import Gold, Position
from impar.errors import ImparError

COUNTING = "count sentences and words from 0, without traces, and a hyphenated word as one"
NAMING = "a document's name is its `# newdoc id`, or else its file's name"
_REACH = 8  # words, as far as the traces and hyphens of a sentence push most of its words
_SIGMAS = 3
_LEAST_FRACTION = 0.02  # of the targets that were found
_SENTENCE_REACH = 30
_OFFSETS = [  # in sentences and words
    *((0, words) for words in range(-_REACH, _REACH + 1) if words),
    *((sentences, 0) for sentences in range(-_SENTENCE_REACH, _SENTENCE_REACH + 1) if sentences),
]
_NO_ACCIDENT = 3  # different lemmas that go wrong in the same way
_MUCH_UNTOUCHED = 0.25  # of the filled slots

_Miss = tuple[Position, Position]  # a target, and where its lemma is instead


def check_documents(documents: Collection[str], gold: Gold, source: str | None) -> None:
    """Raise unless the gold has one of these documents, and spells their names alike."""
    if gold.documents.isdisjoint(documents):
        found = f"names such as {min(documents)!r}" if documents else "none at all"
        raise ImparError(
            f"no document is shared with the gold, which has names such as "
            f"{min(gold.documents)!r} (found {found})",
            NAMING,
            source,
        )
    lacking = {_letters(name): name for name in sorted(gold.documents.difference(documents))}
    for name in sorted(set(documents) - gold.documents):
        if alike := lacking.get(_letters(name)):
            raise ImparError(f"the gold spells the document {name!r} as {alike!r}", NAMING, source)


def untouched_documents(documents: Collection[str], gold: Gold) -> str | None:
    """A warning, if documents of the gold seem never to have been resolved."""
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
        noise = max(_SIGMAS * sqrt(len(fewer) + len(more)), _LEAST_FRACTION * hits)
        if len(more) - len(fewer) > min(hits, noise):
            raise _displaced(more, gold, source)
    for misses in _shifted_passages(predicates, gold):
        raise _displaced(misses, gold, source)
    if not hits:
        raise ImparError("no predicate is at the position of any target", COUNTING, source)
    _check_lemmas(predicates, gold, source)


def _displaced(misses: list[_Miss], gold: Gold, source: str | None) -> ImparError:
    target, found_at = map(_pointer, misses[0])
    cause = (
        f"words are not counted as in the gold: {len(misses)} of its targets are displaced, "
        f"such as {gold.targets[misses[0][0]]!r} from {target} to {found_at}"
    )
    return ImparError(cause, COUNTING, source)


def _pointer(position: Position) -> str:
    return ":".join(map(str, position))


def _shifted_passages(
    predicates: Collection[tuple[Position, str]], gold: Gold
) -> Iterator[list[_Miss]]:
    """Passages in which more targets lie at one and the same offset than in their places.

    This finds the one document, or the end of one, that a count over all of them would drown.
    """
    found = {(position, lemma.lower()) for position, lemma in predicates}
    wanted = {(position, lemma.lower()) for position, lemma in gold.targets.items()}
    in_place, strays = sorted(position for position, _ in found & wanted), found - wanted
    by_offset: dict[tuple[str, int, int], list[_Miss]] = defaultdict(list)
    for (document, sentence, word), lemma in sorted(wanted - found):
        for sentences, words in _OFFSETS:
            if (moved := (document, sentence + sentences, word + words), lemma) in strays:
                by_offset[document, sentences, words].append(((document, sentence, word), moved))
    for misses in by_offset.values():
        among = bisect_right(in_place, misses[-1][0]) - bisect_left(in_place, misses[0][0])
        lemmas = {gold.targets[target] for target, _ in misses}
        if len(lemmas) >= _NO_ACCIDENT and len(misses) > among:
            yield misses


def _check_lemmas(
    predicates: Collection[tuple[Position, str]], gold: Gold, source: str | None
) -> None:
    """Raise if, in a document or in all, most targets hold another word than the gold says."""
    lemmas: dict[Position, list[str]] = defaultdict(list)
    for position, lemma in sorted(predicates):
        if position in gold.targets:
            lemmas[position].append(lemma)
    documents = (list(group) for _, group in groupby(lemmas, itemgetter(0)))
    for targets in (*documents, list(lemmas)):
        odd = [t for t in targets if not any(_may_be(each, gold.targets[t]) for each in lemmas[t])]
        if 2 * len(odd) > len(targets) and len({lemmas[t][0] for t in odd}) >= _NO_ACCIDENT:
            raise ImparError(
                f"this is not the gold's text: {len(odd)} of its targets are other words, such as "
                f"{lemmas[odd[0]][0]!r} for {gold.targets[odd[0]]!r} at {_pointer(odd[0])}",
                "resolve the text that the gold was made on, with its sentences and words",
                source,
            )


def _may_be(first: str, second: str) -> bool:
    """Systems differ on lemmas (sale or sell, cutting or cost-cutting), and some give none."""
    first, second = first.lower(), second.lower()
    return first[:1] == second[:1] or first in second or second in first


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
