"""No control character of the input reaches the terminal."""

import pytest
from click.testing import CliRunner

from impar.cli import main
from impar.files.terminal import escape_controls
from tests.running import PAPER, resolve, story

CONTROLS = {"\x1b[2J": r"\x1b[2J", "\x9b2J": r"\x9b2J", "\x07": r"\x07", "\u202e": r"\u202e"}


@pytest.mark.parametrize(("control", "shown"), CONTROLS.items(), ids=CONTROLS.values())
def test_ids_words_and_file_names_are_escaped(save, control, shown):
    first_word = story().split("\t")[1]
    rows = story().replace(f"\t{first_word}\t", f"\tTom{control}\t")
    path = save("a.conll", f"# newdoc id = a{control}\n{rows}")
    text = resolve(path, "-f", "text").stdout
    explanation = (
        CliRunner().invoke(main, ["explain", str(path), "--predicate", "sold", *PAPER]).stdout
    )
    for output in (text, explanation):
        assert f"a{shown}" in output
        assert f"Tom{shown}" in output
        assert control not in output
    assert f"missing{shown}" in resolve(f"missing{control}").stderr


def test_other_text_stays_as_it_is():
    text = "Zoë\u00a0\\n\t渡辺 👩\u200d💻"
    assert escape_controls(text) == text
