"""Judging events on the page, and the file that this saves."""

import json

import pytest

from impar.resources import RESOURCES
from impar.writers import events
from tests.sentences import sentence
from tests.writers.page.records import deal, deals, fill, resolved, written
from tests.writers.page.tab import DESKTOP, PHONE


def statuses(page):
    return page.texts("#details h3 .note")


def phrases(record):
    return {argument["role"]: argument["text"] for argument in record["arguments"]}


def records_in(lines):
    return [json.loads(line) for line in lines.split("\n") if line]


def test_the_least_certain_come_first_and_accepted_events_are_saved_as_they_were(show):
    page = show(("deal", deal()))
    page.focus("#review")
    page.press("ENTER")
    for expected in [("price", 2), ("sale", 1), ("sold", 0), ("closed", 1), ("rose", 2)]:
        assert page.chosen() == expected
        page.press("ENTER")
    assert page.text("#whereabouts").startswith("Every predicate is reviewed.")
    page.press("CONTROL+s")
    expected = records_in(written(events, "deal", deal()))
    assert page.saved() == [record | {"reviewed": True} for record in expected]


def test_the_order_can_be_that_of_the_text_and_follows_the_filters(review):
    page = review(("deals", deals(2)))
    page.click("#only-implicit")
    page.select("#order", "text")
    page.focus("main")
    seen = []
    for key in ("ENTER", "RIGHT", "ENTER", "ENTER"):
        page.press(key)
        seen.append(page.chosen())
    assert seen == [("price", 2), ("sale", 4), ("price", 5), ("price", 2)]


def test_keys_accept_reject_and_select(review):
    page = review()
    assert page.text("#details [aria-current] h3") == "A1 thing sold implicit"
    page.press("r DOWN UP  s UP RIGHT RIGHT RIGHT RIGHT SHIFT+RIGHT SHIFT+RIGHT SHIFT+RIGHT")
    assert (page.lit(), page.text(".phrase")) == ({"A2 implicit": "to Birch."}, "Birch")
    page.press("ENTER a a a")
    assert statuses(page) == [
        *("implicit", "rejected", "selected", "left empty", "left empty", "accepted")
    ]
    assert page.counts() == ["Whole page: 0 of 5 reviewed", "Save leaves out 5 (1 half judged)"]
    assert not page.find("#save").is_enabled()
    page.press("a")
    assert page.lit() == {"A0 implicit": "Acme", "A2 implicit": "Birch", "AM-TMP explicit": "June"}
    [record] = page.save()
    assert list(phrases(record)) == ["A0", "A2", "AM-TMP"]
    assert record["arguments"][1] == {
        "role": "A2",
        "meaning": "buyer",
        "event_role": "A2",
        "implicit": True,
        "sentence": 0,
        "head": 5,
        "span": [5, 6],
        "text": "Birch",
        "preposition": None,
        "entity": "Birch",
        **dict.fromkeys(("in_sentence", "entity_id", "entity_confidence", "origin")),
        "confidence": None,
    }


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_buttons_and_taps_do_the_same(review, size):
    page = review(size=size)
    page.click("[name='A0/0 R']")
    page.click("[name='A1/0 S']")
    page.choose("mill")
    page.choose("sold")
    assert page.chosen() == ("sale", 1)
    page.click("[name=done]")
    page.click("[name=done]")
    assert page.chosen() == ("price", 2)
    [record] = page.save()
    assert phrases(record) == {"A1": "sold its mill", "AM-TMP": "June"}


def test_the_keys_act_on_the_review_after_the_pointer_has_used_a_control(review):
    page = review()
    for count, control in enumerate(["#only-implicit", "#save"], 1):
        page.click(control)
        page.press("ENTER")
        assert page.counts()[0] == f"Whole page: {count} of 5 reviewed"


def test_a_button_keeps_the_focus_when_a_key_presses_it(review):
    page = review()
    page.focus("[name='A0/0 R']")
    page.press("ENTER SHIFT+TAB SPACE")
    assert (statuses(page)[0], page.chosen()) == ("accepted", ("sale", 1))
    page.press("TAB TAB ENTER RIGHT ENTER")
    assert page.lit()["A0 implicit"] == "sold"


def test_dragging_selects_a_phrase_within_one_sentence_of_the_document(review):
    page = review(("deal", deal()), ("other", deal()))
    for first, last, document in [("mill", "June", 0), ("its", "mill", 1)]:
        page.drag(page.word(first, document=document), page.word(last, document=document))
        assert page.text(".warning").startswith("A phrase must lie within one sentence")
        page.press("ENTER ESCAPE")
        assert page.counts()[1] == "Save leaves out 10"
    page.drag(page.word("The", 2), page.word("price"))
    page.press("ENTER ENTER")
    assert phrases(page.save()[0])["A1"] == "The price"


def test_an_explicit_argument_stays_explicit_only_in_its_own_sentence(review):
    page = review(at="sold")
    page.press("s DOWN SHIFT+RIGHT ENTER  s LEFT RIGHT RIGHT ENTER  s SHIFT+RIGHT ENTER")
    assert statuses(page)[:3] == ["selected", "selected", "accepted"]
    page.press("ENTER")
    [record] = page.save()
    assert [
        (each["text"], each["implicit"], each["preposition"]) for each in record["arguments"]
    ] == [
        ("The June", True, None),
        ("mill", False, None),
        ("Birch", False, "to"),
    ]


def test_a_word_can_be_no_predicate_and_that_can_be_undone(review):
    page = review()
    page.press("r n")
    assert (page.lit(), page.marked(".rejected")) == ({}, ["sale"])
    [record] = page.save()
    assert (record["rejected"], record["reviewed"], record["arguments"]) == (True, True, [])
    assert record["predicate"]["word"] == "sale"
    page.press("n")
    assert statuses(page)[:2] == ["implicit", "rejected"]
    page.press("u u u")
    assert page.counts() == ["Whole page: 0 of 5 reviewed", "Save leaves out 5"]


def test_undo_takes_back_one_step_wherever_it_was_taken(review):
    page = review()
    page.press("r a")
    before = statuses(page), page.text("#details [aria-current] h3")
    page.press("ENTER")
    assert page.chosen() == ("price", 2)
    page.click("[name=undo]")
    assert page.chosen() == ("sale", 1)
    assert (statuses(page), page.text("#details [aria-current] h3")) == before
    page.press("u")
    assert statuses(page)[:3] == ["implicit", "rejected", "not filled"]
    page.press("ENTER " * 5)
    assert page.chosen() is None
    page.press("u")
    assert page.counts()[0] == "Whole page: 4 of 5 reviewed"


def test_a_double_click_judges_one_predicate(review):
    page = review()
    page.double_click("[name=done]")
    assert (page.chosen(), page.counts()[0]) == (("price", 2), "Whole page: 1 of 5 reviewed")


@pytest.mark.parametrize("way", ["drag", "keys"])
def test_a_phrase_selected_just_after_reject_replaces_the_rejected_one(review, way):
    page = review()
    page.press("r")
    if way == "drag":
        page.drag(page.word("its"), page.word("mill"))
    else:
        page.press("s UP SHIFT+RIGHT")
    assert page.text("#details h3") == "A1 thing sold selecting"
    page.press("ENTER ENTER")
    assert list(phrases(page.save()[0])) == ["A0", "A1", "AM-TMP"]


def test_a_half_judged_predicate_is_marked_and_save_names_it(review):
    page = review()
    page.press("r RIGHT ENTER")
    assert page.marked(".begun") == ["sale"]
    assert page.each("main .begun", "getComputedStyle(e).textDecorationStyle") == ["wavy"]
    page.save()
    assert "Left out: 1 half-judged predicate sale (deal, sentence 1)" in page.text("#notices")
    page.click("#notices .link")
    page.press("ENTER")
    assert (len(page.save()), page.text("#notices"), page.marked(".begun")) == (2, "", [])


def test_the_review_follows_the_chosen_document(show):
    page = show(*((name, deal()) for name in ("one", "two", "three")))

    def place():
        return page.value("#documents"), page.chosen()

    page.select("#documents", "two")
    page.click("#review")
    assert place() == ("two", ("price", 2))
    page.press("ENTER")
    assert place() == ("two", ("sale", 1))
    page.press("ENTER " * 4)
    assert place() == ("three", ("price", 2))
    page.select("#documents", "one")
    assert place() == ("one", ("price", 2))
    page.select("#order", "page")
    page.focus("main")
    page.press("ENTER")
    assert place() == ("three", ("price", 2))
    page.select("#documents", "two")
    assert page.text("#whereabouts") == "Every predicate of this document is reviewed."


def test_only_finished_events_are_saved(review):
    page = review()
    page.press("ENTER r")
    assert page.counts() == ["Whole page: 1 of 5 reviewed", "Save leaves out 4 (1 half judged)"]
    assert [record["predicate"]["word"] for record in page.save()] == ["sale"]


def test_the_slider_hides_nothing_from_a_review(show):
    page = show(("deal", deal()))
    page.slide(0.8)
    page.click("#review")
    assert page.lit() == {"A1 implicit": "The June sale"}
    page.click("#review")
    assert (page.chosen(), page.lit()) == (("price", 2), {})


def test_a_selection_counts_words_and_characters_as_the_events_format_does(review):
    first = sentence(
        "😀/SYM/6/DEP An/DT/6/NMOD entry/NN/5/HMOD -/HYPH/3/HYPH level/NN/6/NMOD"
        " mill/NN/7/SBJ failed/VBD/0/ROOT"
    )
    first.forms[1] = "A\u2028n"
    first.word_numbers = [0, 1, 2, 2, 2, 3, 4]
    first.offsets = [(0, 1), (2, 5), (6, 11), (11, 12), (12, 17), (18, 22), (23, 29)]
    sentences = [
        resolved(first),
        resolved(sentence("The/DT/2/NMOD sale/NN/0/ROOT", "2 sale.01", index=1)),
    ]
    page = review(("doc", sentences))
    page.press("DOWN s UP RIGHT" + " SHIFT+RIGHT" * 4 + " ENTER ENTER")

    fill(sentences[1].instances[0], "A1", sentences[0], 1, 6, None)
    sentences[1].instances[0].fillers[0].phrase = first.phrase(5, 1, 6)
    [expected] = records_in(written(events, "doc", sentences))
    expected["arguments"][0]["origin"] = None  # A person chose it.
    assert page.save() == [expected | {"reviewed": True}]
    assert expected["arguments"][0]["span"] == [1, 4]


def test_a_selection_is_placed_in_the_sentence_by_code_points(review):
    member = sentence("😀/SYM/3/DEP Acme/NNP/3/NMOD sale/NN/0/ROOT", "3 sale.01")
    page = review(("doc", [resolved(member)]))
    page.press("s LEFT ENTER ENTER")
    [record] = page.save()
    assert (record["sentence"], record["arguments"][0]["in_sentence"]) == ("😀 Acme sale", [2, 6])


def test_the_work_is_kept_across_a_reload_and_a_new_visit(review):
    page = review()
    page.press("r s UP ENTER ENTER r")
    before = page.chosen(), statuses(page), page.counts(), page.save()
    page.reload()
    assert (page.chosen(), statuses(page), page.counts(), page.save()) == before
    page.run("sessionStorage.clear()")
    page.reload()
    page.click("#review")
    assert page.save() == before[-1]


def test_a_judgement_holds_for_the_same_text_with_other_fillers(review, show):
    page = review()
    page.press("ENTER")
    sold, closed, _ = sentences = deal()
    closed.instances[0].fillers.clear()
    fill(closed.instances[0], "A0", sold, 5, 6, 0.9)
    fill(closed.instances[0], "A2", sold, 0, 1, 0.9)
    page = show(("deal", sentences))
    assert phrases(page.save()[0]) == {"A0": "Acme", "A1": "its mill", "AM-TMP": "June"}


def test_work_that_was_kept_in_the_first_shape_still_opens(show):
    page = show(("deal", deal()))
    page.run(
        "localStorage.setItem(...arguments)",
        "impar:1:review:aed26b2b36c639a9:2:2:rise.01",
        '{"isRejected": false, "phrases": {"A1/0": [2, 1, 2], "A2/0": null}}',
    )
    page.reload()
    page.choose("rose")
    page.click("#review")
    assert page.lit() == {"A1 explicit": "price"}
    assert "left empty" in statuses(page)


def test_two_tabs_share_one_review(review, browser):
    page = review()
    first = browser.current_window_handle
    browser.switch_to.new_window("tab")
    browser.get(page.path.as_uri())
    page.run("document.getElementById('review').click()")
    page.press("n")
    browser.close()
    browser.switch_to.window(first)
    page.press("ENTER")
    page.wait_until(lambda: page.counts()[0] == "Whole page: 2 of 5 reviewed")


def test_a_full_storage_is_reported_and_the_work_can_still_be_saved(review):
    page = review()
    page.run(
        """for (let size = 1 << 22, key = 0; size; key += 1) {
          try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
        }"""
    )
    asks_before_leaving = "return !dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    page.press("ENTER")
    assert page.find("#unkept").is_displayed()
    assert page.run(asks_before_leaving)
    assert len(page.save()) == 1
    assert not page.run(asks_before_leaving)


def test_the_saved_file_is_gold_for_the_commands(show, run, tmp_path):
    story = RESOURCES / "examples/story.conll"
    options = ("--profile", "paper")
    page = show(html=run("resolve", story, *options, "--format", "html").stdout)
    page.choose("investment")
    page.click("#review")
    page.press("a a r ENTER")
    gold = tmp_path / "gold.jsonl"
    gold.write_text("".join(f"{json.dumps(record)}\n" for record in page.save()))
    result = json.loads(run("evaluate", story, *options, "--gold", gold, "--json").stdout)
    assert (result["instances"], result["recall"], round(result["precision"])) == (1, 100, 67)
