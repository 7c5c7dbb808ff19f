"""Measures what is lost without gold trees and roles, for docs/text.md. Run scripts.folds first."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Literal

import impar
from impar.analysis.labeller import label_roles
from impar.annotations.files import read_gold
from impar.annotations.gold import Gold
from impar.evaluation import score_fillers
from impar.records import Document, Inventory, Sentence
from scripts.corpora import WSJ_SETS, Corpora
from scripts.figures import publish, table
from scripts.folds import Labelled, fillers, unseen_profile
from scripts.parses import from_bare_words, parser_version

_PAGE = "docs/text.md"
# Each protocol with its --min-confidence. None is the profile's own.
_PROTOCOLS: dict[Literal["given", "open"], float | None] = {"given": 0.0, "open": None}
_Analysis = Callable[[Iterable[Document], Inventory], Iterable[Document]]


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    publish(_PAGE, "losses", f"{_losses(Labelled(corpora))}\n\nParsed by {parser_version()}.")
    publish(_PAGE, "semeval", _semeval(corpora))


def _losses(labelled: Labelled) -> str:
    sets = {f"`{name}`": labelled.sets[name] for name in WSJ_SETS}
    sets["All three"] = Gold.merged(list(sets.values()))
    sets["`web`"] = labelled.sets["web"]
    inputs = {
        "Gold trees and roles": _analysed(labelled, lambda documents, _: documents),
        "Gold trees, our roles": _analysed(labelled, _from_bare_trees),
        "Bare words": _analysed(labelled, from_bare_words),
    }
    rows: list[list[object]] = []
    for protocol, threshold in _PROTOCOLS.items():
        scores = []
        for name, texts in inputs.items():
            found = [
                filler
                for document, sentences in texts.items()
                for filler in fillers(
                    Document(document, iter(sentences)), unseen_profile(document), threshold
                )
            ]
            scores.append([score_fillers(found, gold, protocol).f1 for gold in sets.values()])
            rows.append([protocol, name, *scores[-1]])
        kept = (f"{bare / gold:.0%}" for gold, bare in zip(scores[0], scores[-1], strict=True))
        rows.append([protocol, "*Bare words as a share of gold*", *kept])
    return table(["Protocol", "Input", *sets], rows)


def _analysed(labelled: Labelled, analysis: _Analysis) -> dict[str, list[Sentence]]:
    """Each labelled document, analysed in the inventory that its labels use."""
    return {
        name: list(document.sentences)
        for name, text in labelled.texts.items()
        for document in analysis([Document(name, iter(text))], text[0].inventory)
    }


def _from_bare_trees(documents: Iterable[Document], inventory: Inventory) -> Iterator[Document]:
    for document in documents:
        sentences = [replace(sentence, is_bare=True) for sentence in document.sentences]
        for sentence in sentences:
            label_roles(sentence, inventory)
        yield Document(document.name, iter(sentences))


def _semeval(corpora: Corpora) -> str:
    folder = corpora.folder / "semeval"
    gold = read_gold(folder / "tiger.gold.txt", folder / "tiger.targets.txt")
    rows = []
    for profile in ("default", "paper"):
        for protocol, threshold in _PROTOCOLS.items():
            found = impar.resolve(
                folder / "tiger.txt",
                input_format="tokens",
                profile=profile,
                min_confidence=threshold,
            )
            score = score_fillers(found, gold, protocol)
            rows.append([f"`{profile}`", protocol, score.precision, score.recall, score.f1])
    return table(["Profile", "Protocol", "P", "R", "F1"], rows)


if __name__ == "__main__":
    main()
