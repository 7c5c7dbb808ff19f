"""A collection from the command line to every output, whole or in shards."""

import csv
import json
import os
import signal
from pathlib import Path
from xml.etree import ElementTree

import pytest

import impar
from impar.batch import tasks
from impar.readers.collection import shards
from tests.running import contents, on_terminal, resolve, story

pytestmark = pytest.mark.usefixtures("model")

SELLERS = ["council", "museum", "bank", "school", "club"]


def text(seller):
    return f"The {seller} sold the old ferry.\nThe sale angered residents."


@pytest.fixture
def news(tmp_path, monkeypatch):
    """Six records, of which one is empty, in three shards."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(shards, "_CHARACTERS", 100)
    rows = [("key", "body"), ("none", ""), *((f"n-{each}", text(each)) for each in SELLERS)]
    with Path("news.csv").open("w", newline="") as stream:
        csv.writer(stream, delimiter=";").writerows(rows)
    return "news.csv", "--text-field", "body", "--id-field", "key"


def outcome(result):
    return result.exit_code, result.stdout, sorted(result.stderr.splitlines())


def test_a_record_gives_what_its_text_gives_as_a_file(news):
    Path("n-bank.txt").write_text(text("bank"))
    fillers = list(impar.resolve("news.csv", text_field="body", id_field="key"))
    alone = list(impar.resolve("n-bank.txt"))
    assert "The bank" in [filler.phrase.text for filler in alone]
    assert [filler for filler in fillers if filler.document == "n-bank"] == alone


@pytest.mark.slow
@pytest.mark.parametrize("name", ["events", "csv", "bnb", "lines", "jsonl", "text", "html"])
def test_ids_reach_every_output_with_the_same_bytes_for_any_jobs(news, name):
    alone = resolve(*news, "-f", name)
    assert all(f"n-{seller}" in alone.stdout for seller in SELLERS)
    assert "warning" not in alone.stderr
    assert outcome(resolve(*news, "-f", name, "--jobs", 2)) == outcome(alone)


@pytest.mark.slow
@pytest.mark.parametrize("output", ["out/", "out/all.xml"])
def test_collections_and_other_files_share_a_run(news, output):
    Path("a.conll").write_text(story())
    Path("b.jsonl").write_text(json.dumps({"key": 1, "body": text("firm")}))
    Path("bad.tsv").write_text(f"key\tbody\n2\t{'A. ' * 50}\n2\tB\n")
    Path("empty.csv").write_text("key,body\n")
    results = []
    for jobs in (1, 3):
        Path("out").mkdir()
        inputs = ("empty.csv", "a.conll", "bad.tsv", "b.jsonl", *news)
        results.append((outcome(resolve(*inputs, "-o", output, "-j", jobs)), contents(Path("out"))))
        Path("out").rename(f"out-{jobs}")
    assert results[0] == results[1]
    (status, _, said), written = results[0]
    assert status == 3
    assert any("bad.tsv:3: " in line for line in said)
    assert len(ElementTree.fromstring(written.get("news.xml") or written["all.xml"])) >= 5


@pytest.mark.slow
@pytest.mark.parametrize(("options", "status"), [([], 1), (["--keep-going"], 3)])
def test_a_bad_record_has_the_same_effect_for_any_jobs(news, options, status):
    with Path("news.csv").open("a") as stream:
        stream.write(f'x;"A" b\nlast;"{text("firm")}"\n')
    alone = resolve(*news, "-f", "lines", *options)
    assert (alone.exit_code, "last:" in alone.stdout) == (status, bool(options))
    assert "n-club:" in alone.stdout
    assert "news.csv:13: a quote" in alone.stderr
    assert ("skipped 1 bad record" in alone.stderr) == bool(options)
    assert outcome(resolve(*news, "-f", "lines", *options, "-j", 2)) == outcome(alone)


@pytest.mark.slow
def test_a_collection_is_finished_only_if_no_record_was_skipped(news):
    arguments = (*news, "-o", "out/", "--resume", "--keep-going", "--jobs", 2)
    assert ["kept 1" in resolve(*arguments).stderr for _ in range(2)] == [False, True]
    with Path("news.csv").open("a") as stream:
        stream.write("none;\n")
    assert [resolve(*arguments).exit_code for _ in range(2)] == [3, 3]


@pytest.mark.slow
def test_a_pipe_is_sharded_if_its_format_is_named(news):
    piped = resolve(
        "-", *news[1:], "--input-format", "csv", "-j", 2, stdin=Path(news[0]).read_bytes()
    )
    assert outcome(piped) == outcome(resolve(*news))


@pytest.mark.slow
def test_the_shard_of_a_killed_worker_goes_to_another(news, monkeypatch):
    expected, resolve_shard = outcome(resolve(*news)), tasks._resolve

    def die_once(job, task):
        if "n-bank" in task.source.text and not Path("died").exists():
            Path("died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return resolve_shard(job, task)

    monkeypatch.setattr(tasks, "_resolve", die_once)
    assert outcome(resolve(*news, "--jobs", 2)) == expected
    assert Path("died").exists()


@pytest.mark.slow
def test_the_progress_bar_counts_documents(news):
    assert "6 documents [" in on_terminal(*news)
