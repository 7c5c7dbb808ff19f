"""Pipes, full disks, and files that appear whole or not at all."""

import os
import resource
import select
import signal
import subprocess
from pathlib import Path

import pytest

from tests.running import (
    BAD_SENTENCE,
    IMPAR,
    PAPER,
    PATIENCE,
    resolve,
    run,
    story,
    wait_for,
)

OLDER = '<?xml version="1.0"?><implicit_arguments version="1"></implicit_arguments>'


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    return subprocess.Popen([*IMPAR, "resolve", *PAPER, *arguments], env=environment, **pipes)


def test_results_come_out_while_the_input_is_still_open():
    with start("-", "--lemma", "sale", "-f", "lines") as process:
        process.stdin.write(story().encode())
        process.stdin.flush()
        assert select.select([process.stdout], [], [], PATIENCE)[0]
        assert b" sale A0 " in process.stdout.readline()


@pytest.mark.slow
@pytest.mark.parametrize("more", [[], ["other.conll", "--jobs", "2"]])
def test_a_reader_that_leaves_ends_the_run_quietly(doc, more):
    doc.write_text(story() * 500)
    Path("other.conll").write_text(story())
    with start("doc.conll", *more) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize("copies", [1, 500])
def test_a_full_disk_behind_stdout_is_one_line(doc, copies):
    doc.write_text(story() * copies)
    with Path("/dev/full").open("w") as full:
        done = run(doc, stdout=full)
    assert done.returncode == 1
    assert done.stderr.startswith("impar: error: stdout: cannot write (No space left on device)")
    assert done.stderr.count("\n") == 1


@pytest.mark.slow
def test_a_write_that_fails_midway_keeps_the_older_file(doc):
    doc.write_text(story() * 100)
    Path("out.xml").write_text(OLDER)
    limit = (4096, 4096)
    done = run(
        doc, "-o", "out.xml", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    )
    assert done.returncode == 1
    assert done.stderr.startswith("impar: error: out.xml: cannot write (File too large)")
    assert Path("out.xml").read_text() == OLDER
    assert sorted(path.name for path in doc.parent.iterdir()) == ["doc.conll", "out.xml"]


def test_bad_input_leaves_no_file_and_keeps_an_older_one(doc):
    doc.write_text(story() + BAD_SENTENCE)
    assert resolve(doc, "-o", "out.xml").exit_code == 1
    assert list(doc.parent.iterdir()) == [doc]
    Path("out.xml").write_text(OLDER)
    assert resolve(doc, "-o", "out.xml").exit_code == 1
    assert Path("out.xml").read_text() == OLDER


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sent", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]
)
def test_a_stopped_run_keeps_the_older_file_and_no_temporary_file_outlives_the_next(
    doc, sent, status
):
    Path("out.xml").write_text(OLDER)
    with start("-", "-o", "out.xml") as process:
        process.stdin.write(story().encode())
        process.stdin.flush()
        wait_for(lambda: any(each.stat().st_size for each in Path().glob(".impar-*")))
        process.send_signal(sent)
        assert process.wait() == status
        assert b"Traceback" not in process.stderr.read()
    assert Path("out.xml").read_text() == OLDER
    assert any(Path().glob(".impar-*")) == (sent == signal.SIGKILL)
    assert resolve(doc, "-o", "out.xml").exit_code == 0
    assert not any(Path().glob(".impar-*"))


@pytest.mark.parametrize("output", ["doc.conll", "./doc.conll", "soft", "hard", "targets.txt"])
def test_an_input_is_never_overwritten(doc, output):
    Path("soft").symlink_to(doc)
    Path("hard").hardlink_to(doc)
    Path("targets.txt").write_text("doc:1:1:0 sale\n")
    before = Path(output).read_bytes()
    result = resolve(doc, "--targets", "targets.txt", "-o", output)
    assert result.exit_code == 1
    assert "also an input" in result.stderr
    assert Path(output).read_bytes() == before


@pytest.mark.slow
def test_an_input_is_safe_from_redirections_too(doc):
    with doc.open() as stdin, doc.open("a") as stdout:
        assert "also an input" in run("-", "-o", doc, stdin=stdin).stderr
        assert "also an input" in run(doc, "-f", "conll", stdout=stdout).stderr
    assert doc.read_text() == story()


def test_a_replaced_file_keeps_its_mode_and_the_links_to_it(doc):
    real, link = Path("real.xml"), Path("link.xml")
    real.touch(mode=0o600)
    link.symlink_to(real)
    resolve(doc, "-o", link)
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == (resolve(doc).stdout, 0o600)


def test_a_named_pipe_is_written_to_and_not_replaced(doc):
    os.mkfifo("pipe")
    with start("doc.conll", "-o", "pipe"):
        assert Path("pipe").read_text() == resolve(doc).stdout
    assert Path("pipe").is_fifo()


def test_an_output_in_a_missing_folder_says_so(doc):
    assert "nowhere/out.xml: cannot write" in resolve(doc, "-o", "nowhere/out.xml").stderr


def test_the_bytes_do_not_depend_on_the_locale(doc):
    doc.write_text(story("café"), encoding="utf-8")
    done = run(doc, text=False, env=os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert done.stdout == resolve(doc).stdout_bytes
    assert "café".encode() in done.stdout
