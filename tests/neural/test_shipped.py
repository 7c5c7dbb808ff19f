"""The shipped networks over the real encoder."""

from pathlib import Path

import pytest

import impar
from impar.profiles import load_profile
from impar.stages.roles.frames import Frames
from tests.sentences import sentence, unlabelled
from tests.stages.roles.light.test_modifiers import REFUSAL

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("model", "pretrained")]


def arguments(text, lemma, **settings):
    *_, event = impar.resolve_text(text, profile="transformer", lemmas=lemma, **settings).events()
    return {each.role: (each.entity, each.implicit) for each in event.arguments}


def test_a_noun_gets_the_participants_of_its_verb():
    text = "Harbor Foods sold its pizza business to Nordvik Group. The sale should close in June."
    found = arguments(text, "sale")
    assert found["A0"] == ("Harbor Foods", True)
    assert found["A1"] == ("its pizza business", True)


def test_the_recipient_of_a_passive_is_no_agent():
    assert arguments("Ann was sent a letter.", "send") == {
        "A1": ("a letter", False),
        "A2": ("Ann", False),
    }


def test_it_gives_time_place_negation_and_modality():
    found = arguments("They will not sell the ferry in Oslo on Monday.", "sell")
    modifiers = [found[f"AM-{kind}"][0] for kind in ("MOD", "NEG", "LOC", "TMP")]
    assert modifiers == ["will", "not", "Oslo", "Monday"]


@pytest.mark.parametrize(
    ("scheme", "tokens", "expected"),
    [
        *((scheme, tokens, ["will", "not"]) for scheme, tokens in REFUSAL.items()),
        ("ud", "This/DT/5/nsubj is=be/VBZ/5/cop not/RB/5/advmod a/DT/5/det toy/NN/0/root", ["not"]),
    ],
)
def test_negation_and_modality_do_not_depend_on_the_scheme(scheme, tokens, expected):
    parsed = unlabelled(sentence(tokens, scheme=scheme))
    (labelled,) = load_profile("transformer").annotate([parsed], Frames)
    found = labelled[Frames].instances[0].predicate.arguments
    assert [parsed.forms[at] for role, at in found if role in ("AM-MOD", "AM-NEG")] == expected


def test_a_copula_is_an_event_and_keeps_its_negation():
    found = arguments("The desk is not a bargain.", "be", min_confidence=0)
    assert found == {
        "A1": ("The desk", False),
        "A2": ("a bargain", False),
        "AM-NEG": ("not", False),
    }


def test_a_controlled_subject_is_not_implicit():
    assert arguments("You have a right to know.", "know", min_confidence=0)["A0"] == ("You", False)


@pytest.mark.parametrize(
    ("text", "verb", "thing"),
    [
        ("The tall girl smiled that morning.", "smiled", "girl"),
        ("She shut her eyes for weeks.", "shut", "eyes"),
        ("He swept away the fallen leaves.", "swept", "leaves"),
    ],
)
def test_a_word_that_merely_has_a_roleset_is_no_event(text, verb, thing):
    events = impar.resolve_text(text, profile="transformer").events()
    with_status = {event.predicate.text for event in events if event.status}
    assert verb in with_status
    assert thing not in with_status


def test_it_adds_a_noun_that_the_light_labeller_passes_over():
    events = impar.resolve_text("He spoke with brutal honesty.", profile="transformer").events()
    assert [event.predicate.text for event in events] == ["spoke", "honesty"]


def test_the_weights_stay_small_enough_to_ship():
    assert Path(load_profile("transformer").model.checkpoint).stat().st_size < 50_000_000


def test_a_denied_purchase_of_something_else_is_another_event():
    text = (
        "Harbor Foods sold its pizza business to Nordvik Group. The sale should close in June. "
        "The company denied that it had bought a bakery."
    )
    events = impar.resolve_text(text, profile="transformer").events()
    instances = {event.predicate.text: event.instance for event in events}
    assert instances["sold"] == instances["sale"] != instances["bought"]


@pytest.mark.parametrize("profile", ["default", "transformer"])
@pytest.mark.parametrize("header", ["", "From: Femke Oostdijk\nTo: Helen Marsh\n\n"])
def test_the_writer_does_not_carry_out_her_own_request(profile, header):
    text = f"{header}Please cancel my order."
    (event,) = impar.resolve_text(text, profile=profile, lemmas="cancel", min_confidence=0).events()
    assert event.status == "requested"
    assert not {"my", "Femke Oostdijk"} & {a.entity for a in event.arguments if a.role == "A0"}
