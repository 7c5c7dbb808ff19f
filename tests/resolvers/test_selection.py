from pathlib import Path
from typing import get_args

import pytest

import impar
from impar.choices import OutputFormat, Status
from impar.profiles import load_profile
from impar.resolvers.protocol import Request
from impar.resolvers.selection import Selection
from impar.resources import RESOURCES
from impar.stages.roles.frames import Frames
from tests.running import resolve, sale, sold, story
from tests.sentences import conll2008, document, sentence


@pytest.mark.parametrize("name", ["sell", "sale", "sell.01", "sale.01", "SELL"])
def test_an_event_is_its_verb_and_its_noun(doc, name):
    events = impar.resolve(doc, profile="paper", events=name).events()
    assert [event.predicate.text for event in events] == ["sold", "sale"]


def test_each_name_that_matches_nothing_gets_a_warning(doc):
    Path("other.conll").write_text(story())
    result = resolve(doc, "other.conll", "--event", "sell,marry", "--event", "sold", "-f", "lines")
    assert " sale A0 " in result.stdout
    assert result.stderr.splitlines() == [
        "impar: warning: no frame file knows the event 'sold'; give a base form, such as sell",
        "impar: warning: the event 'marry' matched no predicate",
    ]


@pytest.mark.parametrize(
    ("selection", "is_filled"),
    [
        (Selection(lemmas=("please",)), False),
        (Selection(places=frozenset({(0, 2)})), False),
        (Selection(lemmas=("sell",)), True),
    ],
)
def test_what_nothing_asks_for_is_not_filled(selection, is_filled):
    request = Request("doc", selection=selection)
    *_, last = load_profile("default").resolve(document(sold(), sale()).sentences, request)
    assert bool(last[Frames].instances[0].fillers) == is_filled


@pytest.mark.slow
@pytest.mark.parametrize("profile", ["paper", "default"])
def test_a_selection_changes_no_filler(data, profile):
    path, lemmas = (
        data / "wsj-sample/wsj_0118.conll",
        ("sale", "loss", "trade", "price", "say", "buy"),
    )
    settings = {"profile": profile, "min_confidence": 0}
    expected = [filler for filler in impar.resolve(path, **settings) if filler.lemma in lemmas]
    assert expected
    assert list(impar.resolve(path, lemmas=lemmas, **settings)) == expected


@pytest.mark.parametrize("profile", ["paper", "default"])
def test_a_selection_changes_no_filler_of_a_word_with_another_words_roleset(profile, save):
    last = conll2008(sale()).replace("sale\t", "price\t")
    path = save("doc.conll", conll2008(sold(), sale()) + last)
    settings = {"profile": profile, "min_confidence": 0}
    expected = [filler for filler in impar.resolve(path, **settings) if filler.lemma == "price"]
    assert expected
    assert list(impar.resolve(path, lemmas="price", **settings)) == expected


@pytest.fixture
def denied(doc):
    """The story, after which one more sale is negated."""
    last = sentence(
        "We/PRP/2/SBJ did=do/VBD/0/ROOT not/RB/2/ADV sell/VB/2/VC ././2/P",
        "4 sell.01 A0:1 AM-NEG:3",
    )
    doc.write_text(story() + conll2008(last))
    return doc


@pytest.mark.parametrize("output_format", get_args(OutputFormat))
def test_a_status_selects_in_every_format(denied, output_format):
    Path("targets.txt").write_text("doc:2:3:0 sell\n")
    by_status, by_place, whole = (
        resolve(denied, "-f", output_format, *options).stdout
        for options in (["--status", "Negated, generic"], ["--targets", "targets.txt"], [])
    )
    assert by_status == by_place != whole


@pytest.mark.parametrize("profile", ["paper", "default"])
@pytest.mark.parametrize(
    ("settings", "is_kept"),
    [
        ({"statuses": "planned"}, lambda event: event.status == "planned"),
        ({"statuses": ["happened"]}, lambda event: event.status == "happened"),
        ({"lemmas": "loss,bid"}, lambda event: event.lemma in ("loss", "bid")),
    ],
)
def test_a_filter_changes_no_filler_name_or_number(profile, settings, is_kept):
    path = RESOURCES / "examples/story.conll"
    expected = list(filter(is_kept, impar.resolve(path, profile=profile).events()))
    found = impar.resolve(path, profile=profile, **settings)
    assert list(found.events()) == expected != []
    assert [(f.predicate, f.role, f.phrase, f.confidence) for f in found] == [
        (e.predicate, a.role, a.phrase, a.confidence)
        for e in expected
        for a in e.arguments
        if a.implicit
    ]


@pytest.mark.parametrize("given", ["done", "happened,", ""])
def test_a_wrong_status_is_refused_with_the_valid_ones(doc, given):
    result = resolve(doc, "--status", given)
    assert result.exit_code == 2
    assert all(status in result.stderr for status in get_args(Status))


def test_a_resumed_run_keeps_only_outputs_of_the_same_statuses(denied):
    def resumed(statuses):
        found = impar.resolve(denied, profile="paper", statuses=statuses)
        return found.write("out/", resume=True).resumed_files

    runs = ["", "negated,planned", "planned,negated", "negated"]
    assert list(map(resumed, runs)) == [0, 0, 1, 0]


@pytest.mark.parametrize(
    "option", ["--lemma=spokesman", "--targets=targets.txt", "--predicates=nouns"]
)
def test_text_shows_a_predicate_that_is_no_event_if_it_was_named(doc, option):
    doc.write_text(conll2008(sentence("A/DT/2/NMOD spokesman/NN/0/ROOT", "2 spokesman.01 A0:2")))
    Path("targets.txt").write_text("doc:0:1:0 spokesman\n")
    shown = resolve(doc, "-f", "text", option).stdout
    assert ("word 1): no event" in shown) == (option != "--predicates=nouns")
