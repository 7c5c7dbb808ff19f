"""`impar score` and `impar evaluate`."""

import json
import re

import pytest

from impar.annotations.files import read_gold, read_predictions
from impar.evaluation.run import EvaluationRun
from impar.profiles import Profile
from impar.resolvers.paper.resolver import PaperResolver
from impar.resources import RESOURCES
from tests.annotations.test_bnb import SELLER, annotation, xml
from tests.annotations.treebank.story import sentences
from tests.evaluation.cases import GOLD, PREDICTIONS, TARGETS, line
from tests.sentences import conll2008, document, sentence


@pytest.fixture
def labels(save):
    return "--gold", save("gold", GOLD), "--targets", save("targets", TARGETS)


def test_the_table_has_the_papers_shape(run, save, labels):
    text = run("score", save("found", PREDICTIONS["lines"]), *labels, "--protocol", "given").stdout
    assert text.startswith(
        "predicate  instances  filled  attempts     P     R    F1\n"
        "sale               1       3         3  55.6  55.6  55.6\n"
        "plan               2       2         1   0.0   0.0   0.0\n"
        "cost               1       0         0   0.0   0.0   0.0\n"
        "Overall            4       5         4  41.7  33.3  37.0\n"
    )
    assert text.splitlines()[-1].startswith("Signature: impar:")


def test_rare_predicates_share_a_row(run, save):
    slots = [(f"a:{number}:1", f"noun{number:02}", "A0", 0, [0]) for number in range(25)]
    gold = save("gold", "".join(line(*slot, 0) for slot in slots))
    targets = save("targets", "".join(f"{slot[0]}:0 {slot[1]}\n" for slot in slots))
    text = run("score", "-", "--gold", gold, "--targets", targets, stdin=line(*slots[-1])).stdout
    assert text.splitlines()[21].split() == [
        "(5",
        "others)",
        "5",
        "5",
        "1",
        "100.0",
        "20.0",
        "33.3",
    ]


def test_json_from_stdin_with_a_comparison(run, save, labels):
    other = save("other", line("a:2:5", "sale", "A0", 0, [0, 1]))
    result = run("score", "-", *labels, "--json", "--against", other, stdin=PREDICTIONS["bnb"])
    scores = json.loads(result.stdout)
    assert [scores[key] for key in ("precision", "recall", "f1")] == pytest.approx(
        [250 / 9, 100 / 3, 1000 / 33]
    )
    assert scores["against"]["difference"] == pytest.approx(1000 / 33 - 100 / 3)
    assert scores["against"]["p_value"] == 1
    assert f"warning: {other}: 2 of the gold's 5 filled slots" in result.stderr


def test_the_gold_is_never_overwritten(run, save, labels):
    run("score", save("found", PREDICTIONS["lines"]), *labels, "-o", labels[1], status=1)
    assert labels[1].read_text() == GOLD


def test_errors_call_stdin_what_the_readers_call_it(run, labels):
    assert "<stdin>:1: too few fields" in run("score", "-", *labels, stdin="a b\n", status=1).stderr


def test_stdin_serves_one_file(run):
    assert "only one" in run("score", "-", "--gold", "-", status=2).stderr


@pytest.fixture
def story(save, trees):
    """The sale has the seller and the mill of "sell", and a buyer that we pretend is another."""
    gold = xml(SELLER, annotation("Arg1", "0:6:1"), annotation("Arg2", "1:0:1"))
    text = save("story.conll", conll2008(*sentences()))
    return text, "--gold", save("gold.xml", gold), "--trees", trees


@pytest.mark.parametrize("form", ["bnb", "lines", "jsonl"])
def test_evaluate_is_resolve_and_score(run, story, form):
    text, _, gold, *trees = story
    found = run("resolve", text, "--profile", "paper", "--format", form, *trees, "--targets", gold)
    scored = run("score", "-", *story[1:], "--json", stdin=found.stdout)
    evaluated = run("evaluate", *story, "--profile", "paper", "--json")
    apart, together = json.loads(scored.stdout), json.loads(evaluated.stdout)
    assert apart["recall"] == pytest.approx(200 / 3)
    assert together["signature"].startswith(apart["signature"] + "|profile:paper|weights:")
    for key in ("precision", "recall", "by_predicate", "by_distance"):
        assert apart[key] == together[key]


def test_bnb_with_trees_has_true_pointers_and_reads_back_to_the_same_heads(run, story, save):
    text, *_, trees = story
    written = run("resolve", text, "--profile", "paper", "--trees", trees).stdout
    assert '<annotations for_node="story:3:4:0"' in written
    assert 'value="Arg2" node="story:0:9:1"' in written.splitlines()[2]
    records = run("resolve", text, "--profile", "paper", "--trees", trees, "-f", "jsonl").stdout
    gold = ("--gold", save("written.xml", written), "--trees", trees)
    result = run("score", "-", *gold, "--match", "head", "--json", stdin=records)
    assert json.loads(result.stdout)["f1"] == 100


def test_ablations_are_of_the_paper_profile_unless_another_is_named(run, story):
    result = run("evaluate", *story, "--ablations", "--protocol", "given", "--subset", "s*")
    assert result.stdout.count("\nExp6: heads only") == 2
    assert result.stdout.startswith(
        "== Documents s*\n\npredicate  instances  filled  attempts  base"
    )


def test_documents_that_the_gold_lacks_are_passed_over(run, story, save):
    other = f"# newdoc id = other\n{conll2008(*sentences())}"
    both = save("both.conll", f"{other}# newdoc id = story\n{story[0].read_text()}")
    options = (*story[1:], "--profile", "paper")
    assert run("evaluate", both, *options).stdout == run("evaluate", story[0], *options).stdout
    assert "no document is shared" in run("evaluate", save("x", other), *options, status=1).stderr


def test_evaluate_on_whole_frames_is_resolve_and_score_of_events(run, story, save):
    found = run("resolve", story[0], "--profile", "paper", "--format", "events").stdout
    gold = ("--gold", save("gold", found), "--json")
    apart = json.loads(run("score", "-", *gold, stdin=found).stdout)
    together = json.loads(run("evaluate", story[0], *gold, "--profile", "paper").stdout)
    assert apart["frames"] == together["frames"]
    assert together["frames"]["f1"] == together["f1"] == 100
    assert together["frames"]["slots"] > together["slots"]


def test_the_scores_of_two_profiles_can_be_compared(save):
    gold = read_gold(save("gold", GOLD), save("targets", TARGETS))
    first, second = (
        EvaluationRun([plans()], gold, Profile(resolver)).score(gold, "open")
        for resolver in (PaperResolver(), PaperResolver(alpha=1.0))
    )
    assert first.signature != second.signature
    assert first.p_value(second) == 1


def plans():
    plan = sentence("Our/PRP$/3/NMOD new/JJ/3/NMOD plan/NN/0/ROOT", "3 plan.01")
    return document(sentence("Acme/NNP/0/ROOT"), plan, name="b")


def test_warnings_of_an_unfair_score(save):
    gold = read_gold(save("gold", GOLD), save("targets", f"{TARGETS}a:0:0:0 sale\n"))
    text = document(sentence("sale/NN/0/ROOT", "1 sale.01"), name="a")
    profile = Profile(PaperResolver(), fitted_on=frozenset({"a", "z"}))
    absent, strays, unseen, fitted = EvaluationRun([text], gold, profile).warnings()
    assert "lacks 1 of the gold's 2 documents, such as b" in absent
    assert "no predicate at 1 of the 5 targets, such as a:2:5" in unseen
    assert "out of range in 3 of the gold's slots, such as a:2:5:A0" in strays
    assert "fitted on 1 of these 2 documents, such as a" in fitted


@pytest.mark.parametrize("with_trees", [False, True])
def test_explain_takes_the_pointers_of_the_xml(run, story, with_trees):
    options = (story[0], "--profile", "paper", *(story[-2:] if with_trees else ()))
    found = re.findall(
        r'for_node="(.+?)" lemma=".+?" roleset="(.+?)"', run("resolve", *options).stdout
    )
    assert len(found) > 1
    for pointer, roleset in found:
        assert f" ({roleset}, " in run("explain", *options, "--predicate", pointer).stdout


def test_every_missing_option_is_named_at_once(run, save, story):
    for command in ("score", "evaluate"):
        said = run(command, story[0], status=2).stderr
        assert all(option in said for option in ("--gold", "--targets", "--explicit", "--trees"))
    said = run("score", story[2], "--gold", save("gold", GOLD), status=1).stderr
    assert "with --targets" in said
    assert "with --trees" in said


@pytest.fixture
def judged(run, save):
    """The example story, with the paper's answers as its gold."""
    text = RESOURCES / "examples/story.conll"
    return (
        text,
        "--gold",
        save("gold", run("resolve", text, "--profile=paper", "--format=events").stdout),
    )


@pytest.mark.slow
def test_the_best_f1_threshold_is_the_best_and_a_run_at_it_gives_its_figures(run, judged):
    def scored(*options):
        found = run("resolve", judged[0], "-f", "events", *options).stdout
        return json.loads(run("score", "-", *judged[1:], "--json", stdin=found).stdout)

    result = json.loads(run("evaluate", *judged, "--json").stdout)
    best = result["best_f1"]
    own, again = scored(), scored("--min-confidence", best["threshold"])
    for key in ("precision", "recall", "f1", "frames"):
        assert (result[key], best[key]) == (own[key], again[key])
    others = [scored("--min-confidence", p)["f1"] for p in (0, 0.05, 0.2, 0.4, 0.8)]
    assert min(others) < max(others) <= best["f1"]
    text = run("evaluate", *judged).stdout
    assert f"Best-F1 threshold {best['threshold']:g}: P {best['precision']:.1f}" in text
    assert "Best-F1" not in run("evaluate", *judged, "--profile", "paper").stdout


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda gold: gold + gold.replace('"story"', '"other"'), "lacks 1 of the gold's 2"),
        (lambda gold: gold.replace('"text": "Harbor', '"text": "Ocean'), "quotes other words"),
        (lambda gold: gold.replace('"span": [0, 2]', '"span": [0, 99]'), "out of range"),
    ],
)
def test_evaluate_refuses_gold_of_another_text(run, judged, change, cause):
    judged[2].write_text(change(judged[2].read_text()))
    assert cause in run("evaluate", *judged, status=1).stderr
    assert cause in run("evaluate", *judged, "--keep-going").stderr


def test_the_xml_shows_each_confidence_and_its_reader_keeps_it(run, save, judged):
    gold = read_gold(judged[2])
    xml, events = (
        read_predictions(save(form, run("resolve", judged[0], "-f", form).stdout), gold, None)[0]
        for form in ("bnb", "events")
    )
    confidences = {each.slot: each.confidence for each in xml}
    assert confidences == {each.slot: each.confidence for each in events if not each.is_explicit}
    assert min(confidences.values()) > 0
