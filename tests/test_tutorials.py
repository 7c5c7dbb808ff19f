"""The commands of the tutorials and of the page of concepts run, and print what the pages show."""

from pathlib import Path

import pytest

from tests.conftest import CHECKOUT
from tests.manual import blocks, check_console, follow_tutorial, without_weights

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _as_in_a_clone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("resources").symlink_to(CHECKOUT / "resources")


@pytest.mark.usefixtures("model")
def test_from_texts_to_a_table(capsys):
    follow_tutorial("tutorial-tables.md", capsys)


def test_from_a_corpus_to_a_baseline(capsys):
    follow_tutorial("tutorial-baseline.md", capsys)


def test_the_worked_example_of_the_concepts():
    (_, conll), (_, resolved), (_, explained) = blocks("concepts.md")
    check_console(conll)
    check_console(resolved, without_weights)
    # Which candidate comes second depends on the weights.
    check_console(explained.partition("    not chosen:")[0] + "...\n", without_weights)
