"""How many fillers are borne out by people's links between noun phrases (Elazar et al. 2022)."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from impar.annotations.files import read_linked_fillers, read_links
from impar.annotations.gold import Prediction, Slot
from impar.annotations.links import Links
from impar.annotations.treebank import Treebank
from impar.errors import ImparError
from impar.evaluation.counts import percent


def score_links(
    predictions: str | Path, links: str | Path, trees: Path | None = None, pattern: str = "*"
) -> dict[str, Any]:
    """Hold a file of predictions against the links of the documents that match `pattern`."""
    every = read_links(links)
    documents = {name: each for name, each in every.items() if fnmatchcase(name, pattern)}
    if not documents:
        cause = f"no document of the links matches {pattern!r}"
        raise ImparError(cause, f"they have names such as {min(every)}")
    treebank = None if trees is None else Treebank(trees)
    return confirm(read_linked_fillers(predictions, documents, treebank), documents)


def confirm(fillers: Iterable[Prediction], documents: Mapping[str, Links]) -> dict[str, Any]:
    """All that `impar score --links --json` writes. Links have no roles, so none is checked."""
    is_confirmed: dict[Slot, bool] = {}
    for filler in fillers:
        links = documents.get(filler.slot[0])
        if (
            links
            and not filler.is_explicit
            and (judged := _is_confirmed(filler, links)) is not None
        ):
            is_confirmed.setdefault(filler.slot, judged)
    confirmed = sum(is_confirmed.values())
    share = percent(confirmed, len(is_confirmed))
    return {"version": 1, "confirmed": confirmed, "counted": len(is_confirmed), "share": share}


def _is_confirmed(filler: Prediction, links: Links) -> bool | None:
    """None unless one marked phrase ends at the predicate, and another within the filler."""
    mention, phrases = filler.mention, links.phrases
    anchors = {name for name, (s, _, end) in phrases.items() if (s, end - 1) == filler.slot[1:3]}
    inside = [
        (start, end, name)
        for name, (sentence, start, end) in phrases.items()
        if sentence == mention.sentence and end - 1 in mention.words and name not in anchors
    ]
    return links.are_linked(anchors, min(inside)[2]) if anchors and inside else None
