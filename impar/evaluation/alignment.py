"""Refuses predictions that name documents or count words in another way than the gold."""

from collections import defaultdict
from collections.abc import Collection

from impar.errors import ImparError
from impar.evaluation.records import Gold, Position

_COUNTING = "count sentences and words from 0, without traces, and a hyphenated word as one"
# A sentence may use one word twice with only one use a target, so a few near misses mean nothing.
_FEW_MISSES = 3
_FEW_MISSES_PER_HIT = 0.05


def check_documents(documents: Collection[str], gold: Gold, source: str | None) -> None:
    """Raise unless the gold has one of these documents."""
    if gold.documents.isdisjoint(documents):
        found = f"names such as {min(documents)!r}" if documents else "none at all"
        raise ImparError(
            f"no document is shared with the gold, which has names such as "
            f"{min(gold.documents)!r} (found {found})",
            "a document's name is its `# newdoc id`, or else its file's name",
            source,
        )


def check_positions(
    predicates: Collection[tuple[Position, str]], gold: Gold, source: str | None
) -> None:
    """Raise unless these predicates, each a position and a lemma, line up with the targets."""
    positions = {position for position, _ in predicates}
    hits = len(positions & gold.targets.keys())
    misses = _near_misses(predicates, positions, gold)
    if misses and len(misses) > min(hits, max(_FEW_MISSES, _FEW_MISSES_PER_HIT * hits)):
        target, found_at = (":".join(map(str, position)) for position in misses[0])
        raise ImparError(
            f"words are not counted as in the gold: {len(misses)} of its targets are displaced, "
            f"such as {gold.targets[misses[0][0]]!r} from {target} to {found_at}",
            _COUNTING,
            source,
        )
    if not hits:
        raise ImparError("no predicate is at the position of any target", _COUNTING, source)


def _near_misses(
    predicates: Collection[tuple[Position, str]], positions: Collection[Position], gold: Gold
) -> list[tuple[Position, Position]]:
    """Each target that is absent although its lemma is close by, with that lemma's position."""
    strays = defaultdict(list)
    for position, lemma in sorted(predicates):
        if gold.targets.get(position) != lemma:
            strays[position[0], lemma].append(position)
    misses = []
    for target, lemma in sorted(gold.targets.items()):
        close = [stray for stray in strays.get((target[0], lemma), ()) if _is_close(stray, target)]
        if close and target not in positions:
            misses.append((target, close[0]))
    return misses


def _is_close(stray: Position, target: Position) -> bool:
    sentences, words = abs(stray[1] - target[1]), abs(stray[2] - target[2])
    return sentences == 0 or (sentences == 1 and words <= 1)
