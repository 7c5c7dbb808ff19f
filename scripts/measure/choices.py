"""Measures the settings that the ImpAr paper leaves open, on the sets `noun` and `verb`."""

from dataclasses import replace

from impar.evaluation import score_fillers
from impar.profiles.paper.profile import PaperProfile
from impar.records import Document
from scripts.corpora import Corpora
from scripts.figures import publish, table
from scripts.folds import Labelled, fillers


def main() -> None:
    labelled, paper = Labelled(Corpora.from_command_line(__doc__)), PaperProfile()
    variants = {"as shipped": paper}
    variants |= {f"`recency_decay: {v}`": replace(paper, recency_decay=v) for v in (0.5, 1)}
    variants |= {f"`category_share: {v}`": replace(paper, category_share=v) for v in (0, 0.1, 1)}
    rows = []
    for name, profile in variants.items():
        found = [
            filler
            for document, text in labelled.texts.items()
            for filler in fillers(Document(document, iter(text)), profile, None)
        ]
        scores = (score_fillers(found, labelled.sets[s], "given").f1 for s in ("noun", "verb"))
        rows.append((name, *scores))
    publish("docs/algorithm.md", "choices", table(("Setting", "`noun`", "`verb`"), rows))


if __name__ == "__main__":
    main()
