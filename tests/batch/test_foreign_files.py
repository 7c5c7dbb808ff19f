"""impar replaces only what it wrote, and does not read that as prose."""

import json
from pathlib import Path

import pytest

from impar.errors import ImparError
from impar.readers import ReadOptions
from impar.readers.folders import find_inputs
from impar.report import Report
from tests.running import contents, resolve, story

OUT = Path("clean")


def found(folder, **options):
    return [source.path.name for source in find_inputs([folder], ReadOptions(**options), Report())]


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--resume"], ["--jobs", 2]])
def test_a_file_of_the_user_is_refused_by_name_before_any_work(corpus, options):
    (corpus / "a.txt").write_text("My own notes.")
    before = contents(corpus)
    result = resolve(corpus / "b.conll", corpus / "a.conll", "-f", "text", "-o", corpus, *options)
    assert result.exit_code == 1
    assert "corpus/a.txt: no run into this folder wrote this file" in result.stderr
    assert "--force" in result.stderr
    assert contents(corpus) == before


def test_force_replaces_it_and_then_it_is_known(corpus):
    (corpus / "a.txt").write_text("My own notes.")
    arguments = (corpus / "a.conll", "-f", "text", "-o", corpus)
    assert [resolve(*arguments, *more).exit_code for more in (["--force"], [])] == [0, 0]
    assert (corpus / "a.txt").read_text().startswith("== a ==")


def test_force_spares_an_input(corpus):
    assert "also an input" in resolve(corpus, "-f", "conll", "-o", corpus, "--force").stderr


def test_a_changed_output_is_replaced_only_on_request(clean):
    (OUT / "b.xml").write_text("Corrected by me.")
    assert "b.xml: this output was changed" in resolve("corpus", "-o", OUT).stderr
    assert (OUT / "b.xml").read_text() == "Corrected by me."
    assert "b.xml: this output was changed" in resolve("corpus", "-o", OUT, "--resume").stderr
    assert (OUT / "b.xml").read_text() == "Corrected by me."
    assert "kept 5 finished" in resolve("corpus", "-o", OUT, "--resume", "--force").stderr
    assert contents(OUT) == clean


@pytest.mark.parametrize("name", ["text", "lines", "jsonl", "events", "csv", "bnb", "html"])
def test_an_output_is_no_prose_wherever_it_lies(doc, name):
    Path("results.txt").write_bytes(resolve(doc, "-f", name).stdout_bytes)
    assert found(".") == found(".", input_format="text") == ["doc.conll"]
    assert "results.txt: this is impar's own output" in resolve("results.txt").stderr


def test_an_output_without_results_is_no_prose_either(doc):
    resolve(doc, "-f", "text", "--lemma", "none", "-o", "out/")
    assert found(".") == ["doc.conll"]


def test_what_only_looks_like_an_output_is_read(doc):
    Path("wiki.txt").write_text("== History ==\n\n[1] The firm was sold.\nNo events.\n")
    assert found(".") == ["doc.conll", "wiki.txt"]


@pytest.fixture
def mixed(doc):
    Path("README.md").write_text("# About\n")
    Path("README.txt").write_text("About\n")
    Path("page.html").write_text("<p>A page.</p>")
    Path("index.csv").write_text("id,text\n1,A\n")
    Path("sources.tsv").write_text("file\tlicence\ndoc\tCC\n")
    Path("meta.jsonl").write_text(json.dumps({"text": "A"}))
    Path("rows.tsv").write_text(story())
    return "."


@pytest.mark.parametrize(
    ("input_format", "added", "named"),
    [
        (None, "index.csv meta.jsonl page.html rows.tsv", "sources.tsv"),
        ("conll2008", "rows.tsv", "index.csv meta.jsonl page.html sources.tsv"),
        ("csv", "index.csv", "meta.jsonl page.html rows.tsv sources.tsv"),
    ],
)
def test_a_folders_files_are_read_or_named_in_a_warning(mixed, input_format, added, named):
    Path("report.pdf").write_text("%PDF-1.7")
    warnings = []
    inputs = find_inputs([mixed], ReadOptions(input_format), Report(warnings.append))
    assert [source.path.name for source in inputs] == ["doc.conll", *added.split()]
    said = [path.name for path in sorted(Path().iterdir()) if path.name in " ".join(warnings)]
    assert said == sorted(["report.pdf", *named.split()])


def test_a_folder_of_tables_without_the_field_says_how_to_read_them(save, tmp_path):
    save("a.jsonl", json.dumps({"body": "A"}))
    warning = r"a\.jsonl: .*--text-field one of: 'body'"
    with pytest.warns(UserWarning, match=warning), pytest.raises(ImparError, match="no input"):
        found(tmp_path)
    assert found(tmp_path, text_field="body") == ["a.jsonl"]


@pytest.mark.parametrize("name", ["jsonl", "events", "csv", "bnb", "html"])
@pytest.mark.parametrize("options", [[], ["--lemma", "none"]], ids=["", "no results"])
def test_an_earlier_runs_outputs_are_skipped_without_a_warning(doc, name, options):
    resolve(doc, "-f", name, "-o", "out/", *options)
    inputs = find_inputs(["."], ReadOptions(), Report(pytest.fail))
    assert [source.path.name for source in inputs] == ["doc.conll"]
