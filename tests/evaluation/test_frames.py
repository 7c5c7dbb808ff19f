"""Event records as gold and as predictions, in a case that was worked out on paper.

slot            gold                  prediction            implicit      whole frames
a:2:5 sale A0   implicit 0: 0* 1      explicit 0: 0* 1      1             1
a:2:5 sale A1   explicit 2: 7 8*      implicit 2: 8*        not counted   2/3
a:2:5 sale A2   explicit 2: 0*        explicit 2: 3*        not counted   0
a:2:5 sale A3   empty                 implicit 0: 4*        0             0
a:3:0 bid  A0   no predicate          implicit 0: 0*        0             0
b:1:2 plan A0   implicit 0: 0*        none
b:1:2 plan A1   the word itself       the word itself       not counted   not counted
"""

import json

import pytest

from impar import ImparError, score
from impar.annotations.files import read_gold, read_gold_sets, read_targets
from tests.evaluation.cases import argument, event, line

ITSELF = argument("A1", 1, 2, 3, 2, False)
TIME = argument("AM-TMP", 2, 9, 10, 9, False)
SELLER = argument("A0", 0, 0, 2, 0)
EXPLICIT = argument("A1", 2, 7, 9, 8, False), argument("A2", 2, 0, 1, 0, False)
REVIEW = (
    event("a:2:5", "sale", SELLER, *EXPLICIT, TIME, reviewed=True)
    + event("a:3:0", "bid", reviewed=True, rejected=True)
    + event("b:1:2", "plan", argument("A0", 0, 0, 1, 0), ITSELF, reviewed=True)
)
ANSWERS = (
    argument("A0", 0, 0, 2, 0, False),
    argument("A1", 2, 8, 9, 8, confidence=0.5),
    argument("A2", 2, 3, 4, 3, False),
    argument("A2", 2, 0, 1, 0, False),
    argument("A3", 0, 4, 5, 4, confidence=0.2),
)
FOUND = (
    event("a:2:5", "sale", *ANSWERS, TIME)
    + event("a:3:0", "bid", argument("A0", 0, 0, 1, 0))
    + event("b:1:2", "plan", ITSELF)
)


@pytest.fixture
def scored(save):
    def run(gold=REVIEW, found=FOUND, **options):
        return score(save("found", found), gold=save("gold", gold), **options)

    return run


def counts(result):
    return [result[key] for key in ("credit", "attempts", "slots")]


def test_the_worked_case(scored):
    result = scored()
    assert counts(result.as_dict()) == [1, 3, 2]
    assert counts(result.as_dict()["frames"]) == [pytest.approx(5 / 3), 5, 4]
    assert not result.warnings


def test_the_given_protocol_counts_only_filled_slots(scored):
    result = scored(protocol="given").as_dict()
    assert (result["attempts"], result["frames"]["attempts"]) == (1, 3)


def test_lines_with_explicit_roles_are_the_same_gold(scored, save):
    gold = line("a:2:5", "sale", "A0", 0, [0, 1], 0) + line("b:1:2", "plan", "A0", 0, [0], 0)
    roles = line("a:2:5", "sale", "A1", 2, [7, 8], 8) + line("a:2:5", "sale", "A2", 2, [0], 0)
    targets = save("targets", "a:2:5:0 sale\na:3:0:0 bid\nb:1:2:0 plan\n")
    as_lines = scored(gold, targets=targets, explicit=save("explicit", roles))
    assert as_lines.as_dict() == scored().as_dict()


def test_the_report_has_a_line_for_whole_frames(run, save):
    text = run("score", save("found", FOUND), "--gold", save("gold", REVIEW)).stdout
    assert "\nWhole frames: P 33.3  R 41.7  F1 37.0  (95% interval" in text


def test_fillers_alone_get_a_warning_against_whole_frames(scored):
    found = line("a:2:5", "sale", "A0", 0, [0, 1]) + line("b:1:2", "plan", "A0", 0, [0])
    (warning,) = scored(found=found).warnings
    assert "--format events" in warning


def test_records_that_nobody_reviewed_are_left_out_of_a_review(scored):
    result = scored(REVIEW + event("b:5:5", "cost", SELLER))
    assert result.signature == scored().signature
    assert "1 of its 4 records are not marked as reviewed" in result.warnings[0]


def test_a_profiles_own_output_as_gold_gets_a_warning(scored):
    assert "looks like a profile's own output" in scored(FOUND).warnings[0]


def test_a_later_review_of_a_predicate_replaces_the_earlier(save):
    later = event("a:2:5", "sale", argument("A3", 0, 4, 5, 4), reviewed=True)
    joined = read_gold(save("joined", f"{REVIEW}\ufeff{later}"))
    apart = read_gold_sets([save("first", REVIEW), save("second", later)], [], None)
    assert joined == apart
    assert set(joined.slots) == {("a", 2, 5, "A3"), ("b", 1, 2, "A0")}
    assert joined.rejected == {("a", 3, 0)}


def test_any_word_heads_a_phrase_that_names_no_head(scored):
    gold = event("a:2:5", "sale", argument("A3", 0, 3, 5, None))
    assert scored(gold).recall == pytest.approx(200 / 3)


def test_a_review_serves_as_targets(save):
    assert list(read_targets(save("review", REVIEW)).values()) == ["sale", "bid", "plan"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([SELLER | {"role": "seller"}], "gold:1: 'seller' is not a role"),
        ([SELLER, SELLER | {"implicit": "yes"}], r'arguments\[1\]\.implicit cannot be "yes"'),
        ([SELLER | {"span": [1, 2]}], "not a span .* around the head 0"),
        (["She"], r"arguments\[0\]\.role is missing"),
        ([], "fills no implicit role"),
    ],
)
def test_a_bad_record_is_named_with_its_cause(scored, arguments, message):
    with pytest.raises(ImparError, match=message):
        scored(event("a:2:5", "sale", *arguments))


LINKS = {
    "document": "a",
    "phrases": {"sale": [2, 4, 6], "acme": [0, 0, 2], "it": [1, 0, 1], "mill": [0, 3, 5]},
    "entities": [["sale"], ["acme", "it"], ["mill"]],
    "links": [["sale", "by", "it"]],
}


def test_links_confirm_a_filler_through_its_entity(run, save):
    fillers = SELLER, argument("A1", 0, 3, 5, 4), argument("A2", 0, 7, 8, 7)  # the last unmarked
    found = event("a:2:5", "sale", *fillers, argument("A3", 1, 0, 1, 0, False))
    found += event("a:2:4", "quick", SELLER) + event("z:2:5", "sale", SELLER)
    result = run("score", save("found", found), "--links", save("links", json.dumps(LINKS)))
    assert result.stdout == "People's links confirm 1 of 2 fillers: 50.0%\n"


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({"links": [["sale"]]}, [], "links:1: a phrase, an entity or a link is malformed"),
        ({"document": "q"}, [], "no filler lies in a document of the links"),
        ({}, ["--documents", "q*"], "no document of the links matches"),
    ],
)
def test_links_that_do_not_fit_are_refused(run, save, change, options, message):
    links = save("links", json.dumps(LINKS | change))
    result = run("score", save("found", FOUND), "--links", links, *options, status=1)
    assert message in result.stderr


def test_score_takes_gold_or_links(run):
    assert "give --gold" in run("score", "found", status=2).stderr
    assert "excludes" in run("score", "found", "--gold", "a", "--links", "b", status=2).stderr
