import pytest
from click.testing import CliRunner

from impar.cli import main
from tests.treebank.story import write_trees


@pytest.fixture
def save(tmp_path):
    """Write a file, and give its path."""

    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def trees(tmp_path):
    return write_trees(tmp_path / "trees")


@pytest.fixture
def run():
    """Run the command, and check its exit status."""

    def invoke(*arguments, status=0, stdin=None):
        result = CliRunner().invoke(main, list(map(str, arguments)), stdin, catch_exceptions=False)
        assert result.exit_code == status, result.stderr
        return result

    return invoke
