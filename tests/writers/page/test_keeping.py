"""A review outlives an edit of its text and a change of its name, in the browser and as a file."""

import json

import pytest

from tests.sentences import sentence
from tests.writers.page.records import deal, deals, resolved


def lines(records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


def contents(records):
    """Each predicate's word with the texts of its arguments."""
    return {
        record["predicate"]["word"]: [argument["text"] for argument in record["arguments"]]
        for record in records
    }


def edited(index, token, word):
    sentences = deal()
    sentences[index].tree.forms[token] = word
    return sentences


def with_a_title():
    return [resolved(sentence("News/NN/0/ROOT")), *deal(1)]


@pytest.fixture(params=["storage", "file"])
def reopen(request, review, show):
    """Reviews the whole deal, with corrections, and brings that work to another page."""

    def move(*documents):
        page = review()
        page.press("r s UP ENTER ENTER  n ENTER  ENTER ENTER ENTER")
        records = page.save()
        if request.param == "file":
            page.run("localStorage.clear()")
        page.run("sessionStorage.clear()")
        page = show(*documents)
        if not page.find("#load").is_displayed():
            page.click("#review")
        if request.param == "file":
            page.load(lines(records))
        return page, records

    return move


def test_a_renamed_document_keeps_its_whole_review(reopen):
    page, records = reopen(("other", with_a_title()[:1]), ("renamed", deal()))
    assert page.save() == [record | {"document": "renamed"} for record in records]
    assert "no longer" not in page.text("#notices")


def test_the_review_moves_with_its_sentences(reopen):
    page, records = reopen(("deal", with_a_title()))
    saved = page.save()
    assert contents(saved) == contents(records)
    assert [each["sentence"] for each in saved[1]["arguments"]] == [1, 1, 2]


def test_an_edit_costs_only_the_predicates_of_its_sentence(reopen):
    page, records = reopen(("renamed too", edited(0, 5, "Beech")))
    assert contents(page.save()) == contents(records[1:])
    assert "1 reviewed predicate no longer fits “sold” (deal, sentence 0)" in page.text("#notices")


def test_a_role_whose_phrase_was_edited_is_open_again(reopen):
    page, _ = reopen(("deal", edited(0, 0, "Apex")))
    assert page.marked(".begun") == ["sale"]
    assert "“sale” (deal, sentence 1): the phrase of A0 and A1 has changed" in page.text("#notices")


def test_a_document_that_is_gone_is_reported(reopen):
    page, _ = reopen(("other", with_a_title()[:1]))
    assert "5 reviewed predicates no longer fit" in page.text("#notices")


def test_work_follows_the_text_there_and_back_and_the_notice_waits_to_be_dismissed(review, show):
    review().press("ENTER ENTER")
    page = show(("renamed", edited(2, 0, "A")))
    page.reload()
    assert "“price” (deal, sentence 2): its sentence has changed" in page.text("#notices")
    page.click("#notices button")
    page.reload()
    assert page.text("#notices") == ""
    page.choose("sold")
    page.click("#review")
    page.press("ENTER")
    assert show(("deal", deal())).marked(".finished") == ["sold", "sale", "price"]


def test_a_repeated_sentence_keeps_its_own_judgement(review, show):
    page = review(("deals", deals(3)))
    page.choose("sale", 4)
    page.press("ENTER")
    sentences = deals(3)
    for index in (0, 8):
        sentences[index].tree.forms[0] = "One"
    page = show(("deals", sentences), ("twin", deals(3)))
    where = "[e.closest('article').firstElementChild.textContent, e.closest('p').dataset.sentence]"
    assert page.each("main .finished", where) == [["deals", "4"]]


def test_work_that_was_stored_without_its_version_survives_a_later_edit(show):
    page = show(("deal", deal()))
    page.run(
        "localStorage.setItem(...arguments)",
        "impar:1:review:aed26b2b36c639a9:2:2:rise.01",
        '{"isRejected": true, "phrases": {"A1/0": [2, 1, 2]}}',
    )
    page.reload()
    assert show(("deal", with_a_title())).marked(".rejected") == ["rose"]


def test_a_predicate_that_another_profile_lacks_is_reported(review, show):
    review().press("ENTER")
    sentences = deal()
    del sentences[1].instances[0]
    assert "“sale” (deal, sentence 1): this page has no" in show(("deal", sentences)).text("aside")


def test_loading_says_what_it_replaces_and_can_be_undone(review):
    page = review()
    page.press("ENTER")
    accepted = page.save()
    page.press("u n")
    assert "replaced your work on 1" in page.load("\ufeff" + lines(accepted).replace("\n", "\r\n"))
    assert page.save() == accepted
    page.press("u")
    assert page.marked(".rejected") == ["sale"]


def test_a_file_that_is_no_review_changes_nothing(review):
    page = review()
    page.press("ENTER")
    [record] = page.save()
    empty = record | {"arguments": []}
    assert "line 2 is not an event record" in page.load(lines([empty]) + '{"version": 1, "doc')
    assert "line 1 is not an event record" in page.load(lines([empty | {"version": 2}]))
    assert "no record is marked as reviewed" in page.load(lines([empty | {"reviewed": False}]))
    assert page.save() == [record]
