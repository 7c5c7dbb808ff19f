"""Gerber & Chai's XML, with pointers into the trees of `story.py`."""

from xml.dom import minidom

import pytest

from impar import ImparError, score
from impar.annotations.files import read_gold, read_targets
from impar.annotations.gold import Markable
from impar.annotations.treebank import Treebank
from tests.evaluation.cases import line

SALE, PRICE = ("story", 2, 2), ("story", 3, 3)
ACME = Markable(0, frozenset({0, 1}), frozenset({0}))


def annotation(value, node, mark=""):
    attribute = f"<attribute>{mark}</attribute>" if mark else ""
    return (
        f'<annotation value="{value}" node="story:{node}">'
        f"<attributes>{attribute}</attributes></annotation>"
    )


def xml(*of_sale):
    """The sale with these annotations, and the price with none."""
    return (
        f'<annotations>\n<annotations for_node="story:2:2:0">{"".join(of_sale)}</annotations>\n'
        '<annotations for_node="story:3:4:0"></annotations>\n</annotations>\n'
    )


SELLER = annotation("Arg0", "0:0:1")


@pytest.fixture
def read(save, trees):
    return lambda text: read_gold(save("gold.xml", text), trees=Treebank(trees))


def test_the_predicates_are_the_targets_and_count_words(read, save, trees):
    assert read(xml(SELLER)).targets == {SALE: "sale", PRICE: "price"}
    assert read_targets(save("targets", xml()), Treebank(trees)) == {SALE: "sale", PRICE: "price"}


def test_several_annotations_of_a_role_are_coreferent_mentions(read):
    gold = read(xml(SELLER, annotation("Arg0", "1:0:1")))
    assert gold.slots == {(*SALE, "A0"): [ACME, Markable(1, frozenset({0}), frozenset({0}))]}


def test_split_pieces_form_one_mention_in_each_sentence(read):
    pieces = [annotation("Arg2", node, "Split") for node in ("0:10:0", "1:0:0", "0:11:0")]
    assert read(xml(*pieces)).slots[*SALE, "A2"] == [
        Markable(0, frozenset({9, 10}), frozenset({10})),
        Markable(1, frozenset({0}), frozenset({0})),
    ]


@pytest.mark.parametrize(
    "others",
    [
        pytest.param([annotation("Arg1", "2:1:0", "Explicit")], id="explicit"),
        pytest.param([annotation("Temporal", "2:1:0", "Explicit")], id="modifier"),
        pytest.param([annotation("Arg1", "3:0:1")], id="later sentence"),
        pytest.param([annotation("Arg1", "2:2:0"), annotation("Arg1", "0:6:1")], id="incorporated"),
        pytest.param([annotation("Arg0", "3:0:1")], id="later mention of a filled slot"),
    ],
)
def test_what_is_no_implicit_filler(read, others):
    assert read(xml(SELLER, *others)).slots == {(*SALE, "A0"): [ACME]}


def test_a_mention_later_in_the_predicates_own_sentence_counts(read):
    assert (*SALE, "A1") in read(xml(annotation("Arg1", "2:4:0"))).slots


def test_a_trace_fills_and_attempts_a_slot_but_earns_nothing(save, trees):
    file = save("both.xml", xml(SELLER, annotation("Arg1", "0:3:1")))
    result = score(file, gold=file, trees=trees)
    assert (result.precision, result.recall) == (50, 50)


def test_the_layout_of_the_xml_does_not_matter(read):
    text = xml(SELLER, annotation("Arg1", "2:1:0", "Explicit"))
    for layout in (text.replace("\n", ""), minidom.parseString(text).toprettyxml()):
        assert read(layout) == read(text)


def test_trees_give_heads_to_predictions_that_have_none(save, trees):
    gold = save("gold.xml", xml(SELLER, annotation("Arg1", "0:6:1")))
    whole_sentence = line("story:2:2", "sale", "A0", 0, range(12))
    found = save("found", whole_sentence + line("story:2:2", "sale", "A1", 0, [5, 6]))
    result = score(found, gold=gold, trees=trees, match="head")
    assert result.f1 == 50
    assert "|match:head|" in result.signature


def test_a_filler_beyond_its_tree_is_an_error(save, trees):
    found = save("found", line("story:2:2", "sale", "A0", 1, [2, 3]))
    with pytest.raises(ImparError, match="the word story:1:3, but that tree has 3"):
        score(found, gold=save("gold.xml", xml(SELLER)), trees=trees)


def test_tree_pointers_are_never_taken_for_words(save):
    with pytest.raises(ImparError, match=r"gold.xml:1: .*--trees"):
        read_gold(save("gold.xml", xml(SELLER)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('<!DOCTYPE a [<!ENTITY e "Arg0">]>\n' + xml(SELLER), ":1: the XML has a DOCTYPE"),
        (xml(annotation("&e;", "0:0:1")), ":2: .*undefined entity"),
        (xml(SELLER).rpartition("</")[0], ":3: .*cut short"),
        (xml(SELLER) * 2, ":5: .*junk after"),
        (xml(annotation("Agent", "0:0:1")), ":2: 'Agent' is not a role"),
        (xml(annotation("Arg0", "0:0")), ":2: 'story:0:0' is not a pointer"),
        (xml(annotation("Arg0", "0:1:1")), ":2: .*no node 1:1"),
        (xml(annotation("Arg0", "9:0:0")), ":2: story has no sentence 9"),
        (xml(annotation("Arg0", "0:0:1", "Maybe")), ":2: .*'maybe' is unknown"),
        (xml(SELLER.replace("story", "other")), ":2: a filler of story lies in other"),
        (xml(SELLER.replace("node", "at")), ":2: an element has no node="),
        (xml(SELLER).replace("3:4:0", "3:2:0"), ":3: the predicate story:3:2 is a trace"),
        (f"<root>\n{SELLER}</root>", ":2: an <annotation> is outside"),
        ('<root version="2" pointers="words"/>', ":1: .*version is '2'.*upgrade"),
        (xml(), ": the gold fills no implicit role"),
    ],
)
def test_bad_xml_is_named_by_its_line(read, text, message):
    with pytest.raises(ImparError, match=f"gold.xml{message}"):
        read(text)
