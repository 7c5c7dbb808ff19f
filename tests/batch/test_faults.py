"""Real faults, on processes that these tests start. After each, the bytes are a clean run's."""

import os
import resource
import signal
from pathlib import Path

import pytest

from impar.pipeline.job import Job
from tests.running import PATIENCE, contents, resolve, run, wait_for

OUT = Path("out")


def assert_resumes_to(clean):
    visible = {name: data for name, data in contents(OUT).items() if ".impar-" not in name}
    assert visible.items() < clean.items()  # whole or not at all
    result = resolve("corpus", "-o", OUT, "--resume")
    assert result.exit_code == 0
    assert f"kept {len(visible)} finished file" in result.stderr
    assert contents(OUT) == clean


def start_and_hold(gate, jobs):
    """A run that has done all that it can while d.conll is held."""
    process = gate.resolve("corpus", "-o", OUT, "--jobs", jobs)
    held = gate.held()
    wait_for(lambda: len(list(OUT.rglob("*.xml"))) == (3 if jobs == 1 else 5))
    assert any(OUT.rglob(".impar-draft-*"))
    return process, held


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c(clean, gate, jobs):
    process, _ = start_and_hold(gate, jobs)
    os.killpg(process.pid, signal.SIGINT)  # as a terminal sends it
    assert process.communicate(timeout=PATIENCE) == ("", "impar: interrupted\n")
    assert process.returncode == 130
    assert not any(OUT.rglob(".impar-draft-*"))
    assert_resumes_to(clean)


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("sent", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_run(clean, gate, jobs, sent):
    process, _ = start_and_hold(gate, jobs)
    process.send_signal(sent)
    # Workers share these pipes, so this returns only if none outlives the run.
    assert process.communicate(timeout=PATIENCE) == ("", "")
    assert_resumes_to(clean)


def test_the_file_of_a_killed_worker_goes_to_another(clean, gate):
    process, worker = start_and_hold(gate, 2)
    os.kill(worker, signal.SIGKILL)
    assert gate.held() != worker
    gate.open()
    assert process.communicate(timeout=PATIENCE) == ("", "")
    assert (process.returncode, contents(OUT)) == (0, clean)


def test_a_killed_worker_leaves_no_trace_in_a_stream(corpus, gate):
    # Not to stdout: a pipe that nobody reads yet could hold the run up before the gate.
    process = gate.resolve(corpus, "--jobs", 2, "-o", "all.xml")
    os.kill(gate.held(), signal.SIGKILL)
    gate.open()
    assert process.communicate(timeout=PATIENCE) == ("", "")
    assert Path("all.xml").read_text() == resolve(corpus).stdout


def test_a_file_that_kills_two_workers_fails_alone(clean, gate):
    process, worker = start_and_hold(gate, 2)
    os.kill(worker, signal.SIGKILL)
    os.kill(gate.held(), signal.SIGKILL)
    assert "d.conll: its workers kept dying" in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 3
    assert_resumes_to(clean)


# Permissions would not stop root, so something else is put in the way.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "block", "unblock"),
    [
        ("b.xml", Path.mkdir, Path.rmdir),
        ("b.xml", os.mkfifo, Path.unlink),
        ("news", Path.touch, Path.unlink),
    ],
)
def test_an_unwritable_output(clean, place, block, unblock):
    OUT.mkdir()
    block(OUT / place)
    done = run("corpus", "-o", OUT, "--jobs", 2)
    assert done.returncode == 3
    assert f"out/{place}" in done.stderr
    assert "cannot write" in done.stderr
    unblock(OUT / place)
    assert_resumes_to(clean)


@pytest.mark.slow
def test_an_output_that_finds_no_room(clean):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    done = run("corpus", "-o", OUT, preexec_fn=limit)
    assert done.returncode == 3
    assert "out/a.xml: cannot write (File too large)" in done.stderr
    assert not any(OUT.rglob(".impar-draft-*"))
    assert_resumes_to(clean)


def test_an_output_folder_that_cannot_be_made_fails_at_once(corpus):
    OUT.touch()
    result = resolve(corpus, "-o", "out/")
    assert result.exit_code == 1
    assert result.stderr.startswith("impar: error: out: cannot write")


@pytest.mark.slow
@pytest.mark.parametrize("inputs", [["corpus/a.conll"], ["corpus", "--jobs", 2]])
def test_running_out_of_memory_is_no_internal_error(corpus, monkeypatch, inputs):
    monkeypatch.setattr(Job, "resolve", lambda *_: bytearray(1 << 60))
    result = resolve(*inputs)
    assert result.exit_code == 1
    assert "impar ran out of memory; give it more" in result.stderr
