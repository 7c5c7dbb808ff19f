"""Each format, written out in full for one sentence whose fillers are set by hand."""

import io
import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from impar.documents import InputLines
from impar.errors import ImparError
from impar.records import Filler
from impar.writers import load_writer
from tests.running import sale, sold
from tests.sentences import conll2008, sentence
from tests.writers.page.records import assembled, resolved


def resolved_story(name="doc", seller="company"):
    first, second = sold(), sale()
    first.forms[1], second.index = seller, 1
    sentences = [
        resolved(each.add(InputLines(conll2008(each).strip("\n").split("\n"))))
        for each in (first, second)
    ]
    noun = sentences[1].instances[0]
    found = ("A0", "seller", first.phrase(1, 0, 2), "salience", 210.0, 0.612345)
    noun.fillers.append(Filler(name, noun.phrase, "sale", "sale.01", *found, (("subject", 80),)))
    return sentences


def named_story():
    """Its records, in which the seller has a name and "pleased" is no event."""
    records = list(assembled("doc", resolved_story()))
    noun, pleased = records[1].events
    noun.status, noun.status_confidence, noun.instance = "planned", 0.71234, 2
    pleased.status = pleased.instance = None
    for event in records[0].events[0], noun:
        seller = event.arguments[0]
        seller.entity, seller.entity_id, seller.entity_confidence = "Acme", 0, 0.91239
    return records


def written(output_format, name="doc", sentences=None, **options):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="\n")
    writer = load_writer(output_format, **options)
    analysed = resolved_story(name) if sentences is None else sentences
    writer.write([(name, assembled(name, analysed, writer.detail))], stream, flush=True)
    return stream.buffer.getvalue().decode()


RECORD = {
    "version": 1,
    "document": "doc",
    "predicate": {
        "sentence": 1,
        "position": 1,
        "word": "sale",
        "lemma": "sale",
        "roleset": "sale.01",
    },
    "role": "A0",
    "meaning": "seller",
    "filler": {"sentence": 0, "head": 1, "span": [0, 2], "text": "The company"},
    "origin": "salience",
    "score": 210.0,
    "confidence": 0.6123,
    "factors": {"subject": 80},
}


def test_bnb():
    explicit = "><attributes><attribute>Explicit</attribute></attributes></annotation>"
    assert written("bnb").splitlines() == [
        '<?xml version="1.0" encoding="UTF-8"?><implicit_arguments version="1" pointers="words">',
        '<annotations for_node="doc:0:2:0" lemma="sell" roleset="sell.01">'
        f'<annotation value="Arg0" node="doc:0:1:0" span="0:2" text="The company"{explicit}'
        f'<annotation value="Arg1" node="doc:0:4:0" span="3:5" text="old ships"{explicit}'
        "</annotations>",
        '<annotations for_node="doc:1:1:0" lemma="sale" roleset="sale.01">'
        '<annotation value="Arg0" node="doc:0:1:0" span="0:2" text="The company" '
        'origin="salience" score="210.0" confidence="0.6123"><attributes></attributes></annotation>'
        "</annotations>",
        '<annotations for_node="doc:1:2:0" lemma="please" roleset="please.01">'
        f'<annotation value="Arg0" node="doc:1:1:0" span="0:2" text="The sale"{explicit}'
        f'<annotation value="Arg1" node="doc:1:3:0" span="3:4" text="us"{explicit}'
        "</annotations>",
        "</implicit_arguments>",
    ]


def test_bnb_names_modifiers_and_leaves_out_roles_that_it_has_no_name_for():
    modal = sentence(
        "We/PRP/2/SBJ may/MD/0/ROOT sell/VB/2/VC today/NN/3/TMP", "3 sell.01 A0:1 AM-MOD:2 AM-TMP:4"
    )
    sentences = [resolved(modal)]
    (predicate,) = ElementTree.fromstring(written("bnb", sentences=sentences))
    explicit = [each.get("value") for each in predicate if each.findtext("*/attribute")]
    assert explicit == ["Arg0", "Temporal"]


def test_lines():
    assert written("lines") == "doc:1:1:0 sale A0 doc:0:0:0 doc:0:1:0\n"


def test_jsonl():
    assert written("jsonl") == f"{json.dumps(RECORD)}\n"


def test_jsonl_has_characters_for_plain_text():
    sentences = resolved_story()
    filler = sentences[1].instances[0].fillers[0]
    filler.phrase = replace(filler.phrase, characters=(0, 11))
    assert json.loads(written("jsonl", sentences=sentences))["filler"]["characters"] == [0, 11]


def test_events():
    _, noun, pleased = map(json.loads, written("events", sentences=named_story()).splitlines())
    assert noun == {
        "version": 1,
        "document": "doc",
        "event": "sell.01",
        "predicate": RECORD["predicate"] | {"in_sentence": [4, 8]},
        "status": "planned",
        "status_confidence": 0.7123,
        "instance": 2,
        "sentence": "The sale pleased us .",
        "arguments": [
            RECORD["filler"]
            | {"role": "A0", "meaning": "seller", "event_role": "A0", "implicit": True}
            | {"in_sentence": None, "preposition": None, "confidence": 0.6123, "origin": "salience"}
            | {"entity": "Acme", "entity_id": 0, "entity_confidence": 0.9124}
        ],
    }
    assert (pleased["status"], pleased["instance"], len(pleased["arguments"])) == (None, None, 2)


def test_csv_has_its_new_columns_after_the_old_ones():
    header, _, _, row, *_ = written("csv", sentences=named_story()).split("\r\n")
    assert header.split(",")[23:] == [
        *("version", "status", "status_confidence", "instance", "entity_id", "entity_confidence"),
        *("origin", "sentence_text", "document_date"),
    ]
    assert row == (
        "doc,sell.01,sale,sale,sale.01,1,1,,,A0,seller,A0,true,The company,,Acme,0.6123,0,1,0,2,,,1"
        ",planned,0.7123,2,0,0.9124,salience,The sale pleased us .,"
    )


def test_text_shows_what_is_no_event_only_for_a_filler_or_on_request():
    records = named_story()
    for event in records[0].events + records[1].events:
        event.status = event.status_confidence = event.instance = None
    shown = written("text", sentences=records)
    assert "    sale (sell.01, word 1): no event\n" in shown
    assert "[0]" not in shown
    assert "please.01" not in shown
    records[1].is_asked_for = True
    assert "    pleased (please.01, word 2): no event\n" in written("text", sentences=records)


def test_text():
    assert written("text", sentences=named_story()).splitlines() == [
        "== doc ==",
        "",
        "[0] The company sold old ships .",
        "    sold (sell.01, word 2): happened (confidence 0.88), instance 2",
        "        A0 seller: The company (Acme, confidence 0.91) #0",
        "        A1 thing sold: old ships",
        "",
        "[1] The sale pleased us .",
        "    sale (sell.01, word 1): planned (confidence 0.71), instance 2",
        "        A0 seller: The company (Acme, confidence 0.91) #0"
        "  [implied by sentence 0, confidence 0.61]",
        "",
    ]
    assert written("text", sentences=[]) == "== doc ==\n\nNo events.\n\n"


@pytest.mark.parametrize(
    ("confidence", "origin", "evidence"),
    [
        (0.494, "explicit default", "a weak guess from sentence 0, confidence 0.49"),
        (0.496, "salience", "implied by sentence 0, confidence 0.50"),
        (None, "salience", "a guess from sentence 0"),
        (None, "explicit default", "implied by sentence 0"),
    ],
)
def test_text_says_how_sure_a_filler_is(confidence, origin, evidence):
    sentences = resolved_story()
    filler = sentences[1].instances[0].fillers[0]
    filler.confidence, filler.origin = confidence, origin
    assert f"The company  [{evidence}]\n" in written("text", sentences=sentences)


def test_conll():
    comment = f"# implicit_argument_1 = {json.dumps(RECORD)}\n"
    assert written("conll") == conll2008(sold()) + comment + conll2008(sale())
    assert written("conll", joins_files=True) == f"# newdoc id = doc\n{written('conll')}"


def test_conll_refuses_plain_text():
    sentences = [resolved(sold())]
    with pytest.raises(ImparError, match="plain text"):
        written("conll", sentences=sentences)


AWKWARD = ["a<b>&amp;", '"it\'s"', "a:1:2", "a b", "a\tb", "a\u2028b", "a\x85b", "é漢🙂", "\\n]]>"]


@pytest.mark.parametrize("text", [*AWKWARD, "a\nb", "a\rb"])
def test_awkward_words_and_names_stay_intact_on_their_lines(text):
    xml = written("bnb", text, resolved_story(text, text))
    filler = ElementTree.fromstring(xml)[1][0]
    assert (filler.get("node"), filler.get("text")) == (f"{text}:0:1:0", f"The {text}")
    assert len(xml.splitlines()) == 5
    (line,) = written("jsonl", text, resolved_story(text, text)).splitlines()
    assert (json.loads(line)["document"], json.loads(line)["filler"]["text"]) == (
        text,
        f"The {text}",
    )
    shown = {"a\x85b": r"a\x85b", "a\nb": r"a\nb", "a\rb": r"a\rb"}.get(text, text)
    assert written("text", text, resolved_story(text, text)).count(shown) == 4


@pytest.mark.parametrize("name", AWKWARD)
def test_lines_keeps_a_name_or_refuses_its_spaces(name):
    if any(character.isspace() for character in name):
        with pytest.raises(ImparError, match="cannot hold the document name"):
            written("lines", name)
    else:
        assert written("lines", name).split()[0].rsplit(":", 3) == [name, "1", "1", "0"]


@pytest.mark.parametrize("name", ["a\nb", " a"])
def test_conll_refuses_a_name_that_a_comment_would_change(name):
    with pytest.raises(ImparError, match="cannot hold the document name"):
        written("conll", name, joins_files=True)


@pytest.mark.parametrize("word", ["a\x01", "a\x1b", "a\uffff"])
def test_bnb_refuses_what_xml_cannot_hold(word):
    with pytest.raises(ImparError, match="XML cannot hold"):
        written("bnb", sentences=resolved_story(seller=word))


@pytest.mark.parametrize("output_format", ["bnb", "lines", "jsonl", "text", "conll", "html"])
def test_a_file_name_that_is_not_unicode_is_refused(output_format):
    with pytest.raises(ImparError, match="not valid Unicode"):
        written(output_format, "caf\udce9")
