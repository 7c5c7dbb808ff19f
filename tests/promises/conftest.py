"""These tests use only what a release offers, so they pass against that release too."""

import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from impar.cli import main


@pytest.fixture(autouse=True)
def _among_stored_files(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).parent / "69e3600", tmp_path / "stored"))


@pytest.fixture
def command():
    """Run a command line that must succeed, and give its stdout."""

    def invoke(line):
        result = CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return invoke
