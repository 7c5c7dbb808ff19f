"""What users stored with a release opens, whole, today. record.py made the files."""

import json
from pathlib import Path

import pytest

import impar
from tests.promises.record import described

GOLD = "--gold given/gold.txt --targets given/targets.txt"
STORY = "given/corpus/story.conll --profile paper"


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def stored(name):
    return Path(name).read_text()


def assert_holds(new, old, place="it"):
    """All that `old` says, `new` says too. It may have more keys."""
    if isinstance(old, dict):
        for key in old.keys() - {"signature"}:  # A signature names the version that scored.
            assert key in new, f"{place} lost {key!r}"
            assert_holds(new[key], old[key], f"{place}.{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), place
        for rank, pair in enumerate(zip(new, old, strict=True)):
            assert_holds(*pair, f"{place}[{rank}]")
    else:
        assert new == (pytest.approx(old, abs=0.011) if isinstance(old, float) else old), place


@pytest.mark.parametrize("name", ["story.lines", "story.jsonl", "story.xml"])
def test_an_output_is_scored(name):
    Path("sale.txt").write_text("story:2:4:0 sale\n")
    Path("gold.txt").write_text("story:2:4:0 sale A1 story:0:6:0 story:0:5:0 story:0:6:0\n")
    score = impar.score(name, gold="gold.txt", targets="sale.txt")
    assert (score.precision, score.recall) == (25, 100)


def test_an_output_with_true_pointers_is_scored():
    gold = {"gold": "given/story.gold.txt", "targets": "given/story.targets.txt"}
    assert impar.score("terminals.xml", trees="given/trees", **gold).recall == 100


def test_outputs_get_the_scores_that_they_got(command):
    today = command(f"score fitted.jsonl {GOLD} --against paper.jsonl --json")
    assert_holds(json.loads(today), json.loads(stored("score.json")))


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("story.lines", "-f lines"),
        ("story.conll", "-f conll"),
        ("story.xml", ""),
        ("terminals.xml", "--trees given/trees"),
    ],
)
def test_version_1_of_an_output_is_still_written(command, name, options):
    assert command(f"resolve {STORY} {options}") == stored(name)


def test_json_outputs_keep_their_keys_and_values(command):
    assert_holds(records(command(f"resolve {STORY} -f jsonl")), records(stored("story.jsonl")))
    assert_holds(
        records(command("events extract given/corpus --json")), records(stored("extract.json"))
    )
    today = command(f"evaluate given/texts.conllu {GOLD} --profile paper.yaml --json")
    assert_holds(json.loads(today), json.loads(stored("evaluate.json")))


def test_a_conll_output_is_input_again(command):
    assert command("resolve story.conll --profile paper -f lines") == stored("story.lines")


def fillers_of(command, profile):
    options = f"--profile {profile}.yaml --targets given/targets.txt -f jsonl"
    today = command(f"resolve given/texts.conllu {options}")
    return records(today), records(stored(f"{profile}.jsonl"))


@pytest.mark.parametrize("profile", ["paper", "events"])
def test_a_profile_gives_the_fillers_that_it_gave(command, profile):
    """The events profile names a model that the release trained."""
    assert_holds(*fillers_of(command, profile))


def test_the_cues_of_a_fitted_profile_keep_their_meanings(command):
    """Every score and factor stays. Which mention stands for the winner is not the profile's."""
    today, then = fillers_of(command, "fitted")
    phrases = [(new.pop("filler"), old.pop("filler")) for new, old in zip(today, then, strict=True)]
    assert_holds(today, then)
    changed = {new["text"].lower() for new, old in phrases if new["text"] != old["text"]}
    assert changed <= {"he", "him", "she", "her", "it", "they", "them"}


def test_a_fitted_profile_is_fitted_further(command):
    command(f"fit given/texts.conllu {GOLD} --profile fitted.yaml -o further.yaml")
    assert list(impar.resolve("given/texts.conllu", profile="further.yaml"))


def test_an_event_model_gets_the_score_that_it_got(command):
    today = command("cloze given/texts.conllu --model model.npz --json")
    assert_holds(json.loads(today), json.loads(stored("cloze.json")))


def test_the_state_of_a_folder_still_says_which_files_are_ours():
    """A new release makes its outputs again, and must need no --force for that."""
    Path("folder/ships.conll").write_text(stored("given/corpus/ships.conll"))
    resolution = impar.resolve(["folder", "given/corpus/story.conll"], profile="paper")
    report = resolution.write("folder", format="text", resume=True)
    assert (report.failures, report.documents + report.resumed_files) == ([], 2)
    assert resolution.write("folder", format="text", resume=True).resumed_files == 2


def test_a_docbin_gives_the_arguments_that_it_gave():
    spacy = pytest.importorskip("spacy")
    (doc,) = spacy.tokens.DocBin().from_disk("ferry.spacy").get_docs(spacy.blank("en").vocab)
    today = [described(argument) for argument in doc._.implicit_arguments]
    assert today == json.loads(stored("ferry.json"))
