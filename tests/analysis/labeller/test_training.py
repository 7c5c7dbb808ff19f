from math import log

import pytest

from impar.analysis.labeller.choices import Choice
from scripts.build.choice_training import Trainer
from scripts.build.frame_files import Example
from scripts.build.role_lessons import Argument, locate
from scripts.build.role_tables import stand_off_slots


def fit(questions, penalty=0.0):
    trainer = Trainer()
    for choice, answer in questions:
        trainer.add(choice, answer)
    found = trainer.fit(epochs=300, rate=0.5, penalty=penalty)
    return {(feature, option): weight for feature, option, weight in found}


def test_weights_are_log_odds():
    shared = Choice(["subject"], {"A0": [], "A1": []})
    own = Choice([], {"yes": ["common"], "no": []})
    weights = fit([(shared, "A0")] * 3 + [(shared, "A1")] + [(own, "yes")] * 4 + [(own, "no")])
    assert weights["subject", "A0"] - weights["subject", "A1"] == pytest.approx(log(3), abs=0.01)
    assert weights["common", "*"] == pytest.approx(log(4), abs=0.01)


def test_the_penalty_drops_a_feature_that_was_seen_once():
    common, rare = (Choice([], {"yes": [name], "no": []}) for name in ("common", "rare"))
    assert fit([(common, "yes")] * 20 + [(rare, "yes")], penalty=1).keys() == {("common", "*")}


@pytest.mark.parametrize(
    ("arguments", "is_verb", "expected"),
    [
        ("2:1-ARG0 5:0-rel 6:1-ARG1 9:1-ARG2-to 12:1-ARGM-TMP", True, "subject object +to"),
        ("0:1-ARG0 5:0-rel 8:1-ARG2 6:1-ARG1", True, "subject first second"),
        ("0:1-ARG0 5:0-rel", True, "lone_subject"),
        ("0:1*6:0-ARG0 5:0-rel", True, "object"),
        ("3:1-ARG0 5:0-ARG1-REF 5:0-rel 6:1-ARG2", False, "before self after"),
        ("0:1-ARG0 2:0-Support 5:0-rel", False, "outside"),
    ],
)
def test_stand_off_pointers_give_slots(arguments, is_verb, expected):
    found = dict(stand_off_slots(arguments, 5, is_verb))
    assert " ".join(found[role].replace(" ", "_") for role in sorted(found)) == expected


def test_an_example_is_located_unless_it_is_unclear():
    example = Example("it said it sold the boat", "sold", (("A0", "it"), ("A1", "the boat")))
    assert locate(example) == (
        3,
        [Argument("A0", None, range(2, 3)), Argument("A1", None, range(4, 6))],
    )
    assert locate(Example("it was sold *-1", "sold", (("A1", "*-1"),))) is None
    assert locate(Example("sold and sold", "sold", ())) is None
