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


def test_a_missing_predicate_is_an_error():
    result = explain("--predicate", "4:0")
    assert result.exit_code == 1
    assert "no predicate at '4:0'" in result.stderr
