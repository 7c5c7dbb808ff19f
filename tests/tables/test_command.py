"""`impar table` and `impar.table`: inputs, outputs and batches."""

import csv
import io
import json
import re
from html import unescape
from pathlib import Path

import pytest
from click.testing import CliRunner

import impar
import impar.api.tables
from impar.cli import main
from tests.conftest import CHECKOUT
from tests.tables.records import bought, records, save

STORY = CHECKOUT / "resources/examples/story.conll"


def table(*arguments, stdin=None):
    command = ["table", "--schema", "deals", *map(str, arguments)]
    result = CliRunner().invoke(main, command, input=stdin)
    assert "internal error" not in result.stderr, result.stderr
    return result


def read(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture
def saved():
    return save(records(bought()))


@pytest.fixture
def without_transformer(monkeypatch):
    monkeypatch.setattr("impar.neural.model._PACKAGES", ("no_such_package",))
    impar.api.tables._shared.cache_clear()


def test_csv_json_lines_and_python_show_the_same_row(saved):
    [row] = read(table(saved).stdout)
    assert list(row)[:6] == ["document", "status", "buyer", "seller", "asset", "price"]
    assert list(row.values())[:6] == ["doc", "happened", "Nordvik Group", "", "Harbor Foods", ""]
    record = json.loads(table(saved, "-f", "jsonl").stdout)
    assert [record] == list(impar.table(saved, "deals"))
    assert list(record) == list(row) == impar.table(saved, "deals").fields
    assert json.loads(row["evidence"]) == record["evidence"]


@pytest.mark.slow
def test_saved_and_fresh_records_give_the_same_rows():
    impar.resolve(STORY, min_confidence=0.05).write("story.events.jsonl")
    fresh = table(STORY, "--profile", "default").stdout
    assert "Harbor Foods" in fresh
    assert table("story.events.jsonl").stdout == fresh


def test_records_of_the_earlier_release_give_rows_without_a_status():
    result = table(CHECKOUT / "tests/promises/83493df/texts.events.jsonl", "--min-confidence", 0)
    found = read(result.stdout)
    assert found
    assert {row["status"] for row in found} == {""}
    assert result.stderr.count("earlier release") == 1


def test_records_from_a_pipe_or_rewritten_by_other_tools(saved):
    expected = table(saved).stdout
    assert table("-", stdin=Path(saved).read_bytes()).stdout == expected
    Path("indented.json").write_text(json.dumps(records(bought()), indent=2, sort_keys=True))
    assert table("indented.json").stdout == expected
    assert read(table(save([], "empty.jsonl")).stdout) == []


def test_only_text_needs_the_transformer(saved, without_transformer):
    assert table(saved, "-o", "out/").exit_code == 0
    assert table("-", stdin=Path(saved).read_bytes()).exit_code == 0
    Path("news.txt").write_text("Nordvik bought Harbor Foods.")
    result = table("news.txt")
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search("'transformer' extra.*--profile default", result.stderr)


def test_the_tables_extra_is_asked_for(saved, monkeypatch):
    monkeypatch.setattr("impar.api.tables._PACKAGES", ("no_such_package",))
    assert "'tables' extra" in table(saved).stderr


def test_a_bad_record_stops_the_run_unless_it_is_to_keep_going():
    good, bad = records(bought(), bought(asset="Kestrel Mills"))
    path = save([good, bad | {"arguments": [{"text": 3}]}])
    assert f"{path}:2: this event record has no valid" in table(path).stderr
    result = table(path, "--keep-going")
    assert (result.exit_code, len(read(result.stdout))) == (3, 1)


def test_two_documents_of_one_name_are_refused():
    assert "its own name" in table(save(records(bought()) * 2)).stderr


def test_a_folder_is_joined_or_mirrored_and_resumed():
    for name in "ab":
        save(records(bought(), document=name), f"in/{name}.events.jsonl")
    for _ in range(2):  # The table in the folder is no input the second time.
        assert table("in", "-o", "in/all.csv").exit_code == 0
        assert [row["document"] for row in read(Path("in/all.csv").read_text())] == ["a", "b"]
    table("in", "-o", "out/")
    assert len(read(Path("out/b.events.csv").read_text())) == 1
    assert "kept 2 finished files" in table("in", "-o", "out/", "--resume").stderr
    assert "kept" not in table("in", "-o", "out/", "--resume", "--status", "planned").stderr


@pytest.mark.parametrize("name", ["t.csv", "t.jsonl", "t.html"])
def test_an_output_replaces_only_an_earlier_table(saved, name):
    assert [table(saved, "-o", name).exit_code for _ in range(2)] == [0, 0]
    assert Path(name).read_text()[:2] == {"t.csv": "do", "t.jsonl": '{"', "t.html": "<!"}[name]
    save(records(bought()), name)
    assert "--force" in table(saved, "-o", name).stderr
    assert "also an input" in table(saved, "-o", saved, "-f", "jsonl").stderr


@pytest.mark.parametrize("name", ["t.xlsx", "t.xml", "t.events.jsonl"])
def test_a_name_that_promises_another_format_is_refused(saved, name):
    assert "use .csv, .jsonl or .html" in table(saved, "-o", name).stderr


def test_text_stays_text_and_cells_link_to_their_words():
    path = save(records(bought(asset="=Cmd <b>Mills</b>"), document="@<i>"))
    [row] = read(table(path, "--min-confidence", 0).stdout)
    assert (row["document"], row["asset"]) == ("'@<i>", "'=Cmd <b>Mills</b>")
    page = table(path, "-f", "html", "--min-confidence", 0).stdout
    assert not re.search("<[bi]>", page)
    links = re.findall(r'href="#(.*?)".*?>(.*?)</a>', page)
    assert [unescape(text) for _, text in links] == ["Nordvik Group", "=Cmd <b>Mills</b>"]
    assert all(f'id="{anchor}">{text}</mark>' in page for anchor, text in links)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"sources": "Nordvik bought Harbor Foods."}, "texts="),
        ({}, "from files or from texts"),
        ({"sources": "a.txt", "lemmas": "buy"}, "no setting 'lemmas'"),
        ({"sources": "a.txt", "statuses": "generic"}, "choose from happened"),
    ],
)
def test_a_wrong_call_fails_at_once(settings, said):
    with pytest.raises(impar.ImparError, match=said):
        impar.table(schema="deals", **settings)


@pytest.mark.slow
@pytest.mark.usefixtures("model")
def test_texts_and_collections_are_dated_and_give_the_same_rows_in_parallel():
    text = "Nordvik Group bought Harbor Foods for $48 million yesterday."
    found = impar.table(
        texts={"a": text}, dates={"a": "2024-03-01"}, schema="deals", profile="default"
    )
    [row] = found
    assert (row["buyer"], row["price_value"], row["date"]) == ("Nordvik Group", 48e6, "2024-02-29")
    Path("news.csv").write_text(f"id,text,sent\na,{text},1 March 2024\n")
    options = ["--profile", "default", "--date-field", "sent", "-f", "jsonl"]
    assert json.loads(table("news.csv", *options, "--jobs", 2).stdout) == row
