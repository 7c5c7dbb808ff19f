import json

import pytest
from click.testing import CliRunner

from impar.cli import main

STORY = "The board sold the caf\u00e9 to a museum.{gap}The sale surprised nobody."


@pytest.fixture
def resolve(model, tmp_path):
    def resolve(text, *options):
        path = tmp_path / "story.txt"
        path.write_bytes(text.encode())
        command = ["resolve", str(path), "--format", "jsonl", "--profile", "paper", *options]
        result = CliRunner().invoke(main, command)
        assert result.exit_code == 0, result.stderr
        assert "impar labelled them itself" in result.stderr
        records = map(json.loads, result.stdout.splitlines())
        return {r["role"]: r for r in records if r["predicate"]["word"] == "sale"}

    return resolve


# The last text is one line, and is longer than spaCy's `max_length`.
@pytest.mark.parametrize("gap", [" ", "\r\n\r\n", " " * 1_100_000], ids=["space", "crlf", "long"])
def test_json_points_into_the_users_text(resolve, gap):
    text = STORY.format(gap=gap)
    sold = resolve(text)["A1"]
    assert text[slice(*sold["predicate"]["characters"])] == "sale"
    assert text[slice(*sold["filler"]["characters"])] == "the caf\u00e9"


def test_given_tokens_keep_their_positions(resolve):
    text = "The well-known board sold the ferry .\n\nThe sale surprised nobody .\n"
    sold = resolve(text, "--input-format", "tokens", "--inventory", "conll2008")["A1"]
    assert (sold["predicate"]["sentence"], sold["predicate"]["roleset"]) == (1, "sale.01")
    assert (sold["filler"]["sentence"], sold["filler"]["span"]) == (0, [4, 6])
