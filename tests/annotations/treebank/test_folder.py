import gzip

import pytest

from impar.annotations.treebank import Treebank
from impar.annotations.treebank.words import word_numbers
from impar.documents import Document
from impar.errors import ImparError
from tests.annotations.treebank.story import TREES, sentences, write_trees


def words(folder, name="story"):
    return [tree.words for tree in Treebank(folder).trees(name)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("00/story.mrg", TREES.encode()),
        ("STORY.MRG", TREES.encode()),
        ("story.mrg.gz", gzip.compress(TREES.encode())),
        ("story.mrg", TREES.replace("\n", "\r\n\r\n").encode("utf-8-sig")),
        ("story.mrg", f"*x* Copyright (C) *x*\n\n{TREES}".encode()),
        ("story.mrg", TREES.replace("\n  ", " ").replace("( (S", "(ROOT (S").encode()),
    ],
)
def test_trees_read_the_same_however_they_are_stored(tmp_path, name, content):
    path = tmp_path / "saved" / name
    path.parent.mkdir(parents=True)
    path.write_bytes(content)
    clean = words(write_trees(tmp_path / "clean"))
    assert len(clean) == 4
    assert words(tmp_path / "saved") == clean


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TREES[:-4], r"story.mrg:12: the tree that starts here is malformed"),
        ("( (S (NP Shares) (VP rose again) .) )", r"story.mrg:1: .*no tag"),
        ("\nShares rose.", r"story.mrg:2: "),
        ("", "story.mrg: holds no trees"),
    ],
)
def test_a_malformed_tree_is_named_by_its_line(tmp_path, text, message):
    with pytest.raises(ImparError, match=message):
        words(write_trees(tmp_path, story=text))


def test_a_folder_must_hold_each_document_once(tmp_path):
    with pytest.raises(ImparError, match=r"holds no \.mrg files"):
        Treebank(tmp_path)
    with pytest.raises(ImparError, match="is not a folder"):
        Treebank(tmp_path / "absent")
    write_trees(tmp_path / "a")
    with pytest.raises(ImparError, match="no trees for the document 'other'"):
        words(tmp_path, "other")
    write_trees(tmp_path / "b")
    with pytest.raises(ImparError, match=r"both .* hold the trees of story"):
        Treebank(tmp_path)


def test_the_pieces_of_a_cut_word_get_its_number(tmp_path):
    renumbered = Treebank(write_trees(tmp_path)).renumber(Document("story", iter(sentences())))
    assert list(renumbered.sentences)[2].word_numbers == [0, 1, 1, 1, 2, 3, 4, 5]


def test_a_tree_with_other_words_is_an_error_that_names_both(tmp_path):
    trees = Treebank(write_trees(tmp_path, story=TREES.replace("rose", "sank")))
    with pytest.raises(ImparError, match=r'story:1 is "Shares rose \.".* "Shares sank \."'):
        list(trees.renumber(Document("story", iter(sentences()))).sentences)


def test_a_sentence_beyond_the_trees_is_an_error(tmp_path):
    with pytest.raises(ImparError, match="story has no sentence 4"):
        Treebank(write_trees(tmp_path)).tree("story", 4)


@pytest.mark.parametrize(
    ("tokens", "leaves", "numbers"),
    [
        ("( 1 / 2 )", r"-LRB- 1\/2 -RRB-", [0, 1, 1, 1, 2]),
        (r"buy \/ sell orders", r"buy\/sell orders", [0, 0, 0, 1]),
        ('" no "', "`` no ''", [0, 1, 2]),
        ("cannot", "can not", None),
        ("a b", "a", None),
    ],
)
def test_tokens_match_words_across_escapes_and_cuts(tokens, leaves, numbers):
    assert word_numbers(tokens.split(), leaves.split()) == numbers
