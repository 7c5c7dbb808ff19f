"""The keyboard, the slider and the filters."""

from tests.writers.page.records import SALE, deal, deals, far_deals


def test_the_keyboard_alone_chooses_moves_and_clears(show):
    page = show(("deal", deal()))
    page.focus("#review")
    for key, expected in [
        ("TAB", []),
        ("ENTER", ["sold"]),
        ("RIGHT", ["sale"]),
        ("RIGHT", ["closed"]),
        ("ESCAPE", []),
        ("SPACE", ["closed"]),
        ("LEFT", ["sale"]),
    ]:
        page.press(key)
        assert page.marked("[aria-current]") == page.marked(":focus") * len(expected) == expected
    assert page.lit() == SALE
    page.press("TAB")
    assert page.each(":focus", "e.id") == ["previous"]


def test_the_slider_hides_what_is_less_confident(show):
    page = show(("deal", deal()))
    page.choose("sale")
    page.slide(0.6)
    assert (page.lit(), page.marked(".has-implicit")) == (SALE, ["sale"])
    page.press("RIGHT")
    assert page.lit().keys() == {"A0 implicit", "AM-TMP explicit"}
    assert "Hidden by the slider: A1 thing sold" in page.text("#details")
    assert page.counts() == ["Whole page: 5 predicates", "1 implicit argument"]


def test_an_argument_passes_the_slider_at_the_confidence_that_it_shows(show):
    sold, closed, _ = deal()
    closed.instances[0].fillers[1].confidence = 0.577
    page = show(("deal", [sold, closed]))
    page.choose("sale")
    page.click("summary", 1)
    page.slide(0.58)
    assert "confidence 0.58" in page.entries()[1]
    assert len(page.texts("details[open]")) == 1


def test_a_choice_outlasts_any_filter_that_hides_it(show):
    page = show(("deal", deal()))
    page.click("#only-implicit")
    page.choose("sale")
    page.slide(0.95)
    assert (page.chosen(), page.lit()) == (None, {})
    page.select("#lemma", "rise")
    page.slide(0.5)
    page.select("#lemma", "")
    assert (page.chosen(), page.lit()) == (("sale", 1), SALE)

    page.click("#only-implicit")
    page.choose("sold")
    page.click("#only-implicit")
    assert page.chosen() is None
    page.click("#only-implicit")
    assert page.chosen() == ("sold", 0)


def test_the_filters_narrow_the_marks_and_the_steps(show):
    page = show(("deals", deals(2)))
    page.click("#only-implicit")
    assert page.marked() == ["sale", "price"] * 2
    page.select("#lemma", "price")
    assert page.marked() == ["price"] * 2
    assert page.counts() == ["Whole page: 2 of 10 predicates", "2 implicit arguments"]
    for number in (2, 5, 2):
        assert page.text("#heading") == f"price happened 0.88 price.01 · sentence {number}"
        page.click("#next")
    page.select("#lemma", "sell")
    assert (page.marked(), page.lit(), page.find("#next").is_enabled()) == ([], {}, False)
    assert page.text("#whereabouts") == "No predicate passes the filters."


def test_a_filtered_word_is_plain_text_and_keeps_its_place(show):
    page = show(("deal", deal()))
    before = page.boxes("main span")
    page.select("#lemma", "price")
    page.choose("sold")
    assert page.chosen() == ("price", 2)
    page.press("ESCAPE")
    assert page.boxes("main span") == before


def test_a_choice_in_a_long_document_touches_only_its_own_sentences(show):
    page = show(("long", far_deals(100)))
    page.scroll_to(299)
    page.choose("rose", 299)
    page.run(
        """window.touched = new Set();
        const note = ({ target }) => touched.add(target.closest("p")?.dataset.sentence);
        new MutationObserver((changes) => changes.forEach(note)).observe(
          document.querySelector("main"), { subtree: true, childList: true });"""
    )
    page.press("LEFT")
    assert set(page.run("return [...touched].filter(Boolean)")) == {"0", "298", "299"}
