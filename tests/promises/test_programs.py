"""A program that was written against a release keeps working: every name, and every flag."""

import csv
import json
import shlex
import shutil
from collections import Counter
from pathlib import Path

import pytest

import impar
from tests.promises.probes import settings_of
from tests.promises.record import RELEASES, TINY, surface

pytestmark = pytest.mark.slow

# Each release's programs include those of the one before, so they need to run only once.
once = pytest.mark.since(RELEASES[-1])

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
FIELDS = "--text-field body --id-field key --words given"
TAGGED = f"{TEXTS} --spacy-model en_core_web_sm --tags tags"
NEURAL = "--profile transformer.yaml --device cpu --encoder ENCODER"

# Each command line, with something that it writes. OUT stands for -o and --output in turn, and
# QUIET for -q and --quiet. ENCODER is a folder with the pretrained encoder.
LINES = [
    (
        f"resolve {SHIPS} {READING} --inventory conll2008 --profile default --min-confidence 0"
        " --predicates nouns --lemma sale,price -f lines -j 2 OUT QUIET",
        "ships:1:1:0 sale A",
    ),
    (
        "resolve given/corpus --targets given/story.targets.txt --format bnb --jobs 2 OUT",
        "<implicit_arguments",
    ),
    ("resolve given/corpus/story.conll --trees given/trees OUT", 'pointers="terminals"'),
    ("resolve given/corpus --resume -o results/", "<implicit_arguments"),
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
    (
        f"fit {TAGGED} {GOLD} --from-scratch --folds 0 --inventory unified OUT QUIET",
        "algorithm: ranker",
    ),
    (
        "fit copies --gold copies.gold --targets copies.targets --trees copies"
        " --profile fitted.yaml OUT",
        "algorithm: ranker",
    ),
    (f"events extract {SHIPS} {READING} --json OUT QUIET", '"verb": "sell"'),
    (f"events train {TAGGED} {TRAINING} OUT QUIET", "impar event model"),
    (f"cloze {TAGGED} --model mostfreq --seed 1 --json OUT QUIET", '"accuracy"'),
    (f"cloze {TEXTS} --study curve --train given/texts.conllu {TRAINING} --json", '"accuracy"'),
    # Since 83493df
    ("resolve - --input-format text --lemma sale --format text", "sale (sell.01, word 1)"),
    (f"resolve {SHIPS} --event sell --format events", '"event": "sell.01"'),
    ("resolve given/corpus -o results/ --jobs 2 --resume --force", "<implicit_arguments"),
    (f"resolve notes.csv {FIELDS} --add-predicates -f csv", "ferry,sell.01,sale"),
    ("resolve notes.jsonl --text-field body --id-field meta.id -f events", '"document": "ferry"'),
    ("resolve notes.md saved.html --format html", "ferry"),
    ("resolve predictions.jsonl --add-predicates --format text", "sale (sell.01, word 1)"),
    ("resolve dev.props --words elsewhere/ferry.words -f events", '"text": "The council"'),
    (f"resolve given/ferry.txt {NEURAL} --format csv", "document,"),
    (f"explain notes.csv {FIELDS} --add-predicates --predicate ferry:1:1", "seller"),
    (f"explain {SHIPS} {NEURAL} --predicate sale.01", "seller"),
    (f"score fitted.jsonl {GOLD} --explicit explicit.txt --json", '"frames"'),
    ("score fitted.jsonl --gold review.jsonl", "F1"),
    ("score ships.jsonl --links links.jsonl --json", '"confirmed"'),
    (f"evaluate {TEXTS} {GOLD} --explicit explicit.txt {NEURAL} --documents merger", "F1"),
    (f"evaluate notes.csv {FIELDS} --add-predicates --gold ferry.events.jsonl", "F1"),
    ("split given/corpus/story.conll --trees given/trees -o results/ --force", "Acme"),
    (
        f"fit notes.csv {FIELDS} --add-predicates --gold ferry.gold.jsonl {NEURAL} --folds 0 OUT",
        "transformer",
    ),
    (f"events extract notes.csv {FIELDS} --json", '"document": "ferry"'),
    (f"events train notes.csv {FIELDS} {TRAINING} OUT", "impar event model"),
    (f"cloze notes.csv {FIELDS} --model mostfreq --json", '"accuracy"'),
]
# tests/batch/test_cluster.py gives it a real cluster.
ELSEWHERE = {"resolve --scheduler"}
# Defaults that have come to depend on the input or the output's name. Programs test them instead.
DEPENDENT_DEFAULTS = {"resolve -f", "resolve --format", "*format", "*add_predicates"}
FERRY = "The council sold the old ferry to a museum. The sale angered residents."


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


def write_other_inputs():
    """The story of the ferry in each kind of file that the lines read."""
    notes = {path.stem: path.read_text() for path in sorted(Path("given/notes").iterdir())}
    with Path("notes.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("key", "body"), ("ferry", FERRY), *notes.items()])
    sold, sale = "The council sold the ferry .", "The sale angered residents ."
    frame = {"verb": "sold", "tags": ["B-ARG0", "I-ARG0", "B-V", "B-ARG1", "I-ARG1", "O"]}
    seller = {"role": "A0", "implicit": True, "sentence": 0, "head": 1, "span": [0, 2]}
    predicate = {"sentence": 1, "position": 1, "lemma": "sale"}
    phrases = {"company": [0, 0, 2], "sale": [1, 0, 2]}
    links = {"phrases": phrases, "entities": [], "links": [["sale", "by", "company"]]}
    records = {
        "notes.jsonl": [{"meta": {"id": "ferry"}, "body": FERRY}],
        "predictions.jsonl": [
            {"words": sold.split(), "verbs": [frame]},
            {"words": sale.split(), "verbs": []},
        ],
        "ferry.gold.jsonl": [{"document": "ferry", "predicate": predicate, "arguments": [seller]}],
        "ships.jsonl": [{"document": "ships", "predicate": predicate, "arguments": [seller]}],
        "links.jsonl": [{"document": "ships", **links}],
    }
    files = {
        name: "".join(json.dumps(row) + "\n" for row in rows) for name, rows in records.items()
    }
    files |= {
        "notes.md": f"**News**\n\n{FERRY}\n",
        "saved.html": f"<html><body><p>{FERRY}</p></body></html>\n",
        "dev.props": "- (A0*\n- *)\nsell (V*)\n- (A1*\n- *)\n- *\n\n",
        "elsewhere/ferry.words": sold.replace(" ", "\n") + "\n\n",
        "explicit.txt": "merger:2:12:0 sale A4 merger:2:0:0 merger:2:0:0\n",
    }
    Path("elsewhere").mkdir()
    for name, content in files.items():
        Path(name).write_text(content)


def encoder_folder():
    from huggingface_hub import hf_hub_download

    encoder = settings_of("transformer.yaml")["encoder"]
    config = hf_hub_download(
        encoder["name"], "config.json", revision=encoder["revision"], local_files_only=True
    )
    return Path(config).parent


@once
@pytest.mark.parametrize(("line", "expected"), LINES, ids=[line[:30] for line, _ in LINES])
def test_a_command_line(request, command, line, expected):
    write_tags()
    write_copies()
    write_other_inputs()
    if "ENCODER" in line:
        request.getfixturevalue("pretrained")
        line = line.replace("ENCODER", shlex.quote(str(encoder_folder())))
    for spelt in dict.fromkeys(spellings(line)):
        written, result = command(spelt, stdin=FERRY), Path("result.out")
        for path in [result, *result.glob("*"), *Path("results").glob("*")]:
            if path.is_file():
                written += path.read_text("latin-1")
                path.unlink()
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
        if name not in DEPENDENT_DEFAULTS:
            assert flag["default"] in (None, today[name]["default"]), name


def test_every_name_parameter_and_field_is_still_there():
    old, today = released(), surface()
    assert set(old["names"]) <= set(today["names"])
    for name, parameters in old["parameters"].items():
        positional = [each for each in parameters if not each.startswith("*")]
        assert today["parameters"][name][: len(positional)] == positional
        defaults = dict(each.split("=", 1) for each in today["parameters"][name])
        for keyword, default in (each.split("=", 1) for each in parameters):
            assert keyword in defaults, name
            assert keyword in DEPENDENT_DEFAULTS or defaults[keyword] == default, (name, keyword)
    for name, fields in old["fields"].items():
        assert set(fields) <= set(today["fields"][name])


@once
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
    phrase = filler.phrase
    assert isinstance(phrase, impar.Phrase)
    assert (phrase.sentence, phrase.head, phrase.start, phrase.end) == (0, 1, 0, 2)
    assert (phrase.text, phrase.tokens, phrase.characters) == ("The company", (1, 0, 2), None)
    assert next(iter(resolution)) == filler


@once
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


@once
def test_writing_gives_xml_unless_told_otherwise(capfd):
    impar.resolve(SHIPS).write()
    assert "<implicit_arguments" in capfd.readouterr().out


@once
@pytest.mark.usefixtures("model")
def test_the_events_of_texts():
    sold, sale = impar.resolve_text(FERRY, events="sell", profile="paper").events()
    assert isinstance(sold, impar.Event)
    assert (sale.document, sale.name, sale.lemma, sale.roleset) == (
        "text",
        "sell.01",
        "sale",
        "sell.01",
    )
    assert (sold.predicate.text, sale.roles["A0"]) == ("sold", "seller")
    explicit, implied = sold.arguments[0], sale.arguments[0]
    for seller in explicit, implied:
        assert isinstance(seller, impar.Argument)
        assert (seller.role, seller.meaning, seller.event_role) == ("A0", "seller", "A0")
        assert (seller.text, seller.phrase.characters) == ("The council", (0, 11))
        assert (seller.preposition, seller.confidence) == (None, None)
        assert isinstance(seller.entity, str)
    assert (explicit.implicit, explicit.filler) == (False, None)
    assert (implied.implicit, implied.filler.phrase) == (True, implied.phrase)


@once
@pytest.mark.usefixtures("model")
def test_each_way_to_give_texts():
    def names(texts):
        return {event.document for event in impar.resolve_text(texts, events="sell").events()}

    assert names({"a": FERRY, "b": FERRY}) == names([("a", FERRY), ("b", FERRY)]) == {"a", "b"}
    assert names([FERRY, FERRY]) == names(text for text in [FERRY, FERRY]) == {"0", "1"}
    assert names(pytest.importorskip("spacy").load("en_core_web_sm")(FERRY)) == {"text"}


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


@once
def test_errors_and_the_version(command):
    Path("bad.conll").write_text(Path(SHIPS).read_text().replace("\t2\t", "\t9\t", 1))
    with pytest.raises(impar.ImparError) as caught:
        list(impar.resolve("bad.conll"))
    error = caught.value
    assert str(error) == f"{error.source}:{error.line}: {error.cause}; {error.remedy}"
    assert command("--version") == f"impar {impar.__version__}\n"
    assert command("-h") == command("--help")


@once
def test_prose_and_the_spacy_component():
    spacy = pytest.importorskip("spacy")
    nlp = pytest.importorskip("en_core_web_sm").load()
    filler, *_ = impar.resolve("given/ferry.txt", profile="paper", lemmas="sale")
    assert (filler.phrase.text, filler.phrase.characters) == ("The council", (0, 11))
    text = Path("given/ferry.txt").read_text()
    assert nlp(text)._.events is None
    nlp.add_pipe("impar", config={"profile": "paper", "min_confidence": 0, "inventory": "unified"})
    # The upgrade step from `doc._.implicit_arguments`.
    sale = next(event for event in nlp(text)._.events if event.predicate.text == "sale")
    found = next(argument for argument in sale.arguments if argument.implicit)
    assert (sale.roleset, found.role, found.meaning) == ("sell.01", "A0", "seller")
    assert (found.phrase.text, found.origin) == ("The council", "explicit default")
    assert found.confidence is None
    assert isinstance(sale.predicate, spacy.tokens.Token)
    assert isinstance(found.phrase, spacy.tokens.Span)


@once
def test_the_events_of_a_doc(model):
    spacy = pytest.importorskip("spacy")
    nlp = spacy.load(model)
    assert nlp(FERRY)._.events is None
    settings = {"profile": "default", "device": None, "encoder": None, "min_confidence": 0.3}
    settings |= {"events": ["sell"], "lemmas": "sell", "predicates": "verbs", "spacy_model": model}
    nlp.add_pipe("impar", config=settings)
    doc = nlp(FERRY)
    (event,) = doc._.events
    assert (event.name, event.lemma, event.roleset) == ("sell.01", "sell", "sell.01")
    assert event.predicate == doc[2]
    assert (event.arguments[0].meaning, event.arguments[0].phrase) == ("seller", doc[:2])
