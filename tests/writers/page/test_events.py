"""Statuses, the mentions of one event, and predicates that are no events."""

from typing import get_args

from impar.choices import Status
from tests.writers.page.records import assembled, deal, deals


def changed(sentences, words, **fields):
    """The records of these sentences, with new fields for the events of some words."""
    records = list(assembled("deal", sentences))
    for event in (event for each in records for event in each.events):
        if event.predicate.text in words:
            for name, value in fields.items():
                setattr(event, name, value)
    return records


def test_each_status_is_shown_and_explained(show):
    records = changed(deals(2), ())
    events = [event for each in records for event in each.events]
    statuses = [*get_args(Status), None]  # The seventh predicate has implicit arguments.
    for event, status in zip(events, statuses, strict=False):
        event.status = status
    page, seen = show(("deal", records)), {}
    for _ in statuses:
        page.press("RIGHT")
        seen[page.text(".status")] = page.each(".status", "e.title")[0]
    assert list(seen) == [f"{status or 'no event'} 0.88" for status in statuses]
    assert seen["negated 0.88"] == "The text says that it is not so."
    assert not any("undefined" in title for title in seen.values())


def test_the_mentions_of_an_event_are_marked_and_stepped_through(show):
    records = changed(deals(2), ("sold", "sale"), instance=0)
    page = show(("deal", records), ("other", records))
    page.choose("sale")
    assert page.text("#mention") == "Mention 2 of 4 of this event"
    assert page.marked(".same-event") == ["sold", "sold", "sale"]
    page.select("#lemma", "sale")  # A step goes past a filter.
    page.focus("main")
    page.press("m")
    assert page.chosen() == ("sold", 3)
    page.press("SHIFT+m")
    page.click("#previous-mention")
    page.click("#previous-mention")
    assert (page.chosen(), page.text("#mention")) == (("sale", 4), "Mention 4 of 4 of this event")
    page.choose("closed")
    assert (page.find("#mentions").is_displayed(), page.marked(".same-event")) == (False, [])


def test_a_reader_sees_what_is_no_event_only_for_a_filler_or_on_request(show):
    records = changed(deal(), ("price", "rose"), status=None, instance=None)
    page = show(("deal", records))
    assert page.marked() == ["sold", "sale", "closed", "price"]
    page.choose("price")
    assert not page.find("#mentions").is_displayed()
    page.select("#lemma", "rise")
    assert page.marked() == ["rose"]
    page.select("#lemma", "")
    page.click("#review")
    assert page.marked()[-1] == "rose"
    page.run("sessionStorage.clear()")
    records[2].is_asked_for = True
    assert show(("asked", records)).marked()[-1] == "rose"


def test_a_word_that_is_no_predicate_is_saved_as_no_event(review):
    page = review()
    page.press("n")
    [record] = page.save()
    assert (record["rejected"], record["status"], record["instance"]) == (True, None, None)
