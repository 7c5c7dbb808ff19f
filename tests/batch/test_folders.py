"""Which files are read, and where their results go."""

import gzip
import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.batch.conftest import FILES
from tests.running import BAD_SENTENCE, contents, on_terminal, resolve, run, story

STATE = ".impar-state.jsonl"


def documents(xml):
    pointers = (each.get("for_node") for each in ElementTree.fromstring(xml))
    return "".join(dict.fromkeys(pointer.partition(":")[0] for pointer in pointers))


def test_outputs_mirror_the_layout_and_equal_those_of_single_runs(corpus, clean):
    singly = {name[:-5] + "xml": resolve(corpus / name).stdout_bytes for name in FILES}
    assert clean == singly | {STATE: clean[STATE]}


@pytest.mark.parametrize(
    ("output_format", "name"), [("jsonl", "y.v2.jsonl"), ("conll", "y.v2.conll08")]
)
def test_an_output_is_named_after_its_input(corpus, output_format, name):
    Path("y.v2.conll08.gz").write_bytes(gzip.compress(story().encode()))
    resolve("y.v2.conll08.gz", "-o", "out/", "-f", output_format)
    assert contents(Path("out")).keys() == {name, STATE}


def test_a_new_name_is_a_folder_unless_it_has_an_extension(corpus, clean):
    resolve(corpus, "-o", "out")
    resolve(corpus, "-o", "all.xml")
    assert contents(Path("out")) == clean
    assert documents(Path("all.xml").read_text()) == "abcdez"


@pytest.mark.slow
@pytest.mark.parametrize("output_format", ["bnb", "lines", "jsonl", "text", "conll", "html"])
def test_a_stream_has_the_same_bytes_for_any_number_of_jobs(corpus, output_format):
    alone = resolve(corpus, "-f", output_format)
    together = run(corpus, "-f", output_format, "--jobs", 3, text=False)
    assert (together.returncode, together.stdout, together.stderr) == (0, alone.stdout_bytes, b"")


@pytest.mark.slow
def test_a_folder_has_the_same_bytes_for_any_number_of_jobs(corpus, clean):
    assert run(corpus, "-o", "out/", "--jobs", 8).returncode == 0
    assert contents(Path("out")) == clean


def test_named_inputs_keep_their_order_and_may_include_stdin(corpus):
    assert documents(resolve(corpus / "z.conll", corpus / "news").stdout) == "zcde"
    piped = f"# newdoc id = p\n{story()}"
    assert documents(resolve(corpus / "z.conll", "-", stdin=piped).stdout) == "zp"
    assert "a pipe has no place" in resolve("-", "-o", "out/", stdin=piped).stderr


def test_what_is_plainly_not_input_is_skipped_and_counted(corpus):
    for name in ("README", "readme.txt", "LICENSE", ".DS_Store", "README.md", "a.conll~"):
        (corpus / name).write_text("Not a corpus.")
    os.mkfifo(corpus / "pipe")
    (corpus / "news/loop").symlink_to("..")
    (corpus / "license-fees.conll").write_text(f"# newdoc id = l\n{story()}")
    result = resolve(corpus)
    assert (result.exit_code, documents(result.stdout)) == (0, "ablcdez")
    assert result.stderr == "impar: skipped 7 files as not input\n"


def test_a_folder_without_input_is_an_error(corpus):
    Path("empty").mkdir()
    assert "empty: this folder holds no input" in resolve("empty").stderr


def test_outputs_and_side_files_within_the_corpus_are_not_input(corpus):
    (corpus / "targets.txt").write_text("a:1:1:0 sale\n")
    arguments = (corpus, "-o", "corpus/out/", "-f", "text", "--targets", corpus / "targets.txt")
    assert resolve(*arguments).exit_code == 0
    before = contents(corpus)
    assert resolve(*arguments).exit_code == 0
    assert contents(corpus) == before


@pytest.mark.parametrize(
    ("name", "content", "output", "message"),
    [
        ("news/a.conll", story(), "out/", "both hold a document called 'a'"),
        ("y.conll", f"{story()}# newdoc id = a\n{story()}", "out/", "document called 'a'"),
        ("news/a.conll", story(), "out.xml", "both hold a document called 'a'"),
        ("a.conll08", f"# newdoc id = y\n{story()}", "out/", "would both be written here"),
    ],
)
def test_collisions_are_caught_before_any_work(corpus, name, content, output, message):
    (corpus / name).write_text(content)
    result = resolve(corpus, "-o", output)
    assert result.exit_code == 1
    assert message in result.stderr
    assert list(Path().iterdir()) == [corpus]


@pytest.mark.parametrize("output", ["corpus/", "corpus/b.conll"])
def test_an_input_is_never_overwritten(corpus, output):
    before = contents(corpus)
    assert "also an input" in resolve(corpus, "-o", output, "-f", "conll").stderr
    assert contents(corpus) == before


@pytest.fixture
def damaged(corpus):
    (corpus / "b.conll").write_text(story() + BAD_SENTENCE)
    (corpus / "gone.conll").symlink_to("nowhere")
    return corpus


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_bad_files_stop_no_other_and_are_listed(damaged, jobs):
    done = run(damaged, "-o", "out/", "--jobs", jobs)
    assert done.returncode == 3
    count, first, second = done.stderr.splitlines()
    assert count == "impar: warning: 2 of 7 files failed"
    assert first.startswith("impar: error: corpus/b.conll:15: ")
    assert second.startswith("impar: error: corpus/gone.conll: ")
    assert len(contents(Path("out")).keys() - {STATE}) == 5


def test_a_bad_file_is_left_out_of_a_stream_whole(damaged):
    result = resolve(damaged)
    assert (result.exit_code, documents(result.stdout)) == (3, "acdez")


def test_a_stream_that_lacks_files_replaces_an_older_one_only_with_keep_going(damaged):
    output = Path("all.xml")
    assert resolve(damaged, "-o", output).exit_code == 3
    assert documents(output.read_text()) == "acdez"
    output.write_text(older := resolve(damaged / "a.conll").stdout)
    assert "the older all.xml stays" in resolve(damaged, "-o", output).stderr
    assert output.read_text() == older
    assert resolve(damaged, "-o", output, "--keep-going").exit_code == 3
    assert documents(output.read_text()) == "abcdez"


def test_nothing_is_written_if_every_file_fails(corpus):
    assert resolve("x.conll", "y.conll", "-o", "all.xml").exit_code == 1
    assert list(Path().iterdir()) == [corpus]


@pytest.mark.slow
def test_the_progress_bar_shows_on_a_terminal_unless_quiet(corpus):
    shown = on_terminal(corpus, "-o", "out/", "--jobs", 2)
    assert "6/6" in shown
    assert "6 documents" in shown
    assert on_terminal(corpus, "-o", "out/", "--quiet") == ""
