"""Labels by character offsets and their scorers, on cases worked out on paper."""

import re
from pathlib import Path

import pytest

from impar.documents import Parse, Sentence
from scripts.corpora import read_table
from scripts.measure.event_scores import score_happened, score_roles, score_status
from scripts.measure.name_scores import calibration, judge_names, score_names
from scripts.measure.table_scores import is_right, score_tables
from scripts.measure.tally import Counts
from scripts.offsets import ParsedText
from scripts.texts import (
    LabelledArgument,
    LabelledPredicate,
    LabelledRow,
    LabelledText,
    labelled_texts,
)
from scripts.workplace import frames_of

TEXT = "Acme sold the mill .\nIt denied a sale .\nWe left ."


def at(phrase):
    return TEXT.index(phrase), TEXT.index(phrase) + len(phrase)


SALE = [LabelledArgument("A0", at("It"), True), LabelledArgument("A1", at("the mill"), True)]
NOTE = LabelledText(
    "note",
    Path("note.txt"),
    TEXT,
    False,
    [
        LabelledPredicate(at("sold"), "happened", 1),
        LabelledPredicate(at("mill"), None),
        LabelledPredicate(at("sale"), "negated", 1, "sale.01", False, SALE),
    ],
    [[at("Acme"), at("It"), at("We")]],
    [LabelledRow("deals", "negated", {"seller": ["Acme"], "asset": ["the mill"]})],
)


def record(word, *arguments, **keys):
    predicate = {"characters": at(word), "sentence": 1, "position": 3, "roleset": "sale.01"}
    return {"document": "note", "predicate": predicate, "arguments": arguments, **keys}


def argument(role, text, entity=None, confidence=None):
    where = {"characters": at(text), "sentence": 0, "implicit": True}
    return {"role": role, "text": text, "entity": entity, "entity_confidence": confidence, **where}


def parsed():
    words = iter(re.finditer(r"\S+", TEXT))
    sentences = []
    for n, heads in enumerate([[1, -1, 3, 1, 1], [1, -1, 3, 1, 1], [1, -1, 1]]):
        found = [next(words) for _ in heads]
        forms, blank = [word[0] for word in found], [""] * len(heads)
        offsets = [word.span() for word in found]
        parse = Parse(forms, blank, heads, blank, "ud")
        sentences.append(Sentence(n, forms, offsets=offsets).add(parse))
    return ParsedText("note", sentences)


def test_characters_find_their_tokens():
    assert parsed().locate(at("a sale")) == (1, 3, 2, 4)
    assert parsed().locate(at("he mill .\nIt")) == (0, 3, 2, 5)
    assert parsed().locate(at(" ")) is None
    assert parsed().characters(1, 2, 4) == at("a sale")


def test_a_slot_lists_its_entity_up_to_the_sentence_of_the_predicate():
    gold = frames_of(NOTE, parsed())
    assert gold.rolesets == {("note", 1, 3): "sale.01"}
    assert [(m.sentence, *m.heads) for m in gold.slots["note", 1, 3, "A0"]] == [(0, 0), (1, 0)]


def test_status_and_sameness():
    words = ("sold", "mill", "sale", "left")  # the last was not judged
    tally = score_status([NOTE], [record(word, status="happened", instance=7) for word in words])
    assert tally == {
        "events": Counts(2, 3, 2),
        "happened": Counts(1, 3, 1),
        "unreal": Counts(0, 0, 1),
        "same": Counts(1, 3, 1),
    }


def test_any_mention_of_the_entity_fills_a_role():
    answers = argument("A0", "Acme"), argument("A2", "mill"), argument("AM-LOC", "mill")
    assert score_roles([NOTE], [record("sale", *answers)])["implicit"] == Counts(1, 2, 2)


def test_names_and_their_calibration():
    answers = argument("A0", "It", "Acme Inc.", 0.9), argument("A1", "We", "the mill", 0.8)
    namings = judge_names([NOTE], [record("sale", *answers), record("sold", *answers)])
    assert score_names(namings) == {
        "pronouns": Counts(1, 1, 1),
        "speakers": Counts(0, 1, 1),
        "changes": Counts(1, 2, 2),
    }
    assert calibration(namings, 2) == [None, pytest.approx((2, 85, 50))]


@pytest.mark.parametrize(
    ("cell", "wording", "expected"),
    [
        ("Acme", "Acme Inc.", True),
        ("mill", "the old paper mill", True),
        ("$4 million in cash", "$5 million in cash", False),
        ("shares", "40 shares", False),
        ("North Star Bank", "South Star Bank", False),
    ],
)
def test_cells(cell, wording, expected):
    assert is_right(cell, [wording]) == expected


def test_a_second_row_for_one_event_is_wrong():
    row = {"document": "note", "status": "negated", "seller": "Acme", "asset": "mill", "buyer": ""}
    tally = score_tables([NOTE], {"deals": [row, row, {**row, "document": "unlabelled"}]})
    assert tally == {"cells": Counts(2, 4, 2), "rows": Counts(1, 2, 1)}


@pytest.mark.parametrize("part", ["train", "dev", "test"])
def test_the_workplace_texts_are_split_as_the_table_says(tmp_path, part):
    rows = (row for row in read_table("splits.tsv") if row["corpus"] == "workplace")
    names = [text.name for text in labelled_texts(tmp_path, "workplace", part)]
    assert names == [row["document"] for row in rows if row["part"] == part]


@pytest.mark.parametrize(("status", "recall"), [("happened", 50), ("planned", 0)])
def test_recall_of_the_events_that_people_marked(status, recall):
    marked = {"note": {(0, 1), (1, 3)}}
    assert score_happened(marked, [record("sale", status=status)]).recall == recall
