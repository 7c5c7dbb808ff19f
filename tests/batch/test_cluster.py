"""A real Dask scheduler and two workers, which listen on loopback only."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import chdir, suppress
from importlib.util import find_spec
from pathlib import Path

import pytest

from impar.files.inputs import package_version, spacy_model_folder
from impar.resources import RESOURCES
from tests.batch.conftest import Gate
from tests.running import BAD_SENTENCE, PATIENCE, contents, resolve, wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not find_spec("distributed"), reason="needs the 'cluster' extra"),
]

DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def start_cluster(gate, workers):
    """The scheduler's address, and its process followed by the workers'."""
    elsewhere = Path("elsewhere").absolute()  # Relative paths must not happen to work.
    elsewhere.mkdir()
    options = {"cwd": elsewhere, "stderr": subprocess.DEVNULL}
    file = elsewhere / "scheduler.json"
    command = [*DASK, "scheduler", *LOOPBACK, "--port", "0", "--scheduler-file", file]
    processes = [gate.start(command, **options)]

    def announced():
        with suppress(OSError, ValueError):
            return json.loads(file.read_text())["address"]

    address = wait_for(announced)
    assert address.startswith("tcp://127.0.0.1:")
    command = [*DASK, "worker", address, *LOOPBACK, "--nthreads", "1", "--no-nanny"]
    processes += [gate.start(command, **options) for _ in range(workers)]
    return address, processes


def test_a_cluster_gives_the_bytes_of_a_local_run_though_a_worker_dies(corpus, clean, gate):
    address, (_, *workers) = start_cluster(gate, 2)
    process = gate.resolve(corpus, "-o", "out/", "--scheduler", address)
    victim = gate.held()
    assert victim in [worker.pid for worker in workers]
    os.kill(victim, signal.SIGKILL)
    assert gate.held() != victim
    gate.open()
    assert "error" not in process.communicate(timeout=PATIENCE)[1]
    assert (process.returncode, contents(Path("out"))) == (0, clean)

    (corpus / "b.conll").write_text(BAD_SENTENCE)
    process = gate.resolve(corpus, "--scheduler", address)
    written, said = process.communicate(timeout=PATIENCE)
    assert (process.returncode, written) == (3, resolve(corpus).stdout)
    assert "b.conll:2: " in said


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """A cluster with one worker, for the tests that do it no harm."""
    with chdir(tmp_path_factory.mktemp("cluster")):
        gate = Gate(Path("gate").absolute())
        gate.open()
        address, _ = start_cluster(gate, 1)
    yield address
    gate.clear_up()


def assert_as_local(address, *arguments):
    local, remote = resolve(*arguments), resolve(*arguments, "--scheduler", address)
    assert (remote.exit_code, remote.stdout) == (0, local.stdout), remote.stderr
    assert 'value="Arg0"' in remote.stdout


def test_each_bundled_profile_gives_the_bytes_of_a_local_run(corpus, address, bundled):
    assert_as_local(address, corpus / "news", "--profile", bundled)


def test_workers_get_a_profile_from_the_client_and_find_its_model(corpus, address):
    shutil.copy(RESOURCES / "profiles/default.yaml", "fitted.yaml")
    assert_as_local(address, corpus / "b.conll", "--profile", "fitted.yaml")
    shutil.copy(RESOURCES / "eventcomp/eventcomp.npz", "mine.npz")
    Path("events.yaml").write_text("version: 1\nalgorithm: events\nmodel: mine.npz\n")
    assert_as_local(address, corpus / "b.conll", "--profile", "events.yaml")


def test_workers_find_words_and_a_spacy_model_at_relative_paths(corpus, address, model):
    Path("parser").symlink_to(spacy_model_folder(model) / f"{model}-{package_version(model)}")
    Path("tokens").write_text("Acme\nsold\nships\n\n")
    Path("a.props").write_text("- (A0*)\nsell (V*)\n- (A1*)\n\n")
    assert_as_local(address, "a.props", "--words", "tokens", "--spacy-model", "parser")


@pytest.mark.usefixtures("model", "corpus")
def test_a_collection_is_sharded_a_few_tasks_at_a_time(address, monkeypatch):
    monkeypatch.setattr("impar.readers.collection.shards._CHARACTERS", 1)
    monkeypatch.setattr("impar.batch.cluster._IN_HAND", 2)
    record = json.dumps({"text": "The council sold the ferry. The sale angered residents."})
    Path("news.jsonl").write_text(f"{record}\n" * 5)
    assert_as_local(address, "news.jsonl")


def test_a_scheduler_without_workers_warns_and_its_loss_is_one_line(corpus, gate, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "3s")
    address, (scheduler,) = start_cluster(gate, 0)
    process = gate.resolve(corpus, "-o", "out/", "--scheduler", address)
    assert "has no workers yet" in process.stderr.readline()
    scheduler.kill()
    assert process.communicate(timeout=PATIENCE)[1].splitlines() == [
        f"impar: error: {address}: lost the scheduler; restart it and run again"
    ]
    assert process.returncode == 1


def test_an_address_without_a_scheduler_is_one_line(corpus, gate, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "0.2s")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))  # The port is ours, and nothing listens on it.
        process = gate.resolve(corpus, "--scheduler", f"tcp://127.0.0.1:{unused.getsockname()[1]}")
        written, said = process.communicate(timeout=PATIENCE)
    assert (process.returncode, written) == (1, "")
    assert "cannot reach a scheduler" in said
    assert said.count("\n") == 1


@pytest.mark.parametrize("address", ["nonsense://", "tcp://127.0.0.1:port"])
def test_a_malformed_address_is_refused(corpus, address):
    result = resolve(corpus, "--scheduler", address)
    assert result.exit_code == 1
    assert "give the address that `dask scheduler` printed" in result.stderr
