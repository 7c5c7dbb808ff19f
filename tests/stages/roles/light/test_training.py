from math import log

import pytest

from impar.stages.classifier import Choice, LabelFeatures, LinearClassifier
from impar.stages.roles.light.words import Word
from impar.syntax import Tree
from scripts.build.classifier import ChoiceTrainer
from scripts.build.labeller.examples import acceptable_roles, examples_of
from scripts.build.labeller.sentences import (
    FRAMES,
    TREEBANK,
    GoldArgument,
    GoldFrame,
    GoldSentence,
    by_token,
    locate,
)
from scripts.build.labeller.tables import stand_off_slots
from scripts.build.lexicon.frame_files import FrameExample
from tests.sentences import sentence


def choice(labels, shared=(), **own):
    return Choice(
        LinearClassifier(labels.split(), "unread"), labels.split(), (), LabelFeatures(shared, own)
    )


def fit(examples, penalty=0.0):
    trainer = ChoiceTrainer()
    for example, targets, *importance in examples:
        trainer.add(example, targets.split(), *importance)
    found = trainer.fit(epochs=300, rate=0.5, penalty=penalty)
    return {(feature, label): weight for feature, label, weight in found}


def test_weights_are_log_odds():
    shared = choice("A0 A1", ["subject"])
    own = choice("yes no", yes=["common"])
    weights = fit([(shared, "A0")] * 3 + [(shared, "A1")] + [(own, "yes", 4), (own, "no")])
    assert weights["subject", "A0"] - weights["subject", "A1"] == pytest.approx(log(3), abs=0.01)
    assert weights["common", "*"] == pytest.approx(log(4), abs=0.01)


def test_either_of_two_acceptable_targets_is_left_as_likely_as_other_examples_make_it():
    both = choice("A0 A1 A2", ["subject"])
    weights = fit([(both, "A0", 3), (both, "A1"), (both, "A0 A1", 8), (both, "A2")])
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
    example = FrameExample("it said it sold the boat", "sold", (("A0", "it"), ("A1", "the boat")))
    assert locate(example) == (
        3,
        [GoldArgument("A0", None, range(2, 3)), GoldArgument("A1", None, range(4, 6))],
    )
    assert locate(FrameExample("it was sold *-1", "sold", (("A1", "*-1"),))) is None
    assert locate(FrameExample("sold and sold", "sold", ())) is None


def mention(role, head, is_explicit=True):
    return GoldArgument(role, head, range(head, head + 1), is_explicit)


def test_a_role_goes_to_its_first_mention_and_may_go_to_another():
    tree = Tree(sentence("He/PRP/2/nsubj hurt/VBD/0/root himself/PRP/2/obj", scheme="ud"))
    mentions = [mention("A0", 0), mention("A0", 2), mention("A1", 2), mention("A1", 0)]
    assert acceptable_roles(Word(tree, 1, "v"), mentions) == {0: {"A0"}, 2: {"A1"}}
    assert acceptable_roles(Word(tree, 1, "v"), mentions[:2]) == {0: {"A0"}, 2: {"A0", "none"}}


@pytest.mark.parametrize(("label", "expected"), [("obj", {"A0"}), ("obl", {"A0", "none"})])
def test_an_implicit_filler_is_taught_as_explicit_only_where_the_syntax_ties_it(label, expected):
    tree = Tree(sentence(f"We/PRP/2/nsubj made/VBD/0/root sales/NNS/2/{label}", scheme="ud"))
    implicit = [mention("A0", 0, is_explicit=False)]
    assert acceptable_roles(Word(tree, 2, "n"), implicit) == {0: expected}


def taught(tokens, corpus, targets):
    gold = GoldSentence(Tree(sentence(tokens, scheme="ud")), corpus, targets)
    return {example.task: set(example.targets) for example in examples_of(gold)}


def test_a_rejected_roleset_teaches_another_sense_or_no_predicate():
    verb = taught("send/VB/0/root", FRAMES, {0: GoldFrame("send.01", [], is_rejected=True)})
    assert verb == {"sense": {"send.02", "send.03"}}
    noun = taught("refund/NN/0/root", FRAMES, {0: GoldFrame("refund.01", [], is_rejected=True)})
    assert noun == {"predicate": {"none"}}


def test_a_nominalisation_that_a_treebank_leaves_unmarked_teaches_nothing():
    assert taught("destruction/NN/0/root", TREEBANK, {}) == {}
    assert taught("drink/NN/0/root", TREEBANK, {}) == {"predicate": {"none"}}


def test_a_frame_that_counts_words_is_moved_to_the_tokens_of_a_hyphenated_verb():
    parsed = sentence(
        "We/PRP/4/nsubj re/AFX/4/punct -/HYPH/4/punct elected/VBD/0/root Nora/NNP/4/obj",
        scheme="ud",
    )
    parsed.word_numbers = [0, 1, 1, 1, 2]
    moved = by_token(Tree(parsed), {1: GoldFrame("reelect.01", [mention("A1", 2)])})
    assert moved == {3: GoldFrame("reelect.01", [mention("A1", 4)])}
