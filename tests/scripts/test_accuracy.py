"""The benchmark's figures, against two scorers that share no code with impar."""

import json
import runpy

import pytest

import impar
from impar.annotations.gold import Gold, Prediction, span
from impar.evaluation.scoring import score_file
from scripts.labelled import LabelledSet
from scripts.measure import runs
from scripts.measure.adaptation import as_reviewed
from scripts.measure.systems import System


@pytest.fixture(scope="module")
def corpora(data, tmp_path_factory):
    return runs.corpora_in(data, "dev", 3, tmp_path_factory.mktemp("corpora"))


@pytest.fixture(scope="module")
def tools(data):
    names = ("score_frames", "score_links")
    return {name: runpy.run_path(data.parent / f"tools/{name}.py") for name in names}


@pytest.fixture(scope="module")
def gum_events(corpora, tmp_path_factory):
    path = tmp_path_factory.mktemp("events") / "gum.jsonl"
    impar.resolve(corpora["GUM"].files, min_confidence=0.2).write(path, format="events")
    return path


def rates(result):
    return pytest.approx(tuple(result[key] for key in ("precision", "recall", "f1")))


def test_implicit_and_whole_frames_are_scored_alike(data, tools, gum_events):
    theirs = tools["score_frames"]["score"](data / "frames/gum-dev", gum_events.read_text())
    ours = impar.score(gum_events, gold=LabelledSet(data, "gum", "dev").path).as_dict()
    assert ours["credit"] > 10
    assert theirs == {"implicit": rates(ours), "frames": rates(ours["frames"])}


@pytest.mark.parametrize("form", ["events", "jsonl"])
def test_so_is_an_older_set(data, tools, corpora, tmp_path, form):
    found = tmp_path / "found"
    impar.resolve(corpora["WSJ"].files, profile="paper").write(found, format=form)
    theirs = tools["score_frames"]["score"](data / "wsj-labels/noun", found.read_text())
    ours = impar.score(found, gold=LabelledSet(data, "noun", "dev").path).as_dict()
    assert ours["credit"] > 0
    assert theirs == {"implicit": rates(ours)}


def test_peoples_links_confirm_the_same_fillers(data, tools, run, save):
    """The labels serve as predictions: every mention of every slot, without its head field."""
    rows = map(str.split, (data / "frames/wikinews-dev.gold.txt").read_text().splitlines())
    found = "".join(" ".join(row[:3] + row[4:]) + "\n" for row in rows)
    links = data / "wikinews/links.jsonl.gz"
    ours = json.loads(run("score", save("found", found), "--links", links, "--json").stdout)
    assert (ours["confirmed"], ours["counted"]) == tools["score_links"]["confirmed"](links, found)
    assert 100 < ours["confirmed"] < ours["counted"]


def test_a_run_at_zero_gives_the_score_at_any_threshold(corpora, gum_events, tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "_CACHE", tmp_path)
    gum = corpora["GUM"]
    direct = score_file(gum_events, gum.gold, None, "open", "dice").as_dict()
    assert System("default", 0.2).score(gum).as_dict() == direct


def test_a_simulated_review_keeps_the_filler_shown_or_else_the_nearest():
    far, near, wrong = span(0, 0, 0, 1), span(4, 1, 0, 2), span(5, 0, 0, 1)
    seller, buyer = ("a", 5, 3, "A0"), ("a", 5, 3, "A2")
    gold = Gold({("a", 5, 3): "sale"}, {seller: [far, near], buyer: [far, near]})
    shown = [Prediction(seller, "sale", far), Prediction(buyer, "sale", wrong)]
    assert as_reviewed(gold, shown).slots == {seller: [far], buyer: [near]}
