"""The names that the default profile gives the participants of prose."""

import pytest

import impar

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("model")]

PATCH = "Jamal traced the bug to a date parser. He patched it on Wednesday."
MAIL = "From: Victor Osei\nTo: Helen Marsh\n\nI have refunded you."


def arguments(text):
    return [each for event in impar.resolve_text(text).events() for each in event.arguments]


def names_of(phrase, text):
    return {argument.entity for argument in arguments(text) if argument.text == phrase}


@pytest.mark.parametrize(
    ("text", "phrase", "name"),
    [
        ("Acme bought Borex on May 3. It sold Corvo on May 20.", "May 20", "May 20"),
        ("Victor Hale admires Nora. She hired Peter.", "She", "Nora"),
        ("Marta and Felix opened a bakery. They borrowed money.", "They", "Marta and Felix"),
        ("Brightwater owned a mill. The company sold it to Calder Paper.", "it", "a mill"),
        (PATCH, "He", "Jamal"),
        (PATCH, "it", "the bug"),
        ("For Hoshino, the purchase follows its acquisition of Port Adair.", "its", "Hoshino"),
        (
            "LONDON, April 10, 2025 - Orvane Pharma denied that it was buying Tessaly.",
            *("it", "Orvane Pharma"),
        ),
        (MAIL, "I", "Victor Osei"),
        (MAIL, "you", "Helen Marsh"),
        ("Sara Lindqvist: I have refunded you.", "I", "Sara Lindqvist"),
        ("Chief Executive Nora Hale resigned. She joined a rival.", "She", "Nora Hale"),
        ("Ozanbey cuts jobs\n\nOzanbey Beyaz Esya shut a plant.", "Ozanbey", "Ozanbey Beyaz Esya"),
        (f"{MAIL} Mine arrived today.", "Mine", "Mine"),
        (f"{MAIL} Mine at home arrived.", "Mine at home", "Mine at home"),
        (
            "You said (7:48 pm):\nHi.\n\nNora said (7:51 pm):\nHi.\n\nYou said (7:52 pm):\nI paid.",
            "I",
            "I",
        ),
    ],
)
def test_a_phrase_gets_its_name(text, phrase, name):
    assert names_of(phrase, text) == {name}


def test_a_doubtful_pronoun_is_not_given_the_wrong_name():
    text = "Dr. Feld asked for a manager. Greg Tanaka called him back. He refunded the fee."
    assert names_of("He", text) in ({"Greg Tanaka"}, {"He"})


def test_a_description_with_two_likely_names_is_not_given_the_wrong_one():
    text = (
        "Harbor Foods agreed to sell its pizza business. Nordvik will pay $48 million."
        " The company said the sale should close in June."
    )
    assert names_of("The company", text) in ({"Harbor Foods"}, {"The company"})


def test_a_heading_is_no_participant():
    found = arguments("Incident report\n\nSummary. The payments team deployed a change.")
    assert "The payments team" in {argument.entity for argument in found}
    assert not any("Summary" in argument.entity for argument in found)
