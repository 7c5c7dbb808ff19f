"""What `-o` writes, and what it may replace, in every command."""

import json
import shutil
from pathlib import Path

import pytest

import impar
from impar.files import output
from impar.resolvers.eventcomp.model import SHIPPED_PATH
from impar.resources import RESOURCES
from tests.running import PAPER, resolve, story
from tests.sentences import conll2008, sentence

STORY = RESOURCES / "examples/story.conll"
FORMATS = {
    "o.csv": "csv",
    "O.CSV": "csv",
    "o.events.jsonl": "events",
    "o.jsonl": "jsonl",
    "o.html": "html",
    "o.lines": "lines",
    "o.txt": "text",
    "o.conllu": "conll",
    "o.xml": "bnb",
    "o.out": "bnb",
}


@pytest.mark.parametrize(("name", "chosen"), FORMATS.items())
@pytest.mark.parametrize("options", [[], ["--lemma", "sell"], ["--lemma", "none"]])
def test_the_extension_decides_and_a_second_run_replaces_the_first(doc, name, chosen, options):
    assert resolve(doc, "-o", name, *options).exit_code == 0
    assert resolve(doc, "-o", name).exit_code == 0
    assert Path(name).read_bytes() == resolve(doc, "-f", chosen).stdout_bytes


def test_an_extension_of_no_format_is_refused_unless_one_is_given(doc):
    assert "impar writes no .xlsx files" in resolve(doc, "-o", "o.xlsx").stderr
    assert resolve(doc, "-o", "o.xlsx", "-f", "csv").exit_code == 0


def test_python_goes_by_the_extension_and_spares_files_too(doc):
    for found in impar.resolve(doc), impar.resolve_text(story(), input_format="conll2008"):
        Path("o.csv").write_text("id,text\n")
        with pytest.raises(impar.ImparError, match="does not look like an earlier output"):
            found.write("o.csv")
        found.write("o.csv", force=True)
        assert Path("o.csv").read_text().startswith("document,event,")


def test_a_shell_pattern_after_o_costs_no_input(doc):
    Path("a.conll").write_text(story("bank"))
    result = resolve("-o", "a.conll", doc)
    assert (result.exit_code, Path("a.conll").read_text()) == (1, story("bank"))
    assert "--force" in result.stderr


def test_nor_one_that_has_fillers_of_an_earlier_run(doc):
    Path("a.conll").write_text(story("bank"))
    Path("a.conll").write_text(filled := resolve("a.conll", "-f", "conll").stdout)
    assert (resolve("-o", "a.conll", doc).exit_code, Path("a.conll").read_text()) == (1, filled)


def test_a_review_and_gold_are_no_outputs(doc):
    *others, last = resolve(doc, "-f", "events").stdout.splitlines()
    review = "\n".join([*others, json.dumps(json.loads(last) | {"reviewed": True})])
    gold = "doc:1:1:0 sale A0 doc:0:1:0 doc:0:0:0 doc:0:1:0\n"
    for name, work in ("review.jsonl", review), ("gold.lines", gold):
        Path(name).write_text(work)
        assert (resolve(doc, "-o", name).exit_code, Path(name).read_text()) == (1, work)


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "explain story.conll --predicate sale",
        "score gold.jsonl --gold gold.jsonl",
        "score gold.jsonl --gold gold.jsonl --json",
        "evaluate story.conll --gold gold.jsonl --subset s*",
        "events extract story.conll",
        "events extract story.conll --json",
        "cloze story.conll --model mostfreq",
        "cloze story.conll --model mostfreq --json",
    ],
)
def test_each_command_replaces_its_own_output_and_another_file_only_by_force(doc, run, command):
    shutil.copy(STORY, "story.conll")
    run("resolve", STORY, *PAPER, "-f", "events", "-o", "gold.jsonl")
    assert "--force" in run(*command.split(), "-o", doc, status=1).stderr
    assert doc.read_text() == story()
    run(*command.split(), "-o", doc, "--force")
    run(*command.split(), "-o", doc)
    assert doc.read_text() == run(*command.split()).stdout


def test_training_replaces_a_model_and_nothing_else(doc, run, monkeypatch):
    monkeypatch.setattr("impar.api.eventcomp.require_training", lambda: None)
    assert "--force" in run("events", "train", STORY, "-o", doc, status=1).stderr
    output.check_replaceable(SHIPPED_PATH, impar.api.eventcomp._IS_MODEL)


def test_names_that_differ_in_case_are_refused_where_they_are_one_file(doc, monkeypatch):
    Path("in").mkdir()
    Path("in/DOC.conll").write_text(story("bank"))
    if not Path("DOC.conll").exists():
        assert resolve(doc, "in", "-o", "apart/").exit_code == 0
        assert len(list(Path("apart").glob("*.xml"))) == 2

    def exists_in_any_case(path):
        return path.name.lower() in (each.name.lower() for each in path.parent.glob("*"))

    monkeypatch.setattr(Path, "exists", exists_in_any_case)
    result = resolve(doc, "in", "-o", "out/")
    assert "out/doc.xml and out/DOC.xml would be one file" in result.stderr
    assert (result.exit_code, Path("out").exists()) == (1, False)


@pytest.mark.parametrize("roleset", ["take.12", "take_over.12"])
def test_an_event_may_be_a_verb_with_its_particle(doc, run, roleset):
    words = "Acme/NNP/2/SBJ took=take/VBD/0/ROOT over/RP/2/PRT Borex/NNP/2/OBJ"
    doc.write_text(story() + conll2008(sentence(words, f"2 {roleset} A0:1 A1:4")))
    result = resolve(doc, "--event", "Take over", "-f", "events")
    assert (json.loads(result.stdout)["predicate"]["word"], result.stderr) == ("took", "")
    assert "\ntook (" in run("explain", doc, "--predicate", "take over").stdout
