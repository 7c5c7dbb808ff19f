import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from impar.cli import main
from impar.resolvers import eventcomp
from tests.resolvers.eventcomp.stories import TINY_OPTIONS, plots, regularities
from tests.running import sold, story
from tests.sentences import conll2008

QUICK = [*TINY_OPTIONS, "--set=epochs=1"]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "train.conllu").write_text(plots(8, seed=1))
    (tmp_path / "dev.conllu").write_text(regularities(1, seed=2))
    return tmp_path


def impar(line, *more, stdin=None):
    return CliRunner().invoke(main, [*line.split(), *more], input=stdin)


def test_extract_writes_a_json_line_for_each_document():
    (line,) = impar("events extract - --json", stdin=conll2008(sold())).stdout.splitlines()
    assert json.loads(line)["events"][0] == {
        "sentence": 0,
        "verb": "sell",
        "subj": {"word": "company", "entity": None},
        "dobj": {"word": "ship", "entity": None},
        "prep": None,
        "preposition": None,
    }


def test_extract_shows_the_files_own_entities():
    result = impar("events extract dev.conllu")
    assert result.stdout.count("(3 mentions)") == 4
    assert result.stderr == ""


def test_cloze_gives_accuracy_in_percent():
    result = json.loads(impar("cloze dev.conllu --model random --json").stdout)
    assert (result["model"], result["accuracy"], result["cases"]) == ("random", 25, 12)
    assert "Accuracy of mostfreq: 0.00%" in impar("cloze dev.conllu --model mostfreq").stdout


def test_cloze_warns_of_a_corpus_without_coreference():
    result = impar("cloze - --model random", stdin=story() * 3)
    assert result.exit_code == 0
    assert result.stderr.count("has no coreference") == 1


@pytest.mark.usefixtures("train_model")
def test_a_trained_model_can_be_scored():
    trained = impar("events train - -o model.npz", *QUICK, stdin=plots(4, seed=1))
    assert (trained.exit_code, trained.stdout) == (0, "")
    assert "training on" in trained.stderr
    assert "warning" not in trained.stderr
    assert json.loads(impar("cloze dev.conllu --model model.npz --json").stdout)["cases"] == 12


@pytest.mark.usefixtures("train_model")
def test_training_warns_when_the_corpus_is_too_small_for_any_word():
    result = impar("events train dev.conllu -o model.npz -q")
    assert result.exit_code == 0
    assert "no word occurs 15 times" in result.stderr


@pytest.mark.usefixtures("train_model")
def test_the_studies():
    curve = impar("cloze dev.conllu --study curve --train train.conllu --json -q", *QUICK)
    sizes = [model["training_events"] for model in json.loads(curve.stdout)["models"].values()]
    assert (sizes, curve.stderr) == ([12, 24, 48, 96], "")
    ablation = impar("cloze dev.conllu --study ablation --train dev.conllu -q", *QUICK)
    assert [line[:20].strip() for line in ablation.stdout.splitlines()[1:]] == [
        *("no salience", "without 1st_loc", "without head_count", "without mentions", "all")
    ]


@pytest.mark.usefixtures("train_model")
def test_failed_training_keeps_the_older_model_and_never_writes_over_the_corpus(files):
    (files / "model.npz").write_bytes(b"older")
    failed = impar("events train - -o model.npz -q --force", stdin=story())
    assert "nothing to train on" in failed.stderr
    assert (files / "model.npz").read_bytes() == b"older"
    assert "also an input" in impar("events train . -o train.conllu").stderr
    assert (files / "train.conllu").read_text() == plots(8, seed=1)


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--model mostfrequent", 1, "mostfrequent: no such model"),
        ("--model train.conllu", 1, "not an event model"),
        ("--study curve", 2, "--train"),
        ("--study curve --train train.conllu --model random", 2, "takes no --model"),
        ("--set epochs=1", 2, "need --study"),
    ],
)
def test_cloze_refuses(options, status, message):
    pytest.importorskip("numpy")
    result = impar(f"cloze dev.conllu {options}")
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    "line",
    ["cloze dev.conllu", "events train dev.conllu -o m", "resolve dev.conllu --profile events"],
)
def test_a_missing_extra_is_named(line, monkeypatch):
    monkeypatch.setattr(eventcomp, "find_spec", lambda name: None)
    result = impar(line)
    assert result.exit_code == 1
    assert 'pip install ".[events]"' in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cloze dev.conllu --model mostfreq", []),
        ("resolve story.conll --profile paper", []),
        ("resolve story.conll --profile events", ["numpy"]),
    ],
)
def test_only_training_imports_more_than_numpy(line, expected, files):
    pytest.importorskip("numpy")
    (files / "story.conll").write_text(story())
    program = (
        "import sys; from impar.cli import main; main(sys.argv[1:], standalone_mode=False);"
        "print(sorted({'numpy', 'torch', 'gensim'} & set(sys.modules)))"
    )
    command = [sys.executable, "-c", program, *line.split()]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (result.stdout.splitlines()[-1], result.stderr) == (str(expected), "")
