"""A program that was written against a release keeps working: every name, and every flag."""

import json
import shlex
import shutil
from collections import Counter
from pathlib import Path

import pytest

import impar
from tests.promises.record import TINY, surface

SHIPS = "given/corpus/ships.conll"
READING = (
    "--input-format conll2008 --encoding latin-1 --tags given/ships.tags"
    " --spacy-model en_core_web_sm --keep-going"
)
GOLD = "--gold given/gold.txt --targets given/targets.txt"
STORY_GOLD = "--gold given/story.gold.txt --targets given/story.targets.txt --trees given/trees"
SCORING = "--documents 's*' --protocol given --match head --seed 1 --json"
TRAINING = f"--preset small {TINY} --set pair_layers=[6,4] --seed 1"
TEXTS = "given/texts.conllu --input-format conllu --encoding utf-8 --keep-going"
TAGGED = f"{TEXTS} --spacy-model en_core_web_sm --tags tags"

# Each command line, with something that it writes. OUT stands for -o and --output in turn, and
# QUIET for -q and --quiet.
LINES = [
    (
        f"resolve {SHIPS} {READING} --inventory conll2008 --profile default --min-confidence 0.01"
        " --predicates nouns --lemma sale,price -f lines -j 2 OUT QUIET",
        "ships:1:1:0 sale A0 ships:0:0:0 ships:0:1:0",
    ),
    (
        "resolve given/corpus --targets given/story.targets.txt --format bnb --jobs 2 OUT",
        "<implicit_arguments",
    ),
    ("resolve given/corpus/story.conll --trees given/trees OUT", 'pointers="terminals"'),
    ("resolve given/corpus --resume -o results/", ""),
    (
        f"explain {SHIPS} --predicate sale --candidates 1 --profile default --min-confidence 0.01"
        f" {READING} --inventory unified OUT QUIET",
        "The company",
    ),
    (f"score terminals.xml {STORY_GOLD} {SCORING} --against terminals.xml OUT", '"p_value"'),
    (
        f"evaluate given/corpus/story.conll {STORY_GOLD} {SCORING} --subset 'st*' --ablations"
        " --profile paper --min-confidence 0 OUT QUIET",
        '"ablations"',
    ),
    (f"evaluate {TAGGED} {GOLD} --inventory unified OUT", "F1"),
    (
        "split given/corpus/story.conll --trees given/trees --encoding utf-8 --keep-going QUIET",
        "# newdoc id = story",
    ),
    ("split given/corpus/story.conll --trees given/trees OUT", "Acme"),
    (f"fit {TAGGED} {GOLD} --from-scratch --inventory unified OUT QUIET", "algorithm: ranker"),
    (
        "fit copies --gold copies.gold --targets copies.targets --trees copies"
        " --profile fitted.yaml OUT",
        "algorithm: ranker",
    ),
    (f"events extract {SHIPS} {READING} --json OUT QUIET", '"verb": "sell"'),
    (f"events train {TAGGED} {TRAINING} OUT QUIET", "impar event model"),
    (f"cloze {TAGGED} --model mostfreq --seed 1 --json OUT QUIET", '"accuracy"'),
    (f"cloze {TEXTS} --study curve --train given/texts.conllu {TRAINING} --json", '"accuracy"'),
]
# tests/batch/test_cluster.py gives it a real cluster.
ELSEWHERE = {"resolve --scheduler"}


def spellings(line):
    for output, quiet in (("-o", "-q"), ("--output", "--quiet")):
        yield line.replace("OUT", f"{output} result.out").replace("QUIET", quiet)


def released():
    return json.loads(Path("surface.json").read_text())


def write_tags():
    """An open-track side file without any tag, for the texts."""
    rows = Path("given/texts.conllu").read_text().splitlines()
    Path("tags").write_text(
        "".join("0\t0\t0\t0\tROOT\n" if row else "\n" for row in rows if row[:1] != "#")
    )


def write_copies():
    """The story with its trees and labels, under enough names for a fit."""
    names = ["one", "two", "three", "four"]
    Path("copies").mkdir()
    for name in names:
        shutil.copy("given/corpus/story.conll", f"copies/{name}.conll")
        shutil.copy("given/trees/story.mrg", f"copies/{name}.mrg")
    for kind in ("gold", "targets"):
        labels = Path(f"given/story.{kind}.txt").read_text()
        Path(f"copies.{kind}").write_text("".join(labels.replace("story", name) for name in names))


@pytest.mark.parametrize(("line", "expected"), LINES, ids=[line[:30] for line, _ in LINES])
def test_a_command_line(command, line, expected):
    write_tags()
    write_copies()
    for spelt in dict.fromkeys(spellings(line)):
        written, result = command(spelt), Path("result.out")
        for path in [result, *result.glob("*")]:
            written += path.read_text("latin-1") if path.is_file() else ""
        assert expected in written


def test_those_lines_use_every_flag():
    used = {
        f"{' '.join(words[: 2 if words[0] == 'events' else 1])} {word}"
        for line, _ in LINES
        for words in map(shlex.split, spellings(line))
        for word in words
    }
    assert released()["flags"].keys() - used == ELSEWHERE


def test_every_flag_keeps_its_choices_and_its_default():
    today = surface()["flags"]
    for name, flag in released()["flags"].items():
        assert set(flag["choices"]) <= set(today[name]["choices"]), name
        assert flag["default"] in (None, today[name]["default"]), name


def test_every_name_parameter_and_field_is_still_there():
    old, today = released(), surface()
    assert set(old["names"]) <= set(today["names"])
    for name, parameters in old["parameters"].items():
        positional = [each for each in parameters if not each.startswith("*")]
        assert today["parameters"][name][: len(positional)] == positional
        assert set(parameters) <= set(today["parameters"][name])
    for name, fields in old["fields"].items():
        assert set(fields) <= set(today["fields"][name])


def test_finding_fillers():
    Path("targets.txt").write_text("ships:1:1:0 sale\n")
    resolution = impar.resolve(
        [Path(SHIPS)],
        profile="paper",
        min_confidence=0,
        predicates="nouns",
        lemmas="Sale,price",
        targets="targets.txt",
        trees=None,
        input_format="conll2008",
        encoding="utf-8",
        tags="given/ships.tags",
        inventory="conll2008",
        spacy_model="en_core_web_sm",
        keep_going=True,
        on_warning=pytest.fail,
    )
    assert isinstance(resolution, impar.Resolution)
    filler, *_ = resolution
    assert isinstance(filler, impar.Filler)
    assert (filler.document, filler.lemma, filler.roleset) == ("ships", "sale", "sale.01")
    assert (filler.role, filler.meaning, filler.origin) == ("A0", "seller", "explicit default")
    assert (filler.score, filler.confidence, filler.factors) == (None, None, ())
    assert filler.predicate.text == "sale"
    assert filler.phrase == impar.Phrase(0, 1, 0, 2, "The company", (1, 0, 2), None)
    assert next(iter(resolution)) == filler


@pytest.mark.filterwarnings("ignore:1 of 3 files failed")
def test_writing():
    report = impar.resolve(
        ["given/corpus", "absent.conll"], profile="paper", lemmas=["sale"]
    ).write("out/", format="jsonl", jobs=2, scheduler=None, resume=True, progress=True)
    assert isinstance(report, impar.Report)
    assert (report.documents, report.predicates, report.unselected_predicates) == (2, 2, 4)
    assert report.fillers == sum(len(p.read_text().splitlines()) for p in Path("out").glob("s*"))
    assert [failure.partition(":")[0] for failure in report.failures] == ["absent.conll"]
    assert report.unknown_rolesets == Counter()
    assert (report.missed_targets, report.labelled_sentences, report.resumed_files) == (0, 0, 0)
    assert (report.skipped_sentences, report.skipped_files) == (0, 0)


def test_scoring():
    settings = {"gold": "given/gold.txt", "targets": "given/targets.txt", "trees": None}
    settings |= {"protocol": "open", "match": "dice", "documents": "*"}
    ours, theirs = (impar.score(name, **settings) for name in ("fitted.jsonl", "paper.jsonl"))
    stored = json.loads(Path("score.json").read_text())
    assert isinstance(ours, impar.Score)
    assert [ours.precision, ours.recall, ours.f1, *ours.interval(seed=0)] == pytest.approx(
        [stored["precision"], stored["recall"], stored["f1"], *stored["interval"]], abs=0.01
    )
    assert ours.p_value(theirs, seed=0) == pytest.approx(stored["against"]["p_value"], abs=0.001)
    assert ours.as_dict(seed=0)["signature"] == ours.signature == theirs.signature
    assert not ours.warnings


def test_errors_and_the_version(command):
    Path("bad.conll").write_text(Path(SHIPS).read_text().replace("\t2\t", "\t9\t", 1))
    with pytest.raises(impar.ImparError) as caught:
        list(impar.resolve("bad.conll"))
    error = caught.value
    assert str(error) == f"{error.source}:{error.line}: {error.cause}; {error.remedy}"
    assert command("--version") == f"impar {impar.__version__}\n"
    assert command("-h") == command("--help")


def test_prose_and_the_spacy_component():
    spacy = pytest.importorskip("spacy")
    nlp = pytest.importorskip("en_core_web_sm").load()
    filler, *_ = impar.resolve("given/ferry.txt", profile="paper", lemmas="sale")
    assert (filler.phrase.text, filler.phrase.characters) == ("The council", (0, 11))
    text = Path("given/ferry.txt").read_text()
    assert nlp(text)._.implicit_arguments is None
    nlp.add_pipe("impar", config={"profile": "paper", "min_confidence": 0, "inventory": "unified"})
    found = next(each for each in nlp(text)._.implicit_arguments if each.predicate.text == "sale")
    assert (found.roleset, found.role, found.meaning) == ("sell.01", "A0", "seller")
    assert (found.filler.text, found.origin) == ("The council", "explicit default")
    assert found.confidence is None
    assert isinstance(found.predicate, spacy.tokens.Token)
    assert isinstance(found.filler, spacy.tokens.Span)
