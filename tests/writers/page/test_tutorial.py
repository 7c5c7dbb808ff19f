"""docs/adapting.md from start to end: its commands, and a review in a real browser."""

import json
import re
import shlex
from pathlib import Path

import pytest

from tests.conftest import CHECKOUT
from tests.sentences import conll2008, sentence

pytest.importorskip("scipy", reason="needs the fit extra")

TUTORIAL = (CHECKOUT / "docs/adapting.md").read_text()
NOTES = 12


def note(path, host, guest):
    """In this domain, against all usual salience, the object is the planner."""
    meeting = sentence(f"{host}/NNP/2/SBJ met=meet/VBD/0/ROOT {guest}/NNP/2/OBJ")
    plan = sentence("The/DT/2/NMOD plan/NN/3/SBJ failed=fail/VBD/0/ROOT", "2 plan.01")
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(conll2008(meeting, plan))


def planners(result):
    (event,) = map(json.loads, result.stdout.splitlines())
    return [each["text"] for each in event["arguments"] if each["role"] == "A0"]


def test_a_review_teaches_a_domains_usage(run, show, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number in range(NOTES):
        note(f"notes/{number:02}.conll", f"Host{number}", f"Guest{number}")
    note("new/today.conll", "Ulex", "Vorn")
    make_page, fit, use = map(shlex.split, re.findall("(?m)^impar (.*)", TUTORIAL))

    run(*make_page)
    page = show(html=Path("notes.html").read_text())
    page.browser.get((tmp_path / "notes.html").as_uri())
    page.click("#review")
    for number in range(NOTES):
        page.choose("plan", document=number)
        page.click("[name='A0/0 S']")
        page.choose(f"Guest{number}", document=number)
        page.press("ENTER ENTER")
    page.click("#save")
    review = Path("notes.reviewed.jsonl")
    page.wait_until(lambda: review.exists() and review.stat().st_size)

    said = run(*fit).stderr
    assert f"read {NOTES} predicates in {NOTES} documents" in said
    assert "warning" not in said
    assert planners(run("resolve", "new", "--format", "events")) != ["Vorn"]
    assert planners(run(*use)) == ["Vorn"]
