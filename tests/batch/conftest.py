import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import pytest

from tests.running import IMPAR, PAPER, contents, resolve, story, wait_for

FILES = ["a.conll", "b.conll", "news/c.conll", "news/d.conll", "news/old/e.conll", "z.conll"]


@pytest.fixture
def corpus(tmp_path, monkeypatch):
    """The folder corpus/ in the working folder. The first file takes longest."""
    monkeypatch.chdir(tmp_path)
    for name in FILES:
        path = Path("corpus", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(story(f"seller-{path.stem}") * (50 if name == FILES[0] else 1))
    return Path("corpus")


@pytest.fixture
def clean(corpus):
    """What an undisturbed run leaves in its output folder."""
    assert resolve(corpus, "-o", "clean/").exit_code == 0
    return contents(Path("clean"))


class Gate:
    """Starts processes that stop at d.conll, until the gate is opened."""

    def __init__(self, folder):
        self._folder = folder
        self._started = []
        folder.mkdir()
        (folder / "closed").touch()

    def start(self, command, **options):
        path = [str(Path(__file__).parent / "gate"), *filter(None, [os.getenv("PYTHONPATH")])]
        added = {"GATE": str(self._folder), "PYTHONPATH": os.pathsep.join(path)}
        added["TMPDIR"] = str(self._folder)
        process = subprocess.Popen(
            command, env=os.environ | added, start_new_session=True, text=True, **options
        )
        self._started.append(process)
        return process

    def resolve(self, *arguments):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return self.start([*IMPAR, "resolve", *PAPER, *map(str, arguments)], **pipes)

    def held(self):
        """The id of the next process that stops."""
        mark = wait_for(lambda: next(self._folder.glob("*.pid"), None))
        mark.unlink()
        return int(mark.stem)

    def open(self):
        (self._folder / "closed").unlink(missing_ok=True)

    def clear_up(self):
        self.open()
        for process in self._started:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
            process.communicate()
        assert [path.read_text() for path in self._folder.glob("strayed")] == []


@pytest.fixture
def gate(tmp_path):
    gate = Gate(tmp_path / "gate")
    yield gate
    gate.clear_up()
