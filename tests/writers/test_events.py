import csv
import io
import json
from pathlib import Path

import pytest

from tests.running import resolve, story
from tests.sentences import conll2008, sentence


def records(*arguments):
    return list(map(json.loads, resolve(*arguments, "-f", "events").stdout.splitlines()))


def rows(*arguments):
    written = resolve(*arguments, "-f", "csv").stdout_bytes.decode()
    return list(csv.DictReader(io.StringIO(written, newline="")))


def test_each_predicate_is_a_line_with_both_kinds_of_argument(doc):
    sold, sale, _ = records(doc)
    assert (sold["event"], sale["event"]) == ("sell.01", "sell.01")
    explicit, implicit = sold["arguments"][0], sale["arguments"][0]
    assert (explicit["implicit"], explicit["origin"], explicit["span"]) == (False, None, [0, 2])
    changes = {"implicit": True, "origin": "explicit default", "in_sentence": None}
    assert implicit == explicit | changes


@pytest.mark.slow
@pytest.mark.usefixtures("model")
def test_phrases_are_found_in_the_sentence_whatever_the_spacing_of_the_input(save):
    text = "Prices rose.\n\nThe 🙂 board  sold the **old**\nferry to a well-known museum."
    (sold,) = records(save("note.md", text), "--lemma", "sell")
    sentence = sold["sentence"]
    assert sentence == "The 🙂 board sold the old ferry to a well-known museum."
    assert text[slice(*sold["sentence_characters"])] == text.partition("\n\n")[2]
    assert sentence[slice(*sold["predicate"]["in_sentence"])] == "sold"
    found = [sentence[slice(*a["in_sentence"])] for a in sold["arguments"] if not a["implicit"]]
    assert found[1:] == ["the old ferry", "a well-known museum"]


def test_the_table_holds_what_the_records_do(doc):
    expected = [
        (
            event["event"],
            event["predicate"]["word"],
            a["role"],
            a["text"],
            json.dumps(a["implicit"]),
        )
        for event in records(doc)
        for a in event["arguments"]
    ]
    columns = ("event", "predicate", "role", "text", "implicit")
    assert [tuple(map(row.get, columns)) for row in rows(doc)] == expected


def test_an_event_without_arguments_has_a_row(doc):
    doc.write_text(conll2008(sentence("Sell/VB/0/ROOT", "1 sell.01")))
    assert [(row["event"], row["role"]) for row in rows(doc)] == [("sell.01", "")]


@pytest.mark.parametrize(
    ("word", "cell"),
    [
        *((word, f"'{word}") for word in ["=1+1", "+1", "-5%", "@SUM(A1)", "\uff1d1", "'=1"]),
        *((word, word) for word in ['a,"b"', "'s", "a=b", "é漢🙂"]),
    ],
)
def test_a_cell_never_starts_a_formula(doc, word, cell):
    member = sentence("x/NN/2/SBJ sells=sell/VBZ/0/ROOT", "2 sell.01 A0:1")
    member.forms[0] = word
    Path("=doc.conll").write_text(conll2008(member))
    (row,) = rows("=doc.conll")
    assert (row["document"], row["text"], row["entity"]) == ("'=doc", cell, cell)


def test_several_files_share_one_header(doc):
    Path("other.conll").write_text(story())
    assert {row["document"] for row in rows(doc, "other.conll")} == {"doc", "other"}


@pytest.mark.parametrize(
    ("name", "output_format", "advice"),
    [
        ("out.csv", "bnb", "--format csv would"),
        ("out.jsonl", "bnb", "--format events or jsonl would"),
        ("out.xml", "csv", "--format bnb would"),
        ("out.jsonl", "events", ""),
        ("out.CSV", "csv", ""),
    ],
)
def test_an_extension_of_another_format_gets_a_warning(doc, name, output_format, advice):
    said = resolve(doc, "-f", output_format, "-o", name).stderr
    assert advice in said if advice else not said
