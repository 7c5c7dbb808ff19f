from pathlib import Path

import pytest

from impar.probability import logistic
from impar.tables.model import bundled_model
from scripts.build.table_model import fit, regress
from scripts.measure.table_scores import contexts_of, score_model
from scripts.texts import LabelledRow, LabelledText
from tests.tables.records import bought, records


def test_regression_finds_the_rate_and_keeps_an_unseen_prior():
    examples = [({"seen": 1}, number % 4 == 0) for number in range(2000)]
    weights = regress(examples, {"unseen": 1.5})
    assert logistic(weights["seen"]) == pytest.approx(0.25, abs=0.01)
    assert weights["unseen"] == 1.5


def test_a_fit_learns_to_leave_out_what_the_labels_never_have():
    row = LabelledRow("deals", "happened", {"asset": ["Harbor Foods"]})
    texts = [LabelledText(str(n), Path(), "", False, [], None, [row]) for n in range(30)]
    made = [each for text in texts for each in records(bought(), document=text.name)]
    documents = contexts_of(texts, made)
    assert score_model(documents, bundled_model())["cells"].precision == 50
    model = fit({"workplace": documents}, {"workplace": documents})
    assert score_model(documents, model)["rows"].f1 == 100
