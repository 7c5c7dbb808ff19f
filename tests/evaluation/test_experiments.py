"""Table 5 and the coherence statistic, on a document where each setting changes some filler."""

import pytest

from impar import ImparError
from impar.annotations.files import read_gold
from impar.evaluation.experiments import EXPERIMENTS
from impar.evaluation.run import EvaluationRun
from impar.profiles import load_profile
from tests.evaluation.cases import line
from tests.sentences import document, sentence


def clause(subject, verb, noun):
    """`noun` is a predicate with no arguments."""
    tokens = f"The/DT/2/NMOD {subject}/NN/3/SBJ {verb}/VBD/0/ROOT a/DT/5/NMOD {noun}/NN/3/OBJ"
    return sentence(tokens, f"5 {noun}.01")


def pause():
    return sentence("Well/UH/0/ROOT")


def text():
    return document(
        sentence("The/DT/2/NMOD farmer/NN/3/SBJ sold=sell/VBD/0/ROOT", "3 sell.01 A0:2"),
        clause("lawyer", "praised", "sale"),
        sentence("The/DT/2/NMOD doctor/NN/3/NMOD loss/NN/0/ROOT", "3 loss.01 A0:2"),
        clause("teacher", "noted", "loss"),
        clause("mayor", "backed", "sale"),
        clause("banker", "made", "plan"),
        pause(),
        clause("senator", "drew", "plan"),
    )


# (predicate's sentence, its lemma, the sentence and the words of its A0)
ANSWERS = [
    (1, "sale", 0, [0, 1]),  # from the verb
    (3, "loss", 2, [1]),  # from a noun; "The doctor" earns 2/3 for its span
    (4, "sale", 0, [0, 1]),  # from beyond the baseline's reach
    (5, "plan", 5, [0, 1]),  # by salience
    (7, "plan", 7, [0, 1]),  # by salience, once the banker is damped
]


@pytest.fixture
def gold(save):
    rows = [line(f"doc:{at}:4", lemma, "A0", *filler, 1) for at, lemma, *filler in ANSWERS]
    targets = "".join(f"doc:{at}:4:0 {lemma}\n" for at, lemma, *_ in ANSWERS)
    return read_gold(save("gold", "".join(rows)), save("targets", targets))


def test_each_experiment_loses_what_it_switches_off(gold):
    result = EvaluationRun([text()], gold, load_profile("paper"), ablations=True).as_dict(
        gold, "given", "dice", seed=0
    )
    counts = {
        name: (run["recall"] * run["slots"] / 100, run["attempts"], run["slots"])
        for name, run in result["ablations"].items()
    }
    assert counts == {
        "baseline": pytest.approx((1 + 2 / 3, 2, 5)),
        "baseline-verbs": pytest.approx((1, 1, 5)),
        "full": pytest.approx((4 + 2 / 3, 5, 5)),
        "Exp1": pytest.approx((3 + 2 / 3, 5, 5)),
        "Exp2": pytest.approx((2 + 2 / 3, 3, 5)),
        "Exp3": pytest.approx((2, 5, 5)),
        "Exp4": pytest.approx((2, 2, 2)),
        "Exp5": pytest.approx((1, 2, 2)),
        "Exp6": pytest.approx((5, 5, 5)),
    }


def test_coherence_follows_explicit_and_gold_fillers(gold):
    shares = EvaluationRun([text()], gold, load_profile("paper")).coherence(gold)
    assert (shares["same"], shares["different"], shares["first"]) == (60, 20, 20)
    distances = {gap: share for gap, share in shares["distances"].items() if share}
    assert distances == pytest.approx({"1": 200 / 3, "3": 100 / 3})


def test_only_the_papers_algorithm_has_these_parts():
    with pytest.raises(ImparError, match="--profile paper"):
        EXPERIMENTS["Exp1"].applied_to(load_profile("default"))


def test_a_document_is_scored_once(gold):
    with pytest.raises(ImparError, match="'doc' twice"):
        EvaluationRun([text(), text()], gold, load_profile("paper"))
