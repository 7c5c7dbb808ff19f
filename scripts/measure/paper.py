"""Sets the paper profile's ablations beside the published ones, in docs/accuracy.md."""

from impar.annotations.files import read_gold
from impar.annotations.gold import Gold
from impar.evaluation.experiments import EXPERIMENTS
from impar.evaluation.run import EvaluationRun
from impar.pipeline.documents import load_documents
from impar.profiles import load_profile
from scripts.corpora import BENCHMARK, WSJ_SETS, Corpora
from scripts.figures import publish, table

# Laparra & Rigau (2013), Table 5: F1 on the test set and on the full set.
_PUBLISHED_ABLATIONS = {
    "baseline": (26.5, 28.9),
    "full": (45.8, 45.3),
    "Exp1": (43.6, 44.8),
    "Exp2": (33.2, 34.9),
    "Exp3": (31.9, 31.5),
    "Exp4": (40.1, 34.1),
    "Exp5": (36.5, 32.4),
    "Exp6": (50.9, 49.6),
}


def main() -> None:
    corpora = Corpora.from_command_line(__doc__)
    sets = {name: read_gold(BENCHMARK / f"{name}.jsonl.gz") for name in WSJ_SETS}
    documents = load_documents(corpora.wsj_files(labelled=True))
    run = EvaluationRun(
        documents, Gold.merged([*sets.values()]), load_profile("paper"), ablations=True
    )
    scores = [run.ablations(gold, "given") for gold in sets.values()]
    rows = (
        [
            EXPERIMENTS[row].description,
            *(each[row].f1 for each in scores),
            "/".join(map(str, published)),
        ]
        for row, published in _PUBLISHED_ABLATIONS.items()
    )
    header = ["F1, given", *(f"`{name}`" for name in sets), "Published, test/full"]
    publish("docs/accuracy.md", "ablations", table(header, rows))


if __name__ == "__main__":
    main()
