"""`impar split`."""

import re

import pytest
from click.testing import CliRunner

from impar.cli import main
from impar.readers import read_documents
from tests.annotations.treebank.story import TREES, sentences, write_trees
from tests.sentences import conll2008, sentence

STORY = sentences()
OTHER_TREES = "( (S (NP (NNS Shares)) (VP (VBD rose)) (. .)) )\n( (NP (NN End)) )\n"
END = sentence("End/NN/0/ROOT")


@pytest.fixture
def split(tmp_path):
    """Split a release against two documents, both of which say "Shares rose."."""
    trees = write_trees(tmp_path / "trees", a=TREES, b=OTHER_TREES)

    def run(parsed, *options, status=0):
        (tmp_path / "release").write_text(conll2008(*parsed))
        arguments = ["split", tmp_path / "release", "--trees", trees, *options]
        result = CliRunner().invoke(main, list(map(str, arguments)))
        assert result.exit_code == status, result.stderr
        return result

    return run


def numbering(*paths):
    documents = (document for path in paths for document in read_documents(path))
    return {document.name: [s.index for s in document.sentences] for document in documents}


@pytest.mark.parametrize(
    ("parsed", "expected"),
    [
        ([*STORY, STORY[1], END], {"a": [0, 1, 2, 3], "b": [0, 1]}),
        ([STORY[0], *STORY[2:], STORY[1], END], {"a": [0, 2, 3], "b": [0, 1]}),
        ([STORY[1], STORY[2], END], {"a": [1, 2], "b": [1]}),
        ([STORY[1], END], {"b": [0, 1]}),
        ([STORY[1], END, *STORY], {"b": [0, 1], "a": [0, 1, 2, 3]}),
    ],
)
def test_sentences_keep_the_numbers_of_their_trees(split, tmp_path, parsed, expected):
    split(parsed, "-o", tmp_path / "out")
    assert numbering(*(tmp_path / "out").iterdir()) == expected
    (tmp_path / "marked").write_text(split(parsed).stdout)
    assert list(numbering(tmp_path / "marked").items()) == list(expected.items())


def test_rows_are_copied_and_only_a_gap_gets_a_comment(split, tmp_path):
    result = split([STORY[0], *STORY[2:]], "-o", tmp_path / "out")
    expected = f"{conll2008(STORY[0])}# sent_index = 2\n{conll2008(*STORY[2:])}"
    assert (tmp_path / "out/a.conll").read_text() == expected
    assert "sentences: 3 of the 4" in result.stderr


def test_a_sentence_without_a_tree_is_named_and_nothing_is_written(split, tmp_path):
    parsed = [STORY[0], sentence("Odd/JJ/0/ROOT"), STORY[2]]
    result = split(parsed, "-o", tmp_path / "out", status=1)
    assert 'no tree has the words of sentence 2, "Odd"' in result.stderr
    assert not (tmp_path / "out").exists()
    split(parsed, "-o", tmp_path / "out", "--keep-going", status=3)
    assert numbering(tmp_path / "out/a.conll") == {"a": [0, 2]}


def test_a_part_given_twice_is_an_error(split):
    assert re.search("a:0 is repeated or out of order", split(STORY * 2, status=1).stderr)


def test_an_input_is_never_overwritten(split, tmp_path):
    (tmp_path / "a.conll").symlink_to(tmp_path / "release")
    assert "also an input" in split(STORY, "-o", tmp_path, status=1).stderr
