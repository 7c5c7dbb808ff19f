"""The page as a reader meets it, in headless Chromium."""

from itertools import pairwise

import pytest

from impar.document import Predicate
from tests.page.records import deal, fill, resolved
from tests.sentences import sentence

SALE = {"A0 implicit": "Acme", "A1 implicit": "its mill", "AM-TMP explicit": "June"}


def word(page, text):
    return page.locator("main").get_by_role("button", name=text, exact=True)


def marked(page, selector=".predicate"):
    return page.locator(f"main {selector}").all_text_contents()


def chosen(page):
    return marked(page, "[aria-current]")


def lit(page):
    """The highlighted text of each role, told apart by the style of its underline."""
    pieces = page.locator("main mark").evaluate_all(
        "ms => ms.map(m => [m.dataset.role, getComputedStyle(m).borderBottomStyle, m.textContent])"
    )
    texts = {}
    for role, line, text in pieces:
        key = f"{role} {({'dashed': 'implicit', 'solid': 'explicit'})[line]}"
        texts[key] = texts.get(key, "") + text
    return texts


def entries(page):
    return [" ".join(text.split()) for text in page.locator("#details li").all_inner_texts()]


def boxes(page, selector):
    return page.locator(selector).evaluate_all("all => all.map(e => e.getBoundingClientRect())")


def test_the_text_reads_naturally_with_its_predicates_marked(show):
    page = show(("deal", deal()))
    assert marked(page, "p")[0] == "Acme sold its mill to Birch."
    assert marked(page) == ["sold", "sale", "closed", "price", "rose"]
    assert marked(page, ".has-implicit") == ["sale", "price"]
    assert page.inner_text("#counts") == "5 predicates, 3 implicit arguments"
    assert page.title() == "deal · Implicit arguments"


def test_a_click_lights_the_arguments_of_that_predicate_alone(show):
    page = show(("deal", deal()))
    word(page, "sale").click()
    assert lit(page) == SALE
    word(page, "sold").click()
    assert lit(page) == {
        "A0 explicit": "Acme",
        "A1 explicit": "its mill",
        "A2 explicit": "to Birch",
    }


def test_the_panel_gives_meaning_confidence_and_reason(show):
    page = show(("deal", deal()))
    word(page, "sale").click()
    seller, goods, time = entries(page)
    assert seller.startswith("A0 seller implicit Acme 1 sentence earlier confidence 0.90 It was ex")
    assert goods.endswith("nearby text. In its favour: subject; named")
    assert time == "AM-TMP time explicit June"
    assert "Not filled: A2 buyer · A3 price paid" in page.inner_text("#details")
    page.locator("summary").nth(1).click()
    assert entries(page)[1].endswith(
        "subject +1.5 named +0.25 far away \N{MINUS SIGN}0.5 score 1.25"
    )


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
    assert "Below the confidence set: A1 thing sold" in page.inner_text("#details")
    assert page.inner_text("#counts") == "5 predicates, 1 implicit argument"


def test_the_filters_narrow_the_marks_and_the_steps(show):
    page = show(("deals", deal() + deal(3)))
    page.check("#only-implicit")
    assert marked(page) == ["sale", "price"] * 2
    page.select_option("#lemma", "price")
    assert marked(page) == ["price"] * 2
    for number in (2, 5, 2):
        assert page.inner_text("#details h2") == f"price price.01 · sentence {number}"
        page.click("#next")
    page.select_option("#lemma", "sell")
    assert (marked(page), lit(page), page.is_disabled("#next")) == ([], {}, True)


def test_a_profile_without_confidences_shows_none(show):
    sold, closed, _ = deal()
    sale = closed.instances[0]
    sale.fillers.clear()
    fill(sale, "A0", sold, 0, 1, None, "explicit default", factors=())
    page = show(("deal", [sold, closed]))
    word(page, "sale").click()
    assert page.is_hidden("#threshold")
    assert entries(page)[0] == (
        "A0 seller implicit Acme 1 sentence earlier"
        " It was explicit in this role at an earlier mention of the predicate."
    )


def test_nested_and_crossing_arguments_stay_apart_and_move_no_word(show):
    sold, closed, _ = sentences = deal()
    for role, start, end in [("A2", 0, 4), ("A3", 3, 6), ("A4", 2, 4)]:
        fill(closed.instances[0], role, sold, start, end, 0.5)
    page = show(("deal", sentences))
    before = [box["left"] for box in boxes(page, "main .predicate")]
    word(page, "sale").click()
    assert lit(page) == SALE | {
        "A2 implicit": "Acme sold its mill",
        "A3 implicit": "mill to Birch",
        "A4 implicit": "its mill",
    }
    assert len({box["bottom"] for box in boxes(page, "main mark:has(:text-is('mill'))")}) == 4
    labels = boxes(page, "main .label")
    assert all(a["right"] <= b["left"] for a, b in pairwise(labels[:5]))
    assert [box["left"] for box in boxes(page, "main .predicate")] == pytest.approx(before, abs=1)


def test_roles_outside_the_frames_are_still_described(show):
    member = sentence("It/PRP/2/SBJ zorped/VBD/0/ROOT here/RB/2/LOC", "2 zorp.01 A0:1 R-AM-LOC:3")
    page = show(("doc", [resolved(member)]))
    word(page, "zorped").click()
    assert entries(page) == ["A0 explicit It", "R-AM-LOC place (referred to) explicit here"]


def test_arguments_stay_within_their_own_document(show):
    page = show(("first", deal()), ("empty", []), ("last", deal()))
    page.select_option("#documents", "last")
    word(page, "sale").last.click()
    articles = page.locator("article").all()
    assert [article.locator("mark").count() for article in articles] == [0, 0, 3]


def test_markup_in_the_input_stays_text(show):
    text = '</script><!--<b class="x">\'&amp;$style'
    member = sentence("a/NN/2/SBJ b/VBD/0/ROOT")
    member.forms = member.lemmas = [text, text]
    member.predicates = [Predicate(1, text, [(text, 0)])]
    page = show((text, [resolved(member)]))
    word(page, text).click()
    assert page.locator("b").count() == 0
    assert marked(page, "h2") + marked(page, "p") == [text, f"{text} {text}"]
    assert page.inner_text("#details h2") == f"{text} {text} · sentence 0"
    assert entries(page) == [f"{text} explicit {text}"]


def test_a_choice_in_a_long_document_touches_only_its_own_sentences(show):
    sentences = [member for start in range(0, 1002, 3) for member in deal(start)]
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
    assert 0 < boxes(page, "main mark")[0]["top"] < page.viewport_size["height"]


def test_a_narrow_screen_shows_text_and_panel_without_overlap(show):
    page = show(("deal", deal()))
    word(page, "sale").click()
    page.set_viewport_size({"width": 320, "height": 600})
    word(page, "sold").click()
    text, panel = boxes(page, "main, aside")
    assert text["bottom"] - text["top"] > 200
    assert text["bottom"] <= panel["top"] < panel["bottom"] <= 600
    assert page.evaluate(
        "[...document.querySelectorAll('html, main, aside')].every(e => e.scrollWidth <= 320)"
    )


def luminance(colour):
    """WCAG 2's relative luminance of "rgb(r, g, b)"."""
    channels = [int(part) / 255 for part in colour[4:-1].split(",")]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast(show, scheme):
    sold, closed, _ = sentences = deal()
    for role in ("A2", "A3", "A4"):
        fill(closed.instances[0], role, sold, 5, 6, 0.5)
    page = show(("deal", sentences))
    page.emulate_media(color_scheme=scheme)
    word(page, "sale").click()
    pairs = page.locator("body, body :is(span, p, button, select, summary)").evaluate_all(
        """all => all.map((node) => {
          const ink = getComputedStyle(node).color;
          const ground = () => getComputedStyle(node).backgroundColor;
          while (!ground().startsWith("rgb(")) node = node.parentElement;
          return [ink, ground()];
        })"""
    )
    assert (luminance(pairs[0][1]) < 0.5) == (scheme == "dark")
    for pair in pairs:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
