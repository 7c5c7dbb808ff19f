"""Layout and legibility."""

from itertools import pairwise

import pytest

from tests.writers.page.records import SALE, deal, deals, fill
from tests.writers.page.tab import LANDSCAPE, PHONE, SMALL


def crowded():
    """A deal whose "sale" has three more roles, all on the last word of a line."""
    sold, closed, _ = sentences = deal()
    for role in ("A2", "A3", "A4"):
        fill(closed.instances[0], role, sold, 5, 6, 0.5)
    return sentences


def test_nested_and_crossing_arguments_stay_apart_and_move_no_word(show):
    sold, closed, _ = sentences = deal()
    for role, start, end in [("A2", 0, 4), ("A3", 3, 6), ("A4", 2, 4)]:
        fill(closed.instances[0], role, sold, start, end, 0.5)
    page = show(("deal", sentences))
    before = [box["left"] for box in page.boxes("main .predicate")]
    page.choose("sale")
    assert page.lit() == SALE | {
        "A2 implicit": "Acme sold its mill",
        "A3 implicit": "mill to Birch",
        "A4 implicit": "its mill",
    }
    bottoms = page.each(
        "main mark", "e.textContent.includes('mill') && e.getBoundingClientRect().bottom"
    )
    assert len(set(filter(None, bottoms))) == 4
    labels = page.boxes("main .label")
    assert all(a["right"] <= b["left"] for a, b in pairwise(labels[:5]))
    assert [box["left"] for box in page.boxes("main .predicate")] == pytest.approx(before, abs=1)


def test_a_label_at_the_end_of_a_line_slides_in_to_keep_its_meaning(show):
    sold, closed, _ = sentences = deal()
    closed.instances[0].fillers.clear()
    fill(closed.instances[0], "A1", sold, 5, 6, 0.5)
    page = show(("deal", sentences), size=PHONE)
    width = round(page.boxes("main p:first-of-type span")[-1]["right"]) + 20
    page.resize((width, 600))
    page.choose("sale")
    assert page.each("main .label", "e.dataset.meaning")[0] == "thing sold"
    assert page.boxes("main .label")[0]["right"] <= width


@pytest.mark.parametrize("width", [240, 320, 390])
def test_crowded_labels_lose_whole_words_and_stay_over_their_phrases(show, width):
    page = show(("deal", crowded()), size=(width, 664))
    page.choose("sale")
    for shown, whole in page.each("main .label", "[e.dataset.meaning, e.dataset.whole]"):
        assert shown in ("", whole) or whole.startswith(shown.replace("…", " "))
    rows = page.each(
        "main .labels", "[e, e.closest('mark')].map((node) => node.getClientRects()[0].toJSON())"
    )
    for row, phrase in rows:
        assert 0 <= row["left"] < phrase["right"]
        assert phrase["left"] < row["right"] <= width
        assert abs(row["bottom"] - phrase["top"]) < 4


@pytest.mark.parametrize("size", [(320, 568), PHONE, SMALL, LANDSCAPE, (844, 390)])
def test_a_small_screen_shows_the_text_and_a_filler_side_by_side_or_stacked(show, size):
    sold, closed, _ = sentences = deal()
    fill(sold.instances[0], "A3", closed, 0, 3, 0.5)  # after three explicit roles
    page = show(("one", sentences), ("two", deal()), size=size)
    page.choose("sold")
    for _ in ("reading", "reviewing"):
        text, panel = page.boxes("main, aside")
        assert text["height"] > 200
        assert min(text["bottom"] - panel["top"], text["right"] - panel["left"]) < 0.5
        assert round(panel["bottom"]) <= size[1]
        assert page.is_in_view("main [aria-current]")
        assert page.is_in_view("#details .implicit .link", within="#scroller")
        assert all(page.each("html, header, main, aside", "e.scrollWidth <= e.clientWidth"))
        page.click("#review")


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE])
def test_controls_on_a_phone_are_large_enough_to_touch(show, size):
    page = show(("one", deal()), ("two", deal()), size=size)
    page.choose("sale")
    page.click("#show-filters")
    for _ in ("reading", "reviewing"):
        boxes = page.boxes("select, button:not(.link), #threshold, label:has(input)")
        sides = [min(box["width"], box["height"]) for box in boxes if box["width"]]
        assert len(sides) >= 8
        assert min(sides) >= 44
        page.click("#review")


@pytest.mark.parametrize("is_reviewing", [False, True])
def test_nothing_covers_what_has_the_focus(show, is_reviewing):
    page = show(("deal", crowded()), size=SMALL)
    page.choose("sale")
    if is_reviewing:
        page.click("#review")
    page.run("[...document.querySelectorAll('#details .link')].at(-1).focus()")
    is_on_top = """[2, e.offsetHeight - 2].every((down) => {
      const { left, top } = e.getBoundingClientRect();
      return e.contains(document.elementFromPoint(left + 8, top + down));
    })"""
    for _ in range(10):
        page.press("SHIFT+TAB")
        assert page.each("aside :focus", is_on_top) == [True]


def test_a_tap_on_a_narrow_screen_leaves_the_word_in_view(show):
    page = show(("long", deals(10)), size=(360, 1000))
    target = page.word("sale", 19)
    page.run("arguments[0].scrollIntoView({ block: 'end' })", target)
    target.click()
    assert page.is_in_view("main [aria-current]")


def luminance(colour):
    """WCAG 2's relative luminance of "rgb(r, g, b)"."""
    channels = [int(part) / 255 for part in colour[4:-1].split(",")]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def check_contrast(page, scheme):
    page.choose("sale")
    for keys in ("", "a r", "n RIGHT"):
        page.press(keys)
        pairs = page.each(
            "body, body :is(span, p, button, select, summary, del, kbd)",
            """{
              const ink = getComputedStyle(e).color;
              const ground = () => getComputedStyle(e).backgroundColor;
              while (!ground().startsWith("rgb(") && e.parentElement) e = e.parentElement;
              return [ink, ground()];
            }""",
        )
        assert (luminance(pairs[0][1]) < 0.5) == (scheme == "dark")
        for pair in pairs:
            darker, lighter = sorted(map(luminance, pair))
            assert (lighter + 0.05) / (darker + 0.05) >= 4.5, pair
        if not keys:
            page.click("#review")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast(show, scheme):
    page = show(("deal", crowded()))
    page.run("document.documentElement.style.colorScheme = arguments[0]", scheme)
    check_contrast(page, scheme)


# Only Chromium can be told to force its colours while it runs.
@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_forced_colours_have_enough_contrast(show, browser, scheme):
    features = {"forced-colors": "active", "prefers-color-scheme": scheme}
    settings = [{"name": name, "value": value} for name, value in features.items()]
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": settings})
    try:
        check_contrast(show(("deal", crowded())), scheme)
    finally:
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": []})
