"""Measures the settings that the ImpAr paper leaves open, on the sets `noun` and `verb`."""

from dataclasses import replace

from impar.annotations.files import read_gold
from impar.annotations.gold import Gold
from impar.evaluation import Score
from impar.pipeline.documents import load_documents
from impar.profiles import Profile
from impar.resolvers.paper.resolver import PaperResolver
from impar.training.audit import labelled_texts
from impar.training.folds import predict
from scripts.corpora import BENCHMARK, Corpora
from scripts.figures import publish


def main() -> None:
    files = Corpora.from_command_line(__doc__).wsj_files(labelled=True)
    sets = [read_gold(BENCHMARK / f"{name}.jsonl.gz") for name in ("noun", "verb")]
    gold, paper = Gold.merged(sets), PaperResolver()
    texts = labelled_texts(load_documents(files), gold, None)
    variants = [replace(paper, recency_decay=decay) for decay in (0.5, 1)]
    variants += [replace(paper, category_share=share) for share in (0, 0.1, 1)]

    def scores(resolver: PaperResolver) -> list[float]:
        found = predict(texts, texts, gold, Profile(resolver))
        return [Score(found, each, "given", "dice").f1 for each in sets]

    shipped = scores(paper)
    gaps = [f1 - own for each in variants for f1, own in zip(scores(each), shipped, strict=True)]
    text = (
        "Other values of `recency_decay` (0.5, 1) and `category_share` (0, 0.1, 1) change F1 on "
        f"`noun` and `verb` by {min(gaps):+.1f} to {max(gaps):+.1f} (`scripts/measure/choices.py`)."
    )
    publish("docs/accuracy.md", "choices", text)


if __name__ == "__main__":
    main()
