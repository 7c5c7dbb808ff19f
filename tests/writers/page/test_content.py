"""What the page says."""

import re
from html import escape
from typing import get_args

from impar.documents import InputRoles, Predicate
from impar.records import Origin
from impar.resources import RESOURCES
from impar.writers import text as text_writer
from tests.sentences import sentence, with_parse
from tests.writers.page.records import (
    SALE,
    assembled,
    deal,
    far_deals,
    fill,
    page_of,
    resolved,
    written,
)


def test_the_text_reads_naturally_with_its_predicates_marked(show):
    page = show(("deal", deal()))
    assert page.marked("p")[0] == "Acme sold its mill to Birch."
    assert page.marked() == ["sold", "sale", "closed", "price", "rose"]
    assert page.marked(".has-implicit") == ["sale", "price"]
    assert page.counts() == ["Whole page: 5 predicates", "3 implicit arguments"]
    assert page.browser.title == "deal · Implicit arguments"


def test_a_click_lights_the_arguments_of_that_predicate_alone(show):
    page = show(("deal", deal()))
    page.choose("sale")
    assert page.lit() == SALE
    page.choose("sold")
    assert page.lit() == {"A0 explicit": "Acme", "A1 explicit": "its mill", "A2 explicit": "Birch"}


def test_the_panel_gives_meaning_confidence_and_reason(show):
    page = show(("deal", deal()))
    page.choose("sale")
    seller, goods, time = page.entries()
    assert seller.startswith("A0 seller implicit Acme 1 sentence earlier confidence 0.90 Explicit ")
    assert goods.endswith("score. In its favour: subject; kind of thing")
    assert time == "AM-TMP time explicit June"
    assert "Not filled: A2 buyer · A3 price paid" in page.text("#details")
    page.click("summary", 1)
    assert page.entries()[1].endswith(
        "subject +1.50 kind of thing +0.25 far away \N{MINUS SIGN}0.50 score 1.25"
    )


def test_confidences_are_those_of_the_text_format(show):
    sold, closed, _ = deal()
    sale = closed.instances[0]
    sale.fillers.clear()
    # Past the half, on it (where Python and JavaScript differ), and where rounding twice goes up.
    for number, confidence in enumerate([0.336, 0.125, 0.33496, 0.999]):
        fill(sale, f"A{number}", sold, 0, 1, confidence)
    page = show(("deal", [sold, closed]))
    page.choose("sale")
    figure = re.compile(r"confidence ([\d.]+)")
    implied = re.compile(r"\[.*confidence ([\d.]+)")
    expected = implied.findall(written(text_writer, "deal", [sold, closed]))
    assert figure.findall(page.text("#details")) == expected == ["0.34", "0.12", "0.33", "1.00"]


def test_a_profile_without_confidences_shows_none(show):
    sold, closed, _ = deal()
    sale = closed.instances[0]
    sale.fillers.clear()
    fill(sale, "A0", sold, 0, 1, None, "explicit default", factors=())
    page = show(("deal", [sold, closed]))
    page.choose("sale")
    assert not page.find("#threshold").is_enabled()
    assert page.text("#threshold-value") == "none estimated"
    assert (
        page.entries()[0]
        == "A0 seller implicit Acme 1 sentence earlier Explicit in this role at an earlier mention."
    )


def test_roles_outside_the_frames_are_still_described(show):
    member = sentence("It/PRP/2/SBJ zorped/VBD/0/ROOT here/RB/2/LOC", "2 zorp.01 A0:1 AM-LOC:3")
    page = show(("doc", [resolved(member)]))
    page.choose("zorped")
    assert page.entries() == ["A0 explicit It", "AM-LOC place explicit here"]
    assert "No frame file knows this roleset" in page.text("#details")


def test_a_modifier_keeps_its_preposition_and_a_pronoun_gains_its_name(show):
    named = sentence("Acme/NNP/2/NAME Corp./NNP/3/SBJ grew/VBD/0/ROOT ././3/P")
    firm = sentence("The/DT/2/NMOD firm/NN/3/SBJ thrived/VBD/0/ROOT", index=1)
    member = sentence(
        "It/PRP/2/SBJ sold=sell/VBD/0/ROOT before/IN/2/TMP June/NNP/3/PMOD",
        "2 sell.01 A0:1 AM-TMP:3",
        index=2,
    )
    records = list(assembled("doc", map(resolved, (named, firm, member))))
    seller = records[2].events[0].arguments[0]
    seller.entity, seller.entity_confidence = "Acme Corp.", 0.914
    seller.chain = [seller.phrase, firm.phrase(1, 0, 2), named.phrase(1, 0, 2)]
    page = show(("doc", records))
    page.choose("sold")
    assert page.entries() == [
        "A0 seller explicit It (Acme Corp., confidence 0.91)"
        " Same as The firm (sentence 1) → Acme Corp. (sentence 0)",
        "AM-TMP time explicit before June",
    ]


def test_arguments_stay_within_their_own_document(show):
    page = show(("first", deal()), ("empty", []), ("last", deal()))
    page.choose("sale", document=2)
    assert page.each("article", "e.querySelectorAll('mark').length") == [0, 0, 3]


def test_markup_in_the_input_stays_text(show):
    text = '</script><!--<b class="x">\'&amp;$style'
    member = sentence("a/NN/2/SBJ b/VBD/0/ROOT")
    member.forms = [text, text]
    roles = InputRoles([Predicate(1, text, [(text, 0)])], "conll2008")
    member = with_parse(member, lemmas=[text, text]).add(roles)
    page = show((text, [resolved(member)]))
    page.click("main .predicate")
    assert page.marked("h2") + page.marked("p") == [text, f"{text} {text}"]
    assert page.text("#heading") == f"{text} happened 0.88 {text} · sentence 0"
    assert page.entries() == [f"{text} explicit {text}"]
    page.click("#review")
    page.press("s SHIFT+RIGHT ENTER")
    assert page.texts("b") == []
    [record] = page.save()
    assert (record["document"], record["arguments"][0]["text"]) == (text, f"{text} {text}")


def test_every_origin_has_a_reason_of_its_own_and_none_claims_to_be_near(show):
    sentences = far_deals(100)
    price = sentences[-1].instances[0]
    price.fillers.clear()
    origins = {*get_args(Origin), "context"}
    for origin in origins:
        fill(price, "A0", sentences[1], 0, 3, 0.5, origin)
    page = show(("long", sentences))
    page.run("arguments[0].click()", page.word("price", 299))
    reasons = set(page.texts(".reason"))
    assert len(reasons - {"undefined"}) == len(origins)
    assert "298 sentences earlier" in page.entries()[0]
    assert not re.search("near|close|recent", " ".join(reasons))


def test_the_factors_of_the_transformer_have_glosses(show):
    sold, closed, _ = deal()
    fill(closed.instances[0], "A2", sold, 5, 6, 0.7, "context", (("text", 2.0), ("cues", 0.5)))
    page = show(("deal", [sold, closed]))
    page.choose("sale")
    assert page.entries()[2].endswith("In its favour: what the text says; grammar and discourse")


def test_an_argument_may_follow_its_predicate_and_sentences_may_be_missing(show):
    sold, _, rose = deal()
    rose.instances[0].fillers.clear()
    fill(sold.instances[0], "A3", rose, 0, 2, 0.5)
    page = show(("deal", [sold, rose]))
    page.choose("sold")
    assert page.lit()["A3 implicit"] == "The price"
    assert "2 sentences later" in page.entries()[3]


def test_a_page_without_documents_opens(show):
    page = show()
    page.press("RIGHT TAB")
    assert page.counts() == ["Whole page: 0 predicates", "0 implicit arguments"]
    page.click("#review")
    assert page.counts()[0] == "Whole page: 0 of 0 reviewed"


def test_the_text_is_there_without_javascript(show):
    content = escape(page_of(("deal", deal())))
    page = show(
        html=f'<meta charset="utf-8"><iframe sandbox="allow-same-origin" srcdoc="{content}">'
    )

    def seen():
        return page.each("iframe", "e.contentDocument.body.innerText")[0]

    page.wait_until(lambda: "Acme sold its mill to Birch." in seen())  # It is laid out lazily.
    assert "Review" not in seen()


def test_the_command_writes_a_working_page(show, run):
    story = RESOURCES / "examples/story.conll"
    page = show(html=run("resolve", story, "--profile", "paper", "--format", "html").stdout)
    page.choose("investment")
    assert page.lit() == {
        "A0 implicit": "Nordvik",
        "A1 implicit": "$20 million",
        "A2 implicit": "the factory",
    }
