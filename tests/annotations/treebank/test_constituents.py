import pytest
from nltk import Tree

from impar.annotations.treebank import Constituents, Treebank
from impar.errors import ImparError
from impar.records import Phrase
from tests.annotations.treebank.story import write_trees


@pytest.fixture
def tree(tmp_path):
    return Treebank(write_trees(tmp_path)).tree("story", 0)


def phrase(head, start, end):
    return Phrase(0, head, start, end, "", (head, start, end), None)


def test_terminals_count_traces_and_words_do_not(tree):
    assert tree.words[:5] == ["Acme", "Corp.", "agreed", "to", "sell"]
    assert [tree.terminal(word) for word in range(5)] == [0, 1, 2, 4, 5]


@pytest.mark.parametrize(
    ("pointer", "words"),
    [
        ((6, 0), "the"),
        ((6, 1), "the mill"),
        ((8, 1), "to a family-owned firm"),
        ((3, 1), ""),
        ((3, 2), "to sell the mill to a family-owned firm"),
    ],
)
def test_height_0_is_the_tag_and_a_trace_can_start_a_constituent(tree, pointer, words):
    assert " ".join(tree.words[word] for word in tree.words_at(*pointer)) == words


@pytest.mark.parametrize("pointer", [(7, 1), (99, 0), (6, 2)])
def test_a_pointer_to_no_node_is_an_error(tree, pointer):
    with pytest.raises(ImparError, match=r"story:0 has no node .* traces included"):
        tree.words_at(*pointer)


@pytest.mark.parametrize(
    ("wanted", "pointer"),
    [
        (phrase(6, 5, 7), (6, 1)),  # the mill
        (phrase(6, 6, 7), (7, 0)),  # mill
        (phrase(10, 8, 11), (9, 1)),  # a family-owned firm
        (phrase(10, 7, 11), (8, 1)),  # the same with "to"
        (phrase(4, 3, 11), (4, 1)),  # the lower of two nodes with these words
        (phrase(9, 8, 10), (10, 0)),  # "a family-owned" is not the firm
    ],
)
def test_a_phrase_gets_the_closest_constituent_about_the_same_thing(tree, wanted, pointer):
    assert tree.pointer(wanted) == pointer


@pytest.mark.parametrize(
    ("text", "head"),
    [
        ("(NP (DT the) (NN steel) (NN mill))", "mill"),
        ("(NP (NNP Acme) (NNP Corp.))", "Acme"),
        ("(NP (NP (DT a) (NN stake)) (PP (IN in) (NP (NNP Acme))))", "stake"),
        ("(NP (NP (NNP Acme) (POS 's)) (NN mill))", "mill"),
        ("(NP (NNP Acme) (POS 's))", "Acme"),
        ("(PP-LOC=2 (IN in) (NP (NNP Ohio)))", "Ohio"),
        ("(NP (NNS vans) (, ,) (NNS cars) (CC and) (NNS bikes))", "vans"),
        ("(NP (NN oil) (CC and) (NN gas) (NNS prices))", "prices"),
        ("(NP (QP (IN about) ($ $) (CD 3) (CD million)) (-NONE- *U*))", "$"),
        ("(S (NP-SBJ (-NONE- *)) (VP (TO to) (VP (VB sell) (NP (PRP it)))))", "sell"),
        ("(FRAG (`` ``) (UH yes) ('' ''))", "yes"),
        ("(PRN (-LRB- -LRB-) (NP (NNP Ohio)) (-RRB- -RRB-))", "Ohio"),
    ],
)
def test_content_words_are_heads(text, head):
    tree = Constituents(Tree.fromstring(text), "doc:0")
    assert tree.words[tree.head(range(len(tree.words)))] == head


def test_pieces_of_a_constituent_have_their_own_head():
    text = "(NP (DT the) (NNP Blue) (NNP River) (NN mill))"
    assert Constituents(Tree.fromstring(text), "doc:0").head({1, 2}) == 2
