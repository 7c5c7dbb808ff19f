"""Constructions as spaCy parses them, which is how most users meet the labeller."""

import pytest

from impar.documents import Sentence
from impar.readers import ReadOptions
from impar.stages.parse import parse_sentences
from impar.stages.roles.light import label_roles
from impar.syntax import Tree

pytestmark = pytest.mark.usefixtures("model")


def roles(text, word):
    """`{role: head word}` for the numbered roles of `word`, or None if it is no predicate."""
    (parsed,) = parse_sentences([Sentence(0, text.split())], ReadOptions().spacy_model)
    label_roles(parsed, "unified")
    tree = Tree(parsed)
    for predicate in parsed.predicates:
        if parsed.forms[predicate.token] == word:
            return {
                role: parsed.forms[tree.argument_head(predicate.token, token)]
                for role, token in predicate.arguments
                if role[1:].isdigit()
            }
    return None


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Dana was refunded $ 399 .", "refunded", {"A2": "Dana", "A1": "399"}),
        ("Ann was sent a letter .", "sent", {"A2": "Ann", "A1": "letter"}),
        ("A letter was sent to Ann .", "sent", {"A2": "Ann", "A1": "letter"}),
        ("He was paid a fee by the bank .", "paid", {"A2": "He", "A1": "fee", "A0": "bank"}),
        ("The staff were offered a bonus .", "offered", {"A3": "staff", "A1": "bonus"}),
        ("She wants to be given a chance .", "given", {"A2": "She", "A1": "chance"}),
        ("The students were shown a film .", "shown", {"A2": "students", "A1": "film"}),
        ("Ann 's sent a letter .", "sent", {"A0": "Ann", "A1": "letter"}),
        ("We were mailed the tickets .", "mailed", {"A2": "We", "A1": "tickets"}),
    ],
)
def test_a_passive_with_two_objects_has_its_recipient_as_subject(text, word, expected):
    assert roles(text, word) == expected


@pytest.mark.parametrize(
    ("text", "word", "agent"),
    [
        ("You have a right to know .", "know", "You"),
        ("The firm made a decision to sell the plant .", "sell", "firm"),
        ("Her attempt to buy the house failed .", "buy", "Her"),
        ("Ann promised to pay .", "pay", "Ann"),
        ("Ann asked Bob to pay .", "pay", "Bob"),
        ("Bob was asked to pay .", "pay", "Bob"),
        ("Bob is eager to pay .", "pay", "Bob"),
        ("Bob left without paying .", "paying", "Bob"),
        ("After selling the boat , Ann went home .", "selling", "Ann"),
    ],
)
def test_a_controlled_subject_is_stated(text, word, agent):
    assert roles(text, word)["A0"] == agent


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Send Ann the letter .", "Send", {"A2": "Ann", "A1": "letter"}),
        ("Please bring the form to the office .", "bring", {"A1": "form", "A2": "office"}),
        ("Do not open the door .", "open", {"A1": "door"}),
        ("If the manager calls , cancel the order .", "cancel", {"A1": "order"}),
        ("Open the box and remove the cable .", "remove", {"A1": "cable"}),
    ],
)
def test_an_imperative_leaves_its_agent_open(text, word, expected):
    assert roles(text, word) == expected


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Ann 's purchase of the boat surprised us .", "purchase", {"A0": "Ann", "A1": "boat"}),
        ("We read about the city 's destruction .", "destruction", {"A1": "city"}),
        ("His arrest by the police was filmed .", "arrest", {"A1": "His", "A0": "police"}),
        ("Your payment is late .", "payment", {"A0": "Your"}),
    ],
)
def test_a_possessive_is_agent_or_patient_as_its_noun_asks(text, word, expected):
    assert roles(text, word) == expected


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("She sat by the fire .", "fire"),
        ("He shook his head .", "head"),
        ("They walked to the station .", "station"),
    ],
)
def test_a_noun_for_a_thing_is_no_predicate(text, word):
    assert roles(text, word) is None
