"""The outputs, reviews, resume state and Docs that users stored with a release open whole."""

import csv
import io
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

import impar
from tests.promises.browser import PAGE, opened
from tests.promises.record import GOLD, SHORT, described, described_event

pytestmark = pytest.mark.slow

# Objects whose keys come from the data or the model, and are no part of a format.
TABLES = {"factors", "by_predicate", "by_role", "by_distance", "by_origin"}
FERRY = "resolve given/ferry.txt --profile fitted.yaml --min-confidence 0"


def stored(name):
    return Path(name).read_text()


def values(text):
    """Those of JSON lines, or of one indented object."""
    return [json.loads(text)] if text.startswith("{\n") else [*map(json.loads, text.splitlines())]


def fields(value, path=""):
    """The path of each field, and again with the type of each value that is not null."""
    yield path
    if isinstance(value, dict):
        for key, item in value.items():
            yield from fields(item, f"{path}.{'*' if path.split('.')[-1] in TABLES else key}")
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")
    elif value is not None:
        yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"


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


# Stored outputs are read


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
    """No model takes part: both the predictions and the gold are stored."""
    today = command(f"score fitted.jsonl {GOLD} --against paper.jsonl --json")
    assert_holds(json.loads(today), json.loads(stored("score.json")))


def test_a_conll_output_is_input_again(command):
    today = command(f"resolve {SHORT} -f conll")
    assert "# implicit_argument_1 = " in today
    assert command("resolve story.conll --profile paper -f conll") == today


def as_lines(records, implicit):
    """The numbered roles as gold in the lines format, less those that the predicate names."""
    for record in records:
        name, predicate = record["document"], record["predicate"]
        place = predicate["sentence"], predicate["position"]
        for each in record["arguments"]:
            is_own = (each["sentence"], each["head"]) == place
            if each["role"][1:].isdigit() and each["implicit"] == implicit and not is_own:
                words = (each["head"], *range(*each["span"]))
                pointers = " ".join(f"{name}:{each['sentence']}:{word}:0" for word in words)
                yield f"{target(record)} {each['role']} {pointers}\n"


def target(record):
    return "{0}:{sentence}:{position}:0 {lemma}".format(record["document"], **record["predicate"])


@pytest.mark.since("83493df")
@pytest.mark.parametrize("name", ["texts.events.jsonl", "review.jsonl"])
def test_every_event_record_is_read_as_a_prediction_and_as_gold(name):
    records = values(stored(name))
    implicit = list(as_lines(records, implicit=True))
    Path("gold.txt").write_text("".join(implicit))
    Path("explicit.txt").write_text("".join(as_lines(records, implicit=False)))
    Path("targets.txt").write_text("".join(f"{target(record)}\n" for record in records))
    lines = {"gold": "gold.txt", "explicit": "explicit.txt", "targets": "targets.txt"}
    predicted, gold = (impar.score(name, **each).as_dict() for each in (lines, {"gold": name}))
    assert predicted["slots"] == gold["slots"] == len(implicit) > 0
    assert predicted["frames"]["slots"] == gold["frames"]["slots"] > len(implicit)
    assert {each["f1"] for score in (predicted, gold) for each in (score, score["frames"])} == {100}


# Each format is still written with all that it had


def test_the_manuals_example_keeps_its_values(command):
    """The paper profile's explicit default follows from the input's roles alone."""
    (old, *_), (new, *_) = map(
        values, (stored("story.jsonl"), command(f"resolve {SHORT} -f jsonl"))
    )
    assert old["origin"] == "explicit default"
    assert_holds(new, old)
    first_line = stored("story.lines").splitlines()[0]
    assert first_line in command(f"resolve {SHORT} -f lines").splitlines()


def assert_keeps_fields(today, name):
    new, old = values(today), values(stored(name))
    assert set(fields(old)) - set(fields(new)) == set()
    assert "version" not in old[0] or new[0]["version"] == old[0]["version"]


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("story.jsonl", f"resolve {SHORT} -f jsonl"),
        ("fitted.jsonl", "resolve given/texts.conllu --profile fitted.yaml -f jsonl"),
        ("extract.json", "events extract given/corpus given/texts.conllu --json"),
        ("evaluate.json", f"evaluate given/texts.conllu {GOLD} --profile paper.yaml --json"),
        ("cloze.json", "cloze given/texts.conllu --model model.npz --json"),
    ],
    ids=lambda value: value.split()[0],
)
def test_a_json_output_keeps_its_fields(command, name, line):
    assert_keeps_fields(command(line), name)


@pytest.mark.since("83493df")
@pytest.mark.usefixtures("model")
def test_event_records_keep_their_fields(command):
    today = command(f"{FERRY} -f events")
    assert_keeps_fields(today, "ferry.events.jsonl")
    new, old = (values(text)[0] for text in (today, stored("ferry.events.jsonl")))
    assert_holds(new["predicate"], old["predicate"])
    del old["arguments"][0]["entity"]
    assert_holds(new["arguments"][0], old["arguments"][0])


@pytest.mark.since("83493df")
@pytest.mark.usefixtures("model")
def test_csv_keeps_its_columns_in_their_order(command):
    texts = command(f"{FERRY} -f csv"), stored("ferry.csv")
    (new, *new_rows), (old, *old_rows) = (csv.DictReader(io.StringIO(text)) for text in texts)
    assert list(new)[: len(old)] == list(old)
    del old["entity"]
    assert_holds(new, old)  # the explicit seller of "sold"
    for column in old:
        assert any(row[column] for row in new_rows) >= any(row[column] for row in old_rows), column


@pytest.mark.parametrize(
    ("name", "options"), [("story.xml", ""), ("terminals.xml", "--trees given/trees")]
)
def test_xml_keeps_its_elements_and_attributes(command, name, options):
    def names(root):
        return {(each.tag, key) for each in root.iter() for key in ("", *each.attrib)}

    new, old = map(ElementTree.fromstring, (command(f"resolve {SHORT} {options}"), stored(name)))
    assert names(old) <= names(new)
    assert_holds(new.attrib, old.attrib)
    for path in ("annotations", "*/annotation", "*/annotation[@origin='explicit default']"):
        assert_holds(new.find(path).attrib, old.find(path).attrib)
    assert new.findtext(".//attribute") == old.findtext(".//attribute") == "Explicit"


def test_conll_keeps_its_rows_and_comments(command):
    def parts(text):
        lines = text.splitlines()
        comments = [line.split(" = ", 1) for line in lines if line.startswith("# implicit_")]
        name, first = comments[0]
        return [[line for line in lines if line[:1] != "#"], name, json.loads(first)]

    assert_holds(parts(command(f"resolve {SHORT} -f conll")), parts(stored("story.conll")))


# Reviews


def judgements(records):
    return [
        (
            record["document"],
            record["predicate"]["sentence"],
            record["predicate"]["position"],
            record.get("rejected", False),
            [(each["role"], each["sentence"], each["span"]) for each in record["arguments"]],
        )
        for record in records
    ]


@pytest.mark.since("83493df")
def test_a_review_is_fitted_on(run):
    review = values(stored("review.jsonl"))
    line = "fit given/texts.conllu --gold review.jsonl --profile fitted.yaml --folds 0 -o mine.yaml"
    report = run(*line.split()).stderr
    assert f"read {len(review)} predicates" in report
    assert f"{sum('rejected' in record for record in review)} marked as no predicate" in report
    assert list(impar.resolve("given/texts.conllu", profile="mine.yaml", min_confidence=0))


@pytest.mark.since("83493df")
def test_the_work_that_a_browser_kept_is_saved_from_a_new_page(command):
    pytest.importorskip("selenium")
    command(PAGE)
    with opened("texts.html", on_absence=pytest.skip) as tab:
        keep = "for (const item of Object.entries(arguments[0])) localStorage.setItem(...item)"
        tab.run(keep, json.loads(stored("browser.json")))
        tab.browser.refresh()
        tab.click("#review")
        saved = tab.save()
    finished, review = (
        [record for record in saved if record.get("reviewed")],
        values(stored("review.jsonl")),
    )
    assert judgements(finished) == judgements(review)
    assert set(fields(review)) <= set(fields(finished))


# Resume state


def resume():
    resolution = impar.resolve(["folder", "given/corpus/story.conll"], profile="paper")
    return resolution.write("folder", format="text", resume=True)


def test_the_state_of_a_folder_still_says_which_files_are_ours():
    """A new release makes its outputs again, and must need no --force for that."""
    Path("folder/ships.conll").write_text(stored("given/corpus/ships.conll"))
    report = resume()
    assert (report.failures, report.documents + report.resumed_files) == ([], 2)
    assert resume().resumed_files == 2


def test_only_the_state_allows_an_output_to_be_replaced(command):
    line = "resolve given/corpus --profile default -f text -o folder/"
    shutil.copytree("folder", "stateless", ignore=shutil.ignore_patterns(".*"))
    command(line)
    with pytest.raises(AssertionError, match="--force"):
        command(line.replace("folder", "stateless"))


# spaCy's Docs


def stored_doc(name):
    spacy = pytest.importorskip("spacy")
    vocabulary = spacy.blank("en").vocab
    if name.endswith(".json"):
        return spacy.tokens.Doc(vocabulary).from_json(json.loads(stored(name)))
    (doc,) = spacy.tokens.DocBin().from_disk(name).get_docs(vocabulary)
    return doc


def assert_has_its_fillers(doc):
    def rounded(rows):
        """The last field is the confidence, of which event records keep four decimals."""
        return [[*row[:-1], row[-1] != "None" and round(float(row[-1]), 4)] for row in rows]

    assert rounded(described(doc)) == rounded(json.loads(stored("ferry.json")))


def test_a_docbin_gives_the_fillers_that_it_gave():
    doc = stored_doc("ferry.spacy")
    assert_has_its_fillers(doc)
    saved_again = json.loads(json.dumps(doc.to_json(underscore=["events"])))
    assert type(doc)(doc.vocab).from_json(saved_again)._.events == doc._.events


@pytest.mark.since("83493df")
@pytest.mark.parametrize("events", [{}, {"events": None}])
def test_json_with_only_the_fillers_gives_them(events):
    """The second is how 83493df saved a Doc of the release before it."""
    content = json.loads(stored("ferry.doc.json"))
    content["_"] = {"implicit_arguments": content["_"]["implicit_arguments"], **events}
    Path("fillers.json").write_text(json.dumps(content))
    doc, whole = stored_doc("fillers.json"), stored_doc("ferry.doc.json")
    assert_has_its_fillers(doc)
    assert_holds(doc._.events[0], whole._.events[1])


@pytest.mark.since("83493df")
@pytest.mark.parametrize("name", ["ferry.spacy", "ferry.doc.json"])
def test_a_doc_gives_the_events_that_it_gave(name):
    doc = stored_doc(name)
    today = [described_event(event) for event in doc._.events]
    assert today == json.loads(stored("ferry.doc-events.json"))
    assert_has_its_fillers(doc)
