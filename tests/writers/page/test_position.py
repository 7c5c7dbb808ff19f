"""The reader's place in a long page, and what may and may not move it."""

import pytest

from tests.sentences import sentence
from tests.writers.page.records import deal, deals, far_deals, resolved
from tests.writers.page.tab import DESKTOP, PHONE


def about(position):
    """Browsers scroll by whole pixels, and sentences are not a whole number of them high."""
    return [position[0], pytest.approx(position[1], abs=1)]


def documents():
    """Two long ones, of which only the first has "grew", and two that fit on one screen."""
    grew = resolved(sentence("It/PRP/2/SBJ grew=grow/VBD/0/ROOT", "2 grow.01 A1:1", index=60))
    return ("one", [*deals(20), grew]), ("two", deals(20)), ("three", deal()), ("four", deal())


def test_a_lemma_is_chosen_in_view_and_the_text_stays(show):
    page = show(*documents())
    page.scroll_to(30, document=1)
    before = about(page.position())
    page.select("#lemma", "price")
    assert (page.chosen(), page.position()) == (("price", 32), before)
    page.select("#lemma", "grow")
    assert (page.chosen(), page.position(), page.value("#documents")) == (None, before, "two")
    assert page.text("#whereabouts") == "None in view: 1 above, 0 below."
    page.click("#previous")
    assert (page.chosen(), page.value("#documents")) == (("grew", 60), "one")


@pytest.mark.parametrize(
    ("start", "keys"),
    [("#review", "TAB"), ("#previous", "SHIFT+TAB"), ("main", "TAB"), ("[aria-current]", "TAB")],
)
def test_tab_after_scrolling_stays_in_view(show, start, keys):
    page = show(("long", deals(40)))
    page.choose("sale")
    page.focus(start)
    page.scroll_to(60)
    before = about(page.position())
    page.press(keys)
    assert page.is_in_view("main :focus")
    assert page.position() == before


def test_an_arrow_after_scrolling_starts_from_the_view(show):
    page = show(("long", deals(40)))
    page.choose("sale")
    page.scroll_to(60)
    first, _ = page.position()
    page.press("RIGHT")
    assert page.chosen()[1] in (first, first + 1)  # the very first may be cut by the edge


def test_a_step_brings_nearby_arguments_into_view(show):
    page = show(("long", deals(30)))
    page.select("#lemma", "sale")
    page.focus("main")
    for _ in range(6):
        page.press("LEFT")
        assert page.is_in_view("main mark")
        assert page.is_in_view("main [aria-current]")


@pytest.mark.parametrize("way", ["reload", "back"])
def test_the_position_the_choice_and_the_filters_come_back(show, way):
    page = show(*documents())
    page.scroll_to(30, document=1)
    page.click("#only-implicit")
    page.slide(0.25)
    page.select("#lemma", "sale")
    page.choose("sale", 34, document=1)
    page.run("document.querySelector('main').scrollBy(0, 37)")

    def state():
        controls = page.each("header :is(select, input)", "[e.value, e.checked]")
        return page.chosen(), page.lit(), page.counts(), controls

    before = about(page.position()), state()
    if way == "reload":
        page.reload()
    else:
        page.browser.get("about:blank")
        page.browser.back()
    assert (page.position(), state()) == before


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_links_lead_to_a_far_filler_and_back(show, size):
    page = show(("long", far_deals(100)), size=size)
    page.scroll_to(299)
    page.choose("price", 299)
    assert set(page.each("aside .link", "getComputedStyle(e).textDecorationLine")) == {"underline"}
    before = about(page.position())
    page.click("#details .link")
    assert page.is_in_view("main mark")
    page.browser.back()
    assert page.position() == before

    page.click("#details .link")
    page.press("PAGE_DOWN")
    assert page.position()[0] > 1
    page.click("#heading .link")
    page.settle()
    assert page.is_in_view("main [aria-current]")
    assert page.each(":focus", "e.tagName") == ["MAIN"]


def test_the_page_keys_scroll_the_text_wherever_the_focus_is(show):
    page = show(("long", deals(40)))
    page.choose("sale")
    for control in ("#next", "summary", "#only-implicit", "#threshold", "#lemma"):
        before = page.position()
        page.focus(control)
        page.press("PAGE_DOWN")
        assert page.position() > before, control
    assert (page.value("#threshold"), page.value("#lemma")) == ("0", "")


def test_the_menu_names_the_document_in_view(show):
    page = show(*documents())
    for number, name in [(3, "three"), (2, "two"), (4, "four"), (1, "one")]:
        page.select("#documents", name)
        page.settle()
        assert page.is_in_view(f"article:nth-of-type({number}) h2")
        assert page.value("#documents") == name
    page.focus("main")
    page.press("END")
    page.wait_until(lambda: page.value("#documents") == "four")
    page.scroll_to(59, document=1)
    assert page.value("#documents") == "two"
    page.choose("sale", document=2)
    assert page.value("#documents") == "three"
