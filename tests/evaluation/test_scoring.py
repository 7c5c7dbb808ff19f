"""The scorer on the cases of `cases.py`."""

import pytest

from impar import ImparError, score
from tests.evaluation.cases import GOLD, PREDICTIONS, TARGETS, line


@pytest.fixture
def scored(save):
    def run(predictions=PREDICTIONS["jsonl"], gold=GOLD, targets=TARGETS, **settings):
        files = {"gold": save("gold", gold), "targets": save("targets", targets)}
        return score(save("found", predictions), **files, **settings)

    return run


def rates(result):
    return result.precision, result.recall, result.f1


def expected(credit, attempts, slots):
    precision, recall = 100 * credit / attempts, 100 * credit / slots
    return pytest.approx((precision, recall, 2 * precision * recall / (precision + recall)))


@pytest.mark.parametrize("form", PREDICTIONS)
@pytest.mark.parametrize(("protocol", "attempts"), [("given", 4), ("open", 6)])
@pytest.mark.parametrize(("match", "credit"), [("dice", 5 / 3), ("overlap", 13 / 6), ("head", 2)])
def test_scores_worked_out_on_paper(scored, form, protocol, attempts, match, credit):
    result = scored(PREDICTIONS[form], protocol=protocol, match=match)
    assert rates(result) == expected(credit, attempts, 5)


def test_the_best_of_the_coreferent_mentions_counts(scored):
    gold = line("a:2:5", "sale", "A0", 0, [0, 1, 2, 3], 0) + line("a:2:5", "sale", "A0", 0, [0], 0)
    found = line("a:2:5", "sale", "A0", 0, [0, 1, 2])
    assert scored(found, gold).f1 == pytest.approx(100 * 6 / 7)


def test_any_of_several_heads_will_do(scored):
    gold = "a:2:5:0 sale A0 a:0:1:0#a:0:2:0 a:0:1:0 a:0:2:0\n"
    assert scored(line("a:2:5", "sale", "A0", 0, [2]), gold).f1 == pytest.approx(100 * 2 / 3)


def test_a_second_guess_at_a_slot_earns_nothing(scored):
    result = scored(PREDICTIONS["lines"] + line("b:6:2", "plan", "A0", 1, [0]), protocol="given")
    assert rates(result) == expected(5 / 3, 4, 5)
    assert result.warnings == ("a slot takes one prediction, the first; 1 more left out",)


def test_of_two_predicates_in_one_word_the_targets_own_counts(scored):
    found = line("b:7:1", "cut", "A1", 0, [0]) + line("b:7:1", "cost", "A1", 3, [3])
    assert scored(found, line("b:7:1", "cost", "A1", 3, [3], 3)).f1 == 100


def test_head_scoring_says_when_predictions_have_no_heads(scored):
    lenient = scored(PREDICTIONS["lines"], match="head")
    assert "|match:head-in-span|" in lenient.signature
    assert "name no heads" in lenient.warnings[0]
    assert "|match:head|" in scored(line("a:2:5", "sale", "A0", 0, [0]), match="head").signature


def test_documents_choose_a_part_of_the_gold(scored):
    assert rates(scored(documents="a*")) == expected(5 / 3, 4, 3)
    with pytest.raises(ImparError, match="no slot in a document that matches 'c'"):
        scored(documents="c")


def test_breakdowns(scored):
    result = scored().as_dict()

    def columns(name, *keys):
        return {row: tuple(cells[key] for key in keys) for row, cells in result[name].items()}

    assert list(columns("by_predicate", "instances", "slots", "attempts", "f1").items()) == [
        ("sale", (1, 3, 4, pytest.approx(100 * 10 / 21))),
        ("plan", (2, 2, 1, 0)),
        ("cost", (1, 0, 1, 0)),
    ]
    assert columns("by_role", "slots", "attempts", "credit") == {
        "A0": (3, 2, 1),
        "A1": (1, 2, pytest.approx(2 / 3)),
        "A2": (1, 1, 0),
        "A3": (0, 1, 0),
    }
    assert columns("by_distance", "slots", "attempts", "precision", "recall") == {
        "0": (1, 2, 0, 0),
        "1": (2, 1, pytest.approx(200 / 3), pytest.approx(250 / 3)),
        "2": (1, 2, 50, 0),
        "5+": (1, 1, 0, 0),
    }
    assert columns("by_origin", "attempts", "precision", "recall") == {
        "carried default": (1, 0, 0),
        "explicit default": (2, pytest.approx(250 / 3), pytest.approx(100 / 3)),
        "salience": (3, 0, 0),
    }


def test_the_signature_changes_with_all_that_a_score_depends_on(scored):
    variants = [
        scored(),
        scored(protocol="given"),
        scored(match="overlap"),
        scored(documents="a"),
        scored(targets=TARGETS + "b:9:9:0 loan\n"),
        scored(gold=GOLD.replace("A2", "A4")),
    ]
    assert len({result.signature for result in variants}) == len(variants)
    reordered = "".join(reversed(GOLD.splitlines(keepends=True)))
    assert scored(PREDICTIONS["lines"], reordered).signature == variants[0].signature


def test_the_interval_resamples_whole_documents(scored):
    # The resamples are bb (F1 0), ab and aa (10/21), and each is far commoner than 2.5%.
    assert scored().interval() == pytest.approx((0, 100 * 10 / 21))
    assert scored(documents="a").interval() is None


def many(right, documents=8):
    """Gold with one slot in each document, and predictions that get the first few."""
    slots = [(f"d{number}:1:1", "sale", "A0", 0) for number in range(documents)]
    return (
        "".join(line(*slot, [0 if n < right else 5]) for n, slot in enumerate(slots)),
        "".join(line(*slot, [0], 0) for slot in slots),
        "".join(f"{slot[0]}:0 sale\n" for slot in slots),
    )


def test_the_interval_is_seeded_and_close_to_the_binomial_one(scored):
    result = scored(*many(50, documents=100))
    assert result.interval(1) == pytest.approx((40, 60), abs=1.1)
    assert result.interval(1) == result.interval(1)


def test_the_paired_test_is_close_to_the_exact_one(scored):
    # The systems differ in 4 documents. Of the 16 ways to swap them, 2 keep the whole gap.
    better, worse = scored(*many(7)), scored(*many(3))
    assert better.p_value(worse) == pytest.approx(2 / 16, abs=0.02)
    assert better.p_value(worse) == worse.p_value(better) != better.p_value(worse, seed=1)
    assert better.p_value(better) == 1


def test_only_comparable_scores_are_tested(scored):
    with pytest.raises(ImparError, match="not comparable"):
        scored().p_value(scored(protocol="given"))


def test_an_unknown_setting_lists_the_known_ones(scored):
    with pytest.raises(ImparError, match="protocol cannot be 'closed'; choose from given, open"):
        scored(protocol="closed")
