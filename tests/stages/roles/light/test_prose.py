"""Constructions as spaCy parses them, which is how most users meet the labeller."""

import pytest

from impar.documents import UNLABELLED, Segment
from impar.readers import ReadOptions
from impar.stages import annotate
from impar.stages.parse import parse_prose
from impar.stages.roles.frames import Frames
from impar.stages.roles.light.predicates import possible_predicates
from impar.syntax import Tree

pytestmark = [pytest.mark.usefixtures("model"), pytest.mark.slow]


def labelled(text):
    segment = Segment(text, range(len(text)), range(1, len(text) + 1), True)
    (parsed,) = parse_prose([segment], ReadOptions().spacy_model)
    (found,) = annotate([parsed.add(UNLABELLED)], [Frames])
    return found


def frames(text):
    """`{word: (roleset, {role: head word})}`."""
    found = labelled(text)
    tree, forms = found[Tree], found.forms
    return {
        forms[each.token]: (
            each.roleset,
            {role: forms[tree.argument_head(each.token, at)] for role, at in each.arguments},
        )
        for each in (instance.predicate for instance in found[Frames].instances)
    }


def roles(text, word):
    """`{role: head word}` for the numbered roles of `word`, or None if it is no predicate."""
    if (frame := frames(text).get(word)) is None:
        return None
    return {role: head for role, head in frame[1].items() if role[1:].isdigit()}


def holders(text, modifier):
    """`{word: its modifier}` for the predicates that have one."""
    return {word: own[modifier] for word, (_, own) in frames(text).items() if modifier in own}


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Dana was refunded $399.", "refunded", {"A2": "Dana", "A1": "399"}),
        ("Ann was sent a letter.", "sent", {"A2": "Ann", "A1": "letter"}),
        ("A letter was sent to Ann.", "sent", {"A2": "Ann", "A1": "letter"}),
        ("He was paid a fee by the bank.", "paid", {"A2": "He", "A1": "fee", "A0": "bank"}),
        ("The staff were offered a bonus.", "offered", {"A3": "staff", "A1": "bonus"}),
        ("She wants to be given a chance.", "given", {"A2": "She", "A1": "chance"}),
        ("The students were shown a film.", "shown", {"A2": "students", "A1": "film"}),
        ("Ann's sent a letter.", "sent", {"A0": "Ann", "A1": "letter"}),
        ("We were mailed the tickets.", "mailed", {"A2": "We", "A1": "tickets"}),
    ],
)
def test_a_passive_with_two_objects_has_its_recipient_as_subject(text, word, expected):
    assert roles(text, word) == expected


@pytest.mark.parametrize(
    ("text", "word", "agent"),
    [
        ("You have a right to know.", "know", "You"),
        ("The firm made a decision to sell the plant.", "sell", "firm"),
        ("Her attempt to buy the house failed.", "buy", "Her"),
        ("Ann promised to pay.", "pay", "Ann"),
        ("Ann asked Bob to pay.", "pay", "Bob"),
        ("Bob was asked to pay.", "pay", "Bob"),
        ("Bob is eager to pay.", "pay", "Bob"),
        ("Bob left without paying.", "paying", "Bob"),
        ("After selling the boat, Ann went home.", "selling", "Ann"),
    ],
)
def test_a_controlled_subject_is_explicit(text, word, agent):
    assert roles(text, word)["A0"] == agent


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Send Ann the letter.", "Send", {"A2": "Ann", "A1": "letter"}),
        ("Please bring the form to the office.", "bring", {"A1": "form", "A2": "office"}),
        ("Do not open the door.", "open", {"A1": "door"}),
        ("If the manager calls, cancel the order.", "cancel", {"A1": "order"}),
        ("Open the box and remove the cable.", "remove", {"A1": "cable"}),
    ],
)
def test_an_imperative_leaves_its_agent_open(text, word, expected):
    assert roles(text, word) == expected


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Ann's purchase of the boat surprised us.", "purchase", {"A0": "Ann", "A1": "boat"}),
        ("We read about the city's destruction.", "destruction", {"A1": "city"}),
        ("His arrest by the police was filmed.", "arrest", {"A1": "His", "A0": "police"}),
        ("Your payment is late.", "payment", {"A0": "Your"}),
    ],
)
def test_a_possessive_is_agent_or_patient_as_its_noun_asks(text, word, expected):
    assert roles(text, word) == expected


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("She sat by the fire.", "fire"),
        ("He shook his head.", "head"),
        ("They walked to the station.", "station"),
    ],
)
def test_a_noun_for_a_thing_is_no_predicate(text, word):
    assert roles(text, word) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The firm neither confirmed nor denied the sale.",
            {"confirmed": "neither", "denied": "nor"},
        ),
        (
            "The council did not sell the pier, nor did it lease the dock.",
            {"sell": "not", "lease": "nor"},
        ),
        (
            "It has neither bought, sold nor leased it.",
            {"bought": "neither", "sold": "neither", "leased": "nor"},
        ),
        ("He did not buy it, and neither did she sell it.", {"buy": "not", "sell": "neither"}),
        ("Nor did the bank lend the money.", {"lend": "Nor"}),
        ("Neither Acme nor Borex sold the mill.", {"sold": "Neither"}),
        ("Acme sold neither the mill nor the dock, but leased both.", {"sold": "neither"}),
        ("She left, and he neither called nor wrote.", {"called": "neither", "wrote": "nor"}),
        ("Orvane has not made an offer for Tessaly.", {"offer": "not"}),
        ("The board never made a decision.", {"decision": "never"}),
        ("Orvane did not accept the offer.", {"accept": "not"}),
    ],
)
def test_a_negation_reaches_each_event_that_it_denies_and_no_other(text, expected):
    assert holders(text, "AM-NEG") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Orvane may make an offer for Tessaly.", {"offer": "may"}),
        ("She'd sold the boat before the storm.", {}),
        ("She\u2019d never sold a boat.", {}),
        ("They'd been selling it.", {}),
        ("She'd sell the boat.", {"sell": "'d"}),
        ("I'd have sold it.", {"sold": "'d"}),
    ],
)
def test_a_modal_goes_to_its_event_and_had_is_none(text, expected):
    assert holders(text, "AM-MOD") == expected


@pytest.mark.parametrize(
    ("text", "word", "roleset", "expected"),
    [
        ("The board re-elected Nora.", "elected", "reelect.01", {"A0": "board", "A1": "Nora"}),
        ("She was re-elected.", "elected", "reelect.01", {"A1": "She"}),
        ("They will re-open the shop.", "open", "reopen.01", {"A0": "They", "A1": "shop"}),
        ("Ann co-signed the loan.", "signed", "cosign.01", {"A0": "Ann", "A1": "loan"}),
        (
            "She rolled back the deployment.",
            "rolled",
            "roll_back.04",
            {"A0": "She", "A1": "deployment"},
        ),
        ("The change was rolled back.", "rolled", "roll_back.04", {"A1": "change"}),
    ],
)
def test_a_prefix_or_particle_is_part_of_its_verb(text, word, roleset, expected):
    assert (frames(text)[word][0], roles(text, word)) == (roleset, expected)


@pytest.mark.parametrize(
    ("text", "word", "roleset"),
    [
        ("The bank apologised for the delay.", "apologised", "apologize.01"),
        ("They honoured the cheque.", "honoured", "honor.01"),
        ("Unions fought the privatisation of the port.", "privatisation", "privatize.01"),
        ("Acme resold the mill.", "resold", "resell.01"),
    ],
)
def test_a_spelling_or_form_that_the_frame_files_lack_finds_its_roleset(text, word, roleset):
    assert frames(text)[word][0] == roleset


def test_a_conjunct_that_was_tagged_as_an_adjective_is_a_possible_verb():
    text = "The storm flooded two villages and caused heavy losses, wrecked boats and flooded"
    text += " the harbour road."
    found = possible_predicates(labelled(text)[Tree])
    assert "wreck.01" in [roleset.name for _, rolesets in found for roleset in rolesets]


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("I have refunded you.", "refunded", {"A0": "I", "A2": "you"}),
        ("We reimbursed the customer.", "reimbursed", {"A0": "We", "A2": "customer"}),
        ("We were refunded last week.", "refunded", {"A2": "We"}),
        ("Dana was refunded.", "refunded", {"A2": "Dana"}),
        ("I have refunded the fee.", "refunded", {"A0": "I", "A1": "fee"}),
        (
            "Greg reimbursed the six unused months ($540).",
            "reimbursed",
            {"A0": "Greg", "A1": "540", "A3": "months"},
        ),
        ("Ann bought a laptop ($900).", "bought", {"A0": "Ann", "A1": "laptop", "A3": "900"}),
        ("Ann lost a laptop ($900).", "lost", {"A0": "Ann", "A1": "laptop"}),
        ("Ann paid £500 ($640).", "paid", {"A0": "Ann", "A1": "500"}),
    ],
)
def test_the_amount_is_a_sum_and_the_payee_a_person(text, word, expected):
    assert roles(text, word) == expected
