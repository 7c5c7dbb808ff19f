import pytest

from impar.syntax import Tree
from impar.syntax.spans import argument_phrase, content_phrase, mention_phrase
from tests.sentences import sentence

TO_BUYERS = sentence(
    "Sell/VB/0/ROOT to/TO/1/ADV new/JJ/4/NMOD buyers/NNS/2/PMOD ././1/P", "1 sell.01 A2:2"
)
APPOSED = (
    "Ada/NNP/2/NAME Park/NNP/7/SBJ ,/,/2/P the/DT/5/NMOD chair/NN/2/APPO ,/,/2/P left/VBD/0/ROOT"
)


def test_an_explicit_argument_keeps_its_preposition_and_a_filler_drops_it():
    tree = Tree(TO_BUYERS)
    assert argument_phrase(tree, TO_BUYERS.input_roles.predicates[0], 1).text == "to new buyers"
    assert content_phrase(tree, 3).text == "new buyers"


def test_all_descendants_include_an_apposition():
    assert content_phrase(Tree(sentence(APPOSED)), 1).text == "Ada Park , the chair"


@pytest.mark.parametrize(
    ("tokens", "head", "predicate", "expected"),
    [
        (APPOSED, 1, None, "Ada Park"),
        ("Ada/NNP/0/ROOT </SYM/1/NMOD ada@example.com/NN/1/NMOD >/SYM/1/P", 0, None, "Ada"),
        ("the/DT/2/NMOD bank/NN/4/NMOD 's/POS/2/SUFFIX plan/NN/0/ROOT", 1, None, "the bank"),
        ("Ann/NNP/0/ROOT and/CC/1/COORD Bob/NNP/2/CONJ", 0, None, "Ann and Bob"),
        ("the/DT/2/NMOD party/NN/0/ROOT [/[/2/NMOD", 1, None, "the party"),
        ("Blue/NNP/3/NMOD River/NNP/3/NMOD shares/NNS/0/ROOT", 1, None, "Blue River"),
        ("a/DT/2/NMOD fee/NN/0/ROOT for/IN/2/NMOD storage/NN/3/PMOD", 1, 3, "a fee"),
        (
            "She/PRP/2/SBJ opened/VBD/0/ROOT it/PRP/2/OBJ and/CC/2/COORD left/VBD/4/CONJ",
            *(1, None, "She opened it"),
        ),
    ],
)
def test_a_mention_is_what_a_reader_would_mark(tokens, head, predicate, expected):
    assert mention_phrase(Tree(sentence(tokens)), head, predicate).text == expected
