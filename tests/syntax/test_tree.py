import pytest

from impar.syntax import Tree
from tests.sentences import sentence

# "The bank has sold shares to investors", in each label scheme.
SOLD = {
    "conll2008": "The/DT/2/NMOD bank/NN/3/SBJ has=have/VBZ/0/ROOT sold=sell/VBN/3/VC "
    "shares/NNS/4/OBJ to/TO/4/ADV investors/NNS/6/PMOD",
    "ud": "The/DT/2/det bank/NN/4/nsubj has=have/VBZ/4/aux sold=sell/VBN/0/root "
    "shares/NNS/4/obj to/TO/7/case investors/NNS/4/obl",
    "spacy": "The/DT/2/det bank/NN/4/nsubj has=have/VBZ/4/aux sold=sell/VBN/0/ROOT "
    "shares/NNS/4/dobj to/TO/4/prep investors/NNS/6/pobj",
}


@pytest.mark.parametrize("scheme", SOLD)
def test_every_scheme_gives_one_shape(scheme):
    tree = Tree(sentence(SOLD[scheme], scheme=scheme))
    assert tree.governors == [1, 3, 3, -1, 3, 6, 3]
    relations = ["determiner", "subject", "auxiliary", "root", "object", "marker", "oblique"]
    assert tree.relations == relations
    assert tree.markers == {6: "to"}
    assert not tree.is_passive(3)


def test_an_argument_on_a_preposition_has_the_noun_as_its_head():
    assert Tree(sentence(SOLD["conll2008"])).argument_head(3, 5) == 6


def test_a_copula_heads_its_clause_in_ud_too():
    tree = Tree(sentence("It/PRP/4/nsubj is=be/VBZ/4/cop a/DT/4/det bank/NN/0/root", scheme="ud"))
    assert tree.governors == [1, -1, 3, 1]
    assert tree.relations == ["subject", "root", "determiner", "predicative"]


def test_the_first_of_two_objects_is_indirect():
    tree = Tree(sentence("Give/VB/0/ROOT her/PRP/1/OBJ money/NN/1/OBJ"))
    assert tree.relations == ["root", "indirect", "object"]


def test_a_conjunct_shares_the_passive_of_the_first():
    tree = Tree(
        sentence("It/PRP/2/SBJ was=be/VBD/0/ROOT sold=sell/VBN/2/VC and/CC/3/COORD shut/VBN/4/CONJ")
    )
    assert tree.is_passive(2)
    assert tree.is_passive(4)


def test_a_very_deep_tree_needs_no_recursion():
    chain = " ".join(f"thing/NN/{head}/NMOD" for head in range(1999))
    tree = Tree(sentence(chain))
    assert len(tree.descendants(0)) == 1999
    assert tree.dominates(0, 1998)
