"""What the page says, in headless Chromium."""

import subprocess
import sys
from typing import get_args

from impar.records import Origin, Predicate
from impar.resources import RESOURCES
from tests.sentences import sentence
from tests.writers.page.looking import counts, entries, lit, marked, word
from tests.writers.page.records import SALE, deal, fill, page_of, resolved


def test_the_text_reads_naturally_with_its_predicates_marked(show):
    page = show(("deal", deal()))
    assert marked(page, "p")[0] == "Acme sold its mill to Birch."
    assert marked(page) == ["sold", "sale", "closed", "price", "rose"]
    assert marked(page, ".has-implicit") == ["sale", "price"]
    assert counts(page) == ["5 predicates", "3 implicit arguments"]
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
    assert seller.startswith("A0 seller implicit Acme 1 sentence earlier confidence 0.90 Explicit ")
    assert goods.endswith("nearby. In its favour: subject; kind of thing")
    assert time == "AM-TMP time explicit June"
    assert "Not filled: A2 buyer · A3 price paid" in page.inner_text("#details")
    page.locator("summary").nth(1).click()
    assert entries(page)[1].endswith(
        "subject +1.50 kind of thing +0.25 far away \N{MINUS SIGN}0.50 score 1.25"
    )


def test_a_profile_without_confidences_shows_none(show):
    sold, closed, _ = deal()
    sale = closed.instances[0]
    sale.fillers.clear()
    fill(sale, "A0", sold, 0, 1, None, "explicit default", factors=())
    page = show(("deal", [sold, closed]))
    word(page, "sale").click()
    assert page.is_disabled("#threshold")
    assert page.inner_text("#threshold-value") == "none estimated"
    assert (
        entries(page)[0]
        == "A0 seller implicit Acme 1 sentence earlier Explicit in this role at an earlier mention."
    )


def test_roles_outside_the_frames_are_still_described(show):
    member = sentence("It/PRP/2/SBJ zorped/VBD/0/ROOT here/RB/2/LOC", "2 zorp.01 A0:1 R-AM-LOC:3")
    page = show(("doc", [resolved(member)]))
    word(page, "zorped").click()
    assert entries(page) == ["A0 explicit It", "R-AM-LOC place (referred to) explicit here"]
    assert "No frame file knows this roleset" in page.inner_text("#details")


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


def test_every_origin_has_a_reason_of_its_own(show):
    sold, closed, _ = deal()
    sale = closed.instances[0]
    sale.fillers.clear()
    for number, origin in enumerate(get_args(Origin)):
        fill(sale, f"A{number}", sold, 0, 1, 0.5, origin)
    page = show(("deal", [sold, closed]))
    word(page, "sale").click()
    reasons = set(page.locator(".reason").all_inner_texts())
    assert len(reasons - {"undefined"}) == len(get_args(Origin))


def test_an_argument_may_follow_its_predicate_and_sentences_may_be_missing(show):
    sold, _, rose = deal()
    rose.instances[0].fillers.clear()
    fill(sold.instances[0], "A3", rose, 0, 2, 0.5)
    page = show(("deal", [sold, rose]))
    word(page, "sold").click()
    assert lit(page)["A3 implicit"] == "The price"
    assert "2 sentences later" in entries(page)[3]


def test_a_page_without_documents_opens(show):
    page = show()
    page.keyboard.press("ArrowRight")
    assert counts(page) == ["0 predicates", "0 implicit arguments"]


def test_the_text_is_there_without_javascript(browser):
    with browser.new_page(java_script_enabled=False) as page:
        page.set_content(page_of(("deal", deal())))
        assert page.inner_text("main p") == "Acme sold its mill to Birch."
        assert page.is_hidden("#controls")


def test_the_command_writes_a_working_page(show, tmp_path):
    path = tmp_path / "story.html"
    story = str(RESOURCES / "examples/story.conll")
    arguments = ["resolve", story, "--profile", "paper", "--format", "html", "-o", str(path)]
    subprocess.run([sys.executable, "-m", "impar", *arguments], check=True)
    page = show(html=path.read_text(encoding="utf-8"))
    word(page, "investment").click()
    assert lit(page) == {
        "A0 implicit": "Nordvik",
        "A1 implicit": "$20 million",
        "A2 implicit": "the factory",
    }
