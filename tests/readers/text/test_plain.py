import textwrap

import pytest

from tests.readers.text.saved import FIRST, HEADLINE, PLAIN, SECOND, STORY, segments, texts


@pytest.mark.parametrize("text", PLAIN.values(), ids=PLAIN)
def test_the_story_is_read_however_it_was_saved(text):
    assert texts(text) in ([STORY], [FIRST, SECOND])
    for segment in segments(text):
        places = zip(segment.text, segment.starts, segment.ends, strict=True)
        assert all(text[start:end] == each for each, start, end in places if each.isalnum())


@pytest.mark.parametrize("gap", ["\n", "\r\n", "\n\n", "\u2028", "\n-----\n"])
@pytest.mark.parametrize("width", [45, 60, 100])
@pytest.mark.parametrize(
    "headline", [HEADLINE, HEADLINE.upper(), "Harbor Foods sells pizza unit to Nordvik", "Deals"]
)
def test_a_headline_stands_apart(headline, width, gap):
    assert texts(headline + gap + textwrap.fill(STORY, width)) == [headline, STORY]


def test_a_headline_stands_apart_from_double_spaced_text():
    text = "\n\n".join([HEADLINE, *textwrap.wrap(STORY, 40)])
    assert texts(text) == [HEADLINE, STORY]


def test_a_headline_stands_apart_from_a_short_heading():
    assert texts(f"From our archive\nHistory[edit]\n{STORY}") == [
        "From our archive",
        "History",
        STORY,
    ]


@pytest.mark.parametrize("width", range(20, 90, 3))
def test_wrapping_makes_no_headline(width):
    assert texts(textwrap.fill(f"{STORY} {STORY}", width)) == [f"{STORY} {STORY}"]


@pytest.mark.parametrize(
    "parts",
    [
        ["Dear Dana,", "thanks for the figures, which came just in time for the board."],
        ["Sign in", STORY],
        ["we sold the pizza business today", "nobody here saw that coming at all"],
        ["Revenue rose in every region", "Costs fell for a third year"],
    ],
)
def test_short_paragraphs_are_not_taken_for_double_spacing(parts):
    assert texts("\n\n".join(parts)) == parts


def test_paragraphs_without_capitals_or_last_stops_stand_apart():
    parts = [
        "hola Fenna, sorry for the delay. phone was dead all morning",
        "the airline cancelled the flight. we took the night bus to Uyuni",
        "please refund the tickets before Friday",
    ]
    assert texts("\n\n".join(parts)) == parts


def test_the_parts_of_an_email_stand_apart():
    header = ["From: Dana Reyes", "To: Lee Park", "Subject: Re: The sale"]
    text = "\n".join([*header, "", "Good news", f"> {FIRST}", ">> Any word", "Thanks"])
    assert texts(text) == [
        *header[:2],
        "Subject: Re:",
        "The sale",
        "Good news",
        FIRST,
        "Any word",
        "Thanks",
    ]


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("invest-\nments", "investments"),
        ("invest-\nor", "investor"),
        ("INVEST-\nMENT", "INVESTMENT"),
        ("how\u2010\never", "however"),
        ("well-\nknown", "well-known"),
        ("state-of-\nthe-art", "state-of-the-art"),
        ("Anglo-\nFrench", "Anglo-French"),
        ("Scot-\nland", "Scotland"),
        ("non-\navian", "non-avian"),
        ("Nordvik-\nowned", "Nordvik-owned"),
        ("Covid-\nrelated", "Covid-related"),
        ("iPhone-\nmaker", "iPhone-maker"),
        ("10-\nyear", "10-year"),
        ("pre-\nand post-war", "pre- and post-war"),
        ("the deal- it failed", "the deal- it failed"),
        ("the deal -\nit failed", "the deal - it failed"),
    ],
)
def test_a_hyphen_stays_only_where_the_word_has_one(broken, whole):
    assert texts(broken) == [whole]


@pytest.mark.parametrize(
    "text",
    [
        "[T]he firm sell[s] it [sic] in [2019] to [the buyer].",
        "The loop copies array[1] to array[2]. Option [1] beat option [2].",
        "The model uses [10, 20] as bounds, and reads ARGV[1] into grid[1][i].",
        "We tried [1], [2] and [3]. [2] is cheaper. Select Option [2].",
        ">50% of the 3 km² and 10⁶ tonnes, if a > b.",
        "See Figure.3 or Fig.2 and No.1 for sell.01, or 2**3 and 4**5, at 3.5 a share.",
    ],
)
def test_what_only_looks_like_a_mark_stays(text):
    assert texts(text) == [text]


@pytest.mark.parametrize(
    "marked",
    ["Nordvik[1] sold it.", "Harbor Foods[1] sold it.", "In May,[1] it sold.", '"It sold."[1]'],
)
def test_a_footnote_follows_a_stop_a_comma_or_a_name(marked):
    assert texts(marked) == [marked.replace("[1]", "")]


@pytest.mark.parametrize("mark", ["-", "*", "+", "\u2013", "1.", "2)", "- [ ]"])
@pytest.mark.parametrize("heading", ["Todo:", "Things to do this week"])
def test_list_items_need_no_capital(heading, mark):
    items = ["sell the ferry", "buy a dock", "3 loans to repay"]
    text = "\n".join([heading, *(f"{mark} {item}" for item in items)])
    assert texts(text) == [heading, *(part for item in items for part in (mark, item))]


def test_a_dash_that_wrapping_moved_starts_no_item():
    text = "The board sold the ferry to a museum\n- or so it said - in May."
    assert texts(text) == [text.replace("\n", " ")]


def test_an_endless_paragraph_is_passed_on_in_parts():
    text = "An invest-\nment grew,[1]\n" * 2000 + "It rained. " * 5000
    found = segments(text)
    assert max(len(segment.text) for segment in found) < 35_000
    assert " ".join(texts(text)).split() == text.replace("-\n", "").replace("[1]", "").split()
