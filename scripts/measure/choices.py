"""Measures the settings that the ImpAr paper leaves open, on the sets `noun` and `verb`."""

from dataclasses import replace

from impar.annotations.files import read_gold
from impar.annotations.gold import Gold
from impar.evaluation import Score
from impar.evaluation.audit import labelled_texts
from impar.evaluation.folds import answer
from impar.pipeline.documents import load_documents
from impar.profiles.paper.profile import PaperProfile
from scripts.corpora import BENCHMARK, Corpora
from scripts.figures import publish, table


def main() -> None:
    files = Corpora.from_command_line(__doc__).wsj_files(labelled=True)
    sets = [read_gold(BENCHMARK / f"{name}.jsonl.gz") for name in ("noun", "verb")]
    gold, paper = Gold.merged(sets), PaperProfile()
    texts = labelled_texts(load_documents(files), gold, None)
    variants = {"as shipped": paper}
    variants |= {f"`recency_decay: {v}`": replace(paper, recency_decay=v) for v in (0.5, 1)}
    variants |= {f"`category_share: {v}`": replace(paper, category_share=v) for v in (0, 0.1, 1)}
    rows = []
    for name, profile in variants.items():
        found = answer(texts, texts, gold, profile)
        rows.append((name, *(Score(found, each, "given", "dice").f1 for each in sets)))
    publish("docs/accuracy.md", "choices", table(("F1, given", "`noun`", "`verb`"), rows))


if __name__ == "__main__":
    main()
