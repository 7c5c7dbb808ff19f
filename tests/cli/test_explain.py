import re

import pytest
from click.testing import CliRunner

import impar
from impar.cli import main
from impar.resources import RESOURCES

STORY = str(RESOURCES / "examples/story.conll")


def explain(*arguments):
    return CliRunner().invoke(main, ["explain", STORY, *arguments])


@pytest.mark.parametrize("profile", ["default", "paper"])
def test_it_explains_what_resolve_does(profile):
    for filler in impar.resolve(STORY, profile=profile):
        position = f"{filler.predicate.sentence}:{filler.predicate.head}"
        output = explain("--predicate", position, "--profile", profile).stdout
        assert f"\n{filler.role} {filler.meaning}: {filler.phrase.text}\n" in output


@pytest.mark.parametrize("name", ["Losses", "loss", "loss.01", "4:1", "story:4:1", "story:4:1:0"])
def test_ways_to_name_a_predicate(name):
    assert "losses (loss.01, story:4:1)" in explain("--predicate", name).stdout


def test_the_default_profile_shows_factors_damping_vetoes_and_why_a_role_is_empty():
    output = explain("--predicate", "sale").stdout
    assert "A4 beneficiary: (left empty)\n    why: " in output
    assert 'default: "Harbor Foods", explicit default, damped by' in output
    assert "the predicate itself or an explicit argument]" in output
    assert "preference +" in output


def test_the_paper_profile_shows_its_filters_and_factors():
    output = explain("--predicate", "bids", "--profile", "paper", "--candidates", "50").stdout
    assert "Two other companies  [sentence 5, already an explicit argument]" in output
    assert "commanded by the predicate" in output
    assert "MEASURABLE, not COGNITIVE" in output
    assert "head +80" in output


def test_a_chosen_default_is_not_also_listed_as_not_chosen():
    seller = explain("--predicate", "sale", "--profile", "paper").stdout.partition("\nA1 ")[0]
    assert "    chosen: Harbor Foods" in seller
    assert "not chosen: Harbor Foods" not in seller


def test_a_missing_predicate_is_an_error():
    result = explain("--predicate", "4:0")
    assert result.exit_code == 1
    assert "no predicate at '4:0'" in result.stderr


def test_it_gives_the_status_and_instance_of_the_records():
    sale = next(impar.resolve(STORY, lemmas="sale").events())
    status, instance = explain("--predicate", "sale").stdout.splitlines()[2:4]
    confidence = f"{sale.status_confidence:.2f}"
    assert status.startswith(f"    status: {sale.status}, with confidence {confidence}. ")
    assert instance.startswith(f"    instance: {sale.instance}. ")


def test_it_gives_the_chain_behind_a_name():
    events = impar.resolve(STORY).events()
    event, named = next((e, a) for e in events for a in e.arguments if a.is_renamed)
    output = explain("--predicate", f"{event.predicate.sentence}:{event.predicate.head}").stdout
    name = named.chain[-1]
    assert f"refers to: {named.entity}, with confidence {named.entity_confidence:.2f}\n" in output
    assert f"same as: {name.text}  [sentence {name.sentence}]\n" in output


def test_the_key_has_the_factors_that_were_printed_and_no_others():
    body, key = explain("--predicate", "sale", "--candidates", "0").stdout.split("How to read this")
    listed = set(re.findall(r"(?m)^ {8}(\w+)  ", key))
    assert {"preference", "lexical"} <= listed <= set(re.findall(r"(\w+) [+-]\d", body))


def test_it_replaces_its_own_output_and_no_other_file(save, tmp_path):
    own, other = tmp_path / "why.txt", save("notes.txt", "Mine.")
    runs = [explain("--predicate", "sale", "-o", str(path)) for path in (own, own, other)]
    assert ([run.exit_code for run in runs], other.read_text()) == ([0, 0, 1], "Mine.")
