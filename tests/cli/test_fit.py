"""What `impar fit` says of a review, and of the profile that it fits."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from impar.annotations.files import read_gold
from impar.annotations.gold import Gold, Quotation, span
from impar.evaluation.mismatches import edited_targets
from impar.profiles import Profile, load_profile
from impar.training.audit import OTHER_ROLESET, audit
from impar.training.folds import make_folds
from tests.discourse import sold, the_sale
from tests.evaluation.cases import argument, event
from tests.sentences import conll2008, document, sentence

pytest.importorskip("scipy", reason="needs the fit extra")

SUBJECT, OBJECT = argument("A0", 0, 0, 1, 0), argument("A0", 0, 2, 3, 2)
COUNT = 24


@pytest.fixture
def review(tmp_path, monkeypatch):
    """Write the documents, and a review of their plans with any further records."""
    monkeypatch.chdir(tmp_path)
    plan = sentence(
        "The/DT/2/NMOD plan/NN/3/SBJ failed=fail/VBD/0/ROOT", "2 plan.01", "3 fail.01 A1:2"
    )
    meetings = (sentence(f"A{n}/NNP/2/SBJ met/VBD/0/ROOT B{n}/NNP/2/OBJ") for n in range(COUNT))
    Path("notes.conll").write_text(
        "".join(f"# newdoc id = d{n}\n{conll2008(each, plan)}" for n, each in enumerate(meetings))
    )

    def write(planner, *more):
        records = [event(f"d{n}:1:1", "plan", planner, reviewed=True) for n in range(COUNT)]
        Path("review.jsonl").write_text("".join([*records, *more]))
        return "notes.conll", "--gold", "review.jsonl"

    return write


def f1(stderr, when):
    return float(re.search(rf"{when}: +P [\d.]+  R [\d.]+  F1 ([\d.]+)", stderr)[1])


@pytest.mark.slow
def test_it_reports_a_gain_that_evaluate_bears_out(run, review):
    labels = review(OBJECT)
    said = run("fit", *labels, "-o", "mine.yaml").stderr
    assert "read 24 predicates in 24 documents, with 24 implicit fillers" in said
    assert "warning" not in said
    old, new = (
        json.loads(run("evaluate", *labels, "--json", "--profile", profile).stdout)
        for profile in ("default", "mine.yaml")
    )
    assert f1(said, "before") == round(old["f1"], 1) < 50 < f1(said, "after")
    assert "|profile:default|weights:" in old["signature"]
    assert "|profile:mine.yaml|weights:" in new["signature"]
    assert old["signature"].split("weights:")[1] != new["signature"].split("weights:")[1]


def test_it_says_when_the_new_profile_is_no_better(run, review, monkeypatch):
    monkeypatch.setattr("impar.training.linear.fit_linear", lambda profile, texts, gold: profile)
    result = run("fit", *review(SUBJECT), "-q")
    assert result.stderr.startswith("impar: warning: the new profile is no better")
    assert "algorithm: ranker" in result.stdout


def test_no_fold_is_fitted_on_the_labels_that_score_it(run, review, monkeypatch):
    seen = []

    def fit(profile, texts, gold):
        seen.append(set(gold.targets))
        return profile

    monkeypatch.setattr("impar.training.linear.fit_linear", fit)
    run("fit", *review(OBJECT))
    everything, *parts = seen
    held_out = [target for part in parts for target in everything - part]
    assert len(parts) == 4
    assert sorted(held_out) == sorted(everything)


@pytest.mark.slow
def test_it_lists_what_it_cannot_use(run, review):
    labels = review(
        OBJECT,
        event("d0:0:0", "a0", OBJECT, reviewed=True),
        event("d1:0:0", "a1", reviewed=True, rejected=True),
        event("d2:1:1", "plan", argument("A0", 0, 2, 9, 2), reviewed=True),
        event("d3:1:1", "plan", argument("A0", 7, 0, 1, 0), reviewed=True),
        event("d4:1:1", "plan", argument("A0", 1, 0, 1, 0), reviewed=True),
        event("d5:1:1", "plan", OBJECT | {"role": "A8"}, reviewed=True),
        event("gone:1:1", "plan", OBJECT, reviewed=True),
    )
    said = run("fit", *labels, "--folds", "0").stderr
    assert "; 1 marked as no predicate" in said
    assert "cannot use 1 target at no predicate: d0:0:0\n" in said
    assert "cannot use 2 targets with a phrase out of range: d2:1:1, d3:1:1\n" in said
    assert "cannot use 1 filler that no candidate matches: d4:1:1:A0\n" in said
    assert re.search("cannot use 1 filler for a role that is not open .*: d5:1:1:A8\n", said)
    assert "cannot use 1 target in a document that the input lacks: gone:1:1\n" in said
    assert "before:" not in said
    assert (
        "out of range in 2 of the gold's slots" in run("evaluate", *labels, "--keep-going").stderr
    )


def test_an_existing_profile_is_replaced_only_with_force(run, review):
    labels, mine = review(OBJECT), Path("mine.yaml")
    mine.write_text("the old one")
    said = run("fit", *labels, "-o", mine, status=1).stderr
    assert "--force" in said
    assert "read 24" not in said
    assert mine.read_text() == "the old one"
    run("fit", *labels, "-o", mine, "--force", "--folds", "0")
    assert "algorithm: ranker" in mine.read_text()


@pytest.mark.slow
def test_predicates_whose_words_were_edited_teach_nothing(run, review):
    labels = review(OBJECT)
    records = [json.loads(line) for line in Path("review.jsonl").read_text().splitlines()]
    for number, record in enumerate(records):
        record["predicate"]["word"] = "plan"
        record["arguments"][0]["text"] = f"B{number}"
    Path("review.jsonl").write_text("".join(f"{json.dumps(each)}\n" for each in records))
    notes = Path("notes.conll")
    first, mark, rest = notes.read_text().partition("# newdoc id = d1\n")
    notes.write_text(first.replace("plan", "plot") + mark + rest.replace("B23", "Cy"))
    result = run("fit", *labels, "--folds", "0")
    assert "2 targets whose words have changed since the review: d0:1:1, d23:1:1;" in result.stderr
    assert {"d0", "d1", "d23"} & set(yaml.safe_load(result.stdout)["fitted_on"]) == {"d1"}
    notes.write_text(re.sub(r"\bB(?=\d)", "C", notes.read_text()))
    assert "changed under every predicate" in run("fit", *labels, status=1).stderr


@pytest.mark.parametrize(
    ("start", "end", "text", "is_edited"),
    [
        (0, 2, "entry-level café", False),
        (0, 2, "level cafe\u0301", False),
        (0, 1, "entry", False),
        (1, 2, "caf", True),
        (1, 3, "café", True),
    ],
)
def test_a_quotation_may_cover_part_of_a_cut_word(start, end, text, is_edited):
    words = sentence("entry/NN/3/HMOD -/HYPH/1/HYPH level/NN/4/NMOD café/NN/0/ROOT")
    words.word_numbers = [0, 0, 0, 1]
    gold = Gold({}, {}, quotations={("a", 0, 1): [Quotation(0, start, end, text)]})
    assert any(edited_targets([words], gold)) == is_edited


def test_the_score_and_the_list_accept_another_mention_of_the_entity():
    grew = sentence("It/PRP/2/SBJ grew/VBD/0/ROOT")
    texts = {"doc": list(document(sold("Acme", "ship"), grew, the_sale()).sentences)}
    seller = ("doc", 2, 1, "A0")
    profile = Profile(replace(load_profile("default").resolver, min_confidence=0))
    for mention in span(0, 0, 0, 2), span(1, 0, 0, 1):
        audited = audit(texts, Gold({seller[:3]: "sale"}, {seller: [mention]}), profile)
        assert (audited.unusable_fillers, audited.score.recall) == ({}, 100)
    other = Gold({seller[:3]: "sale"}, {seller: [mention]}, rolesets={seller[:3]: "sale.02"})
    assert audit(texts, other, profile).unusable_fillers == {OTHER_ROLESET: [seller]}


def test_a_review_without_an_implicit_argument_is_told_to_go_on(run, review):
    labels = review(OBJECT)
    Path("review.jsonl").write_text(event("d0:1:1", "plan", reviewed=True))
    assert "review more predicates" in run("fit", *labels, status=1).stderr


def test_a_profile_with_a_second_file_needs_a_path(run, review, monkeypatch):
    with_networks = replace(load_profile("default"), model=object())
    monkeypatch.setattr("impar.api.fit.load_profile", lambda *_: with_networks)
    assert "name a file with -o" in run("fit", *review(OBJECT), status=1).stderr


@pytest.mark.parametrize(
    ("names", "expected"),
    [("aaaabbcd", ["aaaa", "bb", "cd"]), ("aaaaab", ["aa", "aa", "ab"])],
)
def test_folds_keep_documents_whole_where_there_are_enough(save, names, expected):
    records = "".join(event(f"{name}:{at}:1", "plan", OBJECT) for at, name in enumerate(names))
    folds = make_folds(read_gold(save("gold", records)), 3)
    assert ["".join(sorted(name for name, _, _ in fold)) for fold in folds] == expected
