"""Layout and legibility, in headless Chromium."""

from itertools import pairwise

import pytest

from tests.writers.page.looking import boxes, is_in_view, lit, word
from tests.writers.page.records import SALE, deal, deals, fill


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


def test_labels_at_the_end_of_a_line_stay_inside_the_margin(show):
    sold, closed, _ = sentences = deal()
    for role in ("A2", "A3", "A4"):
        fill(closed.instances[0], role, sold, 5, 6, 0.5)
    page = show(("deal", sentences))
    page.set_viewport_size({"width": 700, "height": 600})
    width = round(boxes(page, "main p:first-of-type span")[-1]["right"]) + 20
    page.set_viewport_size({"width": width, "height": 600})
    word(page, "sale").click()
    assert max(box["right"] for box in boxes(page, "main .label")) <= width


def luminance(colour):
    """WCAG 2's relative luminance of "rgb(r, g, b)"."""
    channels = [int(part) / 255 for part in colour[4:-1].split(",")]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("forced_colors", ["none", "active"])
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_has_enough_contrast(show, scheme, forced_colors):
    sold, closed, _ = sentences = deal()
    for role in ("A2", "A3", "A4"):
        fill(closed.instances[0], role, sold, 5, 6, 0.5)
    page = show(("deal", sentences))
    page.emulate_media(color_scheme=scheme, forced_colors=forced_colors)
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


def test_a_tap_on_a_narrow_screen_leaves_the_word_in_view(show):
    page = show(("long", deals(10)))
    page.set_viewport_size({"width": 360, "height": 1000})
    page.select_option("#lemma", "sale")
    page.keyboard.press("Escape")
    target = word(page, "sale").nth(6)
    target.evaluate("word => word.scrollIntoView({ block: 'end' })")
    target.click()
    assert is_in_view(page, "[aria-current]")
