import pytest
from click.testing import CliRunner

import impar
from impar.cli import main
from impar.profiles.loading import load_profile
from tests.sentences import conll2008, sentence

pytest.importorskip("scipy", reason="needs the fit extra")


def text(first, second):
    """In this domain, against all usual salience, the object is the planner."""
    meeting = sentence(f"{first}/NNP/2/SBJ met=meet/VBD/0/ROOT {second}/NNP/2/OBJ")
    plan = sentence("The/DT/2/NMOD plan/NN/3/SBJ failed=fail/VBD/0/ROOT", "2 plan.01")
    return conll2008(meeting, plan)


@pytest.fixture
def fit(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "new.conll").write_text(text("Ulex", "Vorn"))

    def fit(count, *arguments):
        names = [f"d{number}" for number in range(count)]
        files = {
            "corpus.conll": [f"# newdoc id = {n}\n{text(f'A{n}', f'B{n}')}" for n in names],
            "gold.txt": [f"{n}:1:1:0 plan A0 {n}:0:2:0 {n}:0:2:0\n" for n in names],
            "targets.txt": [f"{n}:1:1:0 plan\n" for n in names],
        }
        for name, lines in files.items():
            (tmp_path / name).write_text("".join(lines))
        labels = ["--gold", "gold.txt", "--targets", "targets.txt"]
        return CliRunner().invoke(main, ["fit", "corpus.conll", *labels, *arguments])

    return fit


def planners(profile):
    return [
        (filler.role, filler.phrase.text) for filler in impar.resolve("new.conll", profile=profile)
    ]


@pytest.mark.parametrize("start", [[], ["--from-scratch"]])
def test_it_learns_a_domains_habit(fit, start):
    assert planners("default")[0] == ("A0", "Ulex")
    assert fit(40, "-o", "mine.yaml", *start).exit_code == 0
    assert planners("mine.yaml") == [("A0", "Vorn")]


def test_adapting_keeps_what_the_new_labels_do_not_touch(fit):
    fit(8, "-o", "mine.yaml")
    mine, default = load_profile("mine.yaml"), load_profile("default")
    assert mine.rank["default: confirmed"] == default.rank["default: confirmed"]
    assert mine.fitted_on == default.fitted_on | {f"d{number}" for number in range(8)}


def test_same_input_same_bytes(fit):
    first = fit(8, "--from-scratch").stdout
    assert "algorithm: ranker" in first
    assert fit(8, "--from-scratch").stdout == first


@pytest.mark.parametrize(
    ("count", "arguments", "message"),
    [
        (3, [], "give at least 4"),
        (8, ["--profile", "paper"], "no weights to fit"),
        (8, ["--profile", "paper", "--from-scratch"], "exclude each other"),
        (8, ["--gold", "gold.txt"], "one --targets for each --gold"),
        (8, ["-o", "gold.txt"], "gold.txt"),
    ],
)
def test_refusals(fit, count, arguments, message):
    result = fit(count, *arguments)
    assert result.exit_code in (1, 2)
    assert message in result.stderr


def test_labels_that_count_words_from_one_are_refused(fit, tmp_path):
    fit(20)
    for name in ("gold.txt", "targets.txt"):
        path = tmp_path / name
        path.write_text(path.read_text().replace(":1:1:0 plan", ":1:2:0 plan"))
    labels = ["--gold", "gold.txt", "--targets", "targets.txt"]
    result = CliRunner().invoke(main, ["fit", "corpus.conll", *labels])
    assert result.exit_code == 1
    assert "20 of its targets are displaced" in result.stderr
