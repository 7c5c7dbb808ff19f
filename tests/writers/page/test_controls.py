"""The keyboard, the slider and the filters, in headless Chromium."""

from tests.writers.page.looking import boxes, chosen, counts, entries, is_in_view, lit, marked, word
from tests.writers.page.records import SALE, deal, deals, fill


def test_the_keyboard_alone_chooses_moves_and_clears(show):
    page = show(("deal", deal()))
    page.focus("#threshold")
    for key, expected in [
        ("Tab", []),
        ("Enter", ["sold"]),
        ("ArrowRight", ["sale"]),
        ("ArrowRight", ["closed"]),
        ("Escape", []),
        ("Space", ["closed"]),
        ("ArrowLeft", ["sale"]),
    ]:
        page.keyboard.press(key)
        assert chosen(page) == marked(page, ":focus") * len(expected) == expected
    assert lit(page) == SALE
    page.keyboard.press("Tab")
    assert page.locator("aside :focus").count() == 1


def test_the_slider_hides_what_is_less_confident(show):
    page = show(("deal", deal()))
    word(page, "sale").click()
    page.fill("#threshold", "0.6")
    assert (lit(page), marked(page, ".has-implicit")) == (SALE, ["sale"])
    page.keyboard.press("ArrowRight")
    assert lit(page).keys() == {"A0 implicit", "AM-TMP explicit"}
    assert "Hidden by the slider: A1 thing sold" in page.inner_text("#details")
    assert counts(page) == ["5 predicates", "1 implicit argument"]


def test_the_filters_narrow_the_marks_and_the_steps(show):
    page = show(("deals", deals(2)))
    page.check("#only-implicit")
    assert marked(page) == ["sale", "price"] * 2
    page.select_option("#lemma", "price")
    assert marked(page) == ["price"] * 2
    for number in (2, 5, 2):
        assert page.inner_text("#details h2") == f"price price.01 · sentence {number}"
        page.click("#next")
    page.select_option("#lemma", "sell")
    assert (marked(page), lit(page), page.is_disabled("#next")) == ([], {}, True)


def test_a_choice_in_a_long_document_touches_only_its_own_sentences(show):
    sentences = deals(334)
    fill(sentences[-1].instances[0], "A0", sentences[0], 0, 1, 0.5)
    page = show(("long", sentences))
    page.locator("main .predicate").last.click()
    page.evaluate(
        """() => {
          window.touched = new Set();
          const note = ({ target }) => touched.add(target.closest("p")?.dataset.sentence);
          new MutationObserver((changes) => changes.forEach(note)).observe(
            document.querySelector("main"), { subtree: true, childList: true, attributes: true });
        }"""
    )
    page.keyboard.press("ArrowLeft")
    assert set(page.evaluate("[...touched].filter(Boolean)")) == {"0", "1000", "1001"}
    page.locator("#details").get_by_role("button", name="Acme").click()
    assert is_in_view(page, "main mark")


def test_a_filtered_word_is_plain_text_and_keeps_its_place(show):
    page = show(("deal", deal()))
    before = boxes(page, "main span")
    page.select_option("#lemma", "price")
    page.locator("main").get_by_text("sold").click()
    assert chosen(page) == ["price"]
    page.keyboard.press("Escape")
    assert boxes(page, "main span") == before


def test_an_argument_passes_the_slider_at_the_confidence_that_it_shows(show):
    sold, closed, _ = deal()
    closed.instances[0].fillers[1].confidence = 0.577
    page = show(("deal", [sold, closed]))
    word(page, "sale").click()
    page.locator("summary").nth(1).click()
    page.fill("#threshold", "0.57")
    assert "confidence 0.57" in entries(page)[1]
    assert page.locator("details[open]").count() == 1


def test_a_step_brings_nearby_arguments_into_view(show):
    page = show(("long", deals(30)))
    page.select_option("#lemma", "sale")
    page.locator("main .predicate").last.click()
    for _ in range(12):
        page.keyboard.press("ArrowLeft")
        assert is_in_view(page, "main mark")
        assert is_in_view(page, "[aria-current]")


def test_the_menu_and_the_keyboard_follow_the_document_in_view(show):
    page = show(*[(name, deals(10)) for name in ("first", "second", "third")])
    page.select_option("#documents", "second")
    assert is_in_view(page, "article:nth-of-type(2) h2")
    page.focus("#threshold")
    page.keyboard.press("Tab")
    assert page.locator("article:nth-of-type(2) [data-sentence='0'] :focus").count() == 1
    page.keyboard.press("ArrowLeft")
    assert page.input_value("#documents") == "first"
    page.keyboard.press("End")
    page.wait_for_selector("#documents option:checked:text-is('third')", state="attached")
