"""The two promises: a release's documented programs run, and what it stored opens whole.

Each folder holds what `record.py` stored with one release. The tests use the public interface, and
pin no result that better models may change.
"""

import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from impar.cli import main
from tests.promises.record import RELEASES


def pytest_configure(config):
    config.addinivalue_line("markers", "since(release): the first release that a promise covers")


def pytest_generate_tests(metafunc):
    """A test runs among the files of each release, from the one that its `since` mark names."""
    mark = metafunc.definition.get_closest_marker("since")
    first = RELEASES.index(mark.args[0]) if mark else 0
    metafunc.parametrize("release", RELEASES[first:], indirect=True)


@pytest.fixture(autouse=True)
def release(request, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / request.param, tmp_path / "stored"))
    return request.param


@pytest.fixture
def command():
    """Run a command line that must succeed, and give its stdout."""

    def invoke(line, stdin=None):
        result = CliRunner().invoke(main, shlex.split(line), stdin, catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return invoke
