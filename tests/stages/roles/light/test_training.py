from math import log

import pytest

from impar.stages.roles.light.choices import Choice, Features, Scale
from impar.stages.roles.light.words import describe
from impar.syntax import Tree
from scripts.build.choice_training import Trainer
from scripts.build.frame_files import Example
from scripts.build.role_lessons import FRAMES, TREEBANK, Answer, Argument, Lesson, locate
from scripts.build.role_questions import acceptable_roles, questions
from scripts.build.role_tables import stand_off_slots
from tests.sentences import sentence


def choice(options, shared=(), **own):
    return Choice(Scale(options.split()), options.split(), (), Features(shared, own))


def fit(answered, penalty=0.0):
    trainer = Trainer()
    for question, answers, *importance in answered:
        trainer.add(question, answers.split(), *importance)
    found = trainer.fit(epochs=300, rate=0.5, penalty=penalty)
    return {(feature, option): weight for feature, option, weight in found}


def test_weights_are_log_odds():
    shared = choice("A0 A1", ["subject"])
    own = choice("yes no", yes=["common"])
    weights = fit([(shared, "A0")] * 3 + [(shared, "A1")] + [(own, "yes", 4), (own, "no")])
    assert weights["subject", "A0"] - weights["subject", "A1"] == pytest.approx(log(3), abs=0.01)
    assert weights["common", "*"] == pytest.approx(log(4), abs=0.01)


def test_either_of_two_acceptable_answers_is_left_as_likely_as_other_lessons_make_it():
    asked = choice("A0 A1 A2", ["subject"])
    weights = fit([(asked, "A0", 3), (asked, "A1"), (asked, "A0 A1", 8), (asked, "A2")])
    assert weights["subject", "A0"] - weights["subject", "A1"] == pytest.approx(log(3), abs=0.02)
    assert weights["subject", "A1"] - weights["subject", "A2"] == pytest.approx(log(3), abs=0.02)


def test_the_penalty_drops_a_feature_that_was_seen_once():
    common, rare = (choice("yes no", yes=[name]) for name in ("common", "rare"))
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


def mention(role, head, is_stated=True):
    return Argument(role, head, range(head, head + 1), is_stated)


def test_a_role_goes_to_its_first_mention_and_may_go_to_another():
    tree = Tree(sentence("He/PRP/2/nsubj hurt/VBD/0/root himself/PRP/2/obj", scheme="ud"))
    mentions = [mention("A0", 0), mention("A0", 2), mention("A1", 2), mention("A1", 0)]
    assert acceptable_roles(describe(tree, 1, "v"), mentions) == {0: {"A0"}, 2: {"A1"}}
    assert acceptable_roles(describe(tree, 1, "v"), mentions[:2]) == {0: {"A0"}, 2: {"A0", "none"}}


@pytest.mark.parametrize(("label", "expected"), [("obj", {"A0"}), ("obl", {"A0", "none"})])
def test_an_implicit_filler_is_taught_as_stated_only_where_the_syntax_ties_it(label, expected):
    tree = Tree(sentence(f"We/PRP/2/nsubj made/VBD/0/root sales/NNS/2/{label}", scheme="ud"))
    implicit = [mention("A0", 0, is_stated=False)]
    assert acceptable_roles(describe(tree, 2, "n"), implicit) == {0: expected}


def taught(tokens, corpus, answers):
    lesson = Lesson(Tree(sentence(tokens, scheme="ud")), corpus, answers)
    return {question.topic: set(question.answers) for question in questions(lesson)}


def test_a_rejected_roleset_teaches_another_sense_or_no_predicate():
    verb = taught("send/VB/0/root", FRAMES, {0: Answer("send.01", [], is_rejected=True)})
    assert verb == {"sense": {"send.02", "send.03"}}
    noun = taught("refund/NN/0/root", FRAMES, {0: Answer("refund.01", [], is_rejected=True)})
    assert noun == {"predicate": {"none"}}


def test_a_nominalisation_that_a_treebank_leaves_unmarked_teaches_nothing():
    assert taught("destruction/NN/0/root", TREEBANK, {}) == {}
    assert taught("drink/NN/0/root", TREEBANK, {}) == {"predicate": {"none"}}
