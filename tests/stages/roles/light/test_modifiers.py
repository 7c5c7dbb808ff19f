"""Time, place, negation and modality."""

import pytest

from tests.stages.roles.light.test_constructions import roles

REFUSAL = {
    "ud": "Ann/NNP/4/nsubj will/MD/4/aux not/RB/4/advmod sell/VB/0/root it/PRP/4/obj"
    " in/IN/7/case Paris/NNP/4/obl tomorrow/NN/4/obl:tmod",
    "spacy": "Ann/NNP/4/nsubj will/MD/4/aux not/RB/4/neg sell/VB/0/ROOT it/PRP/4/dobj"
    " in/IN/4/prep Paris/NNP/6/pobj tomorrow/NN/4/npadvmod",
    "conll2008": "Ann/NNP/2/SBJ will/MD/0/ROOT not/RB/2/ADV sell/VB/2/VC it/PRP/4/OBJ"
    " in/IN/4/LOC Paris/NNP/6/PMOD tomorrow/NN/4/TMP",
}


@pytest.mark.parametrize(
    ("scheme", "place"), [("ud", "Paris"), ("spacy", "in"), ("conll2008", "in")]
)
def test_a_verb_gets_all_four_in_each_scheme(scheme, place):
    assert roles(REFUSAL[scheme], scheme)["sell.01"] == {
        "A0": "Ann",
        "AM-MOD": "will",
        "AM-NEG": "not",
        "A1": "it",
        "AM-LOC": place,
        "AM-TMP": "tomorrow",
    }


def test_a_noun_has_a_time_and_may_be_denied():
    found = roles("no/DT/2/det sale/NN/0/root on/IN/4/case Monday/NNP/2/nmod")
    assert found["sell.01"] == {"AM-NEG": "no", "AM-TMP": "Monday"}


def test_a_place_that_the_roleset_numbers_keeps_its_number():
    found = roles("Ann/NNP/2/nsubj put/VBD/0/root it/PRP/2/obj in/IN/5/case Paris/NNP/2/obl")
    assert found["put.01"] == {"A0": "Ann", "A1": "it", "A2": "Paris"}


@pytest.mark.parametrize(
    ("scheme", "tokens"),
    [
        ("ud", "Ann/NNP/4/nsubj is=be/VBZ/4/cop not/RB/4/advmod afraid/JJ/0/root"),
        ("spacy", "Ann/NNP/2/nsubj is=be/VBZ/0/ROOT not/RB/2/neg afraid/JJ/2/acomp"),
    ],
)
def test_a_copula_and_its_adjective_are_denied_together(scheme, tokens):
    found = roles(tokens, scheme)
    assert found["be.01"]["AM-NEG"] == found["fear.01"]["AM-NEG"] == "not"


@pytest.mark.parametrize(
    ("second", "is_denied"),
    [
        ("or/CC/6/cc sell/VB/4/conj", True),
        ("but/CC/6/cc sold=sell/VBD/4/conj", False),
        ("but/CC/6/cc sell/VB/4/conj", False),
        ("and/CC/7/cc will/MD/7/aux sell/VB/4/conj", False),
    ],
)
def test_a_conjunct_shares_a_negation_only_where_that_reaches_it(second, is_denied):
    found = roles(f"Ann/NNP/4/nsubj did=do/VBD/4/aux not/RB/4/advmod buy/VB/0/root {second}")
    assert ("AM-NEG" in found["sell.01"]) == is_denied


@pytest.mark.parametrize(
    ("adverbs", "negation"),
    [
        ("no/RB/3/advmod longer=long/RBR/4/advmod", "longer"),
        ("almost/RB/3/advmod never/RB/4/advmod", "never"),
        ("not/RB/4/advmod only/RB/4/advmod", None),
    ],
)
def test_phrases_that_deny_are_told_from_those_that_do_not(adverbs, negation):
    found = roles(f"They/PRP/4/nsubj {adverbs} sell/VBP/0/root boats=boat/NNS/4/obj")
    assert found["sell.01"].get("AM-NEG") == negation


@pytest.mark.parametrize(
    ("scheme", "tokens"),
    [
        ("ud", "neither/CC/3/cc:preconj bought=buy/VBD/0/root nor/CC/5/cc sold=sell/VBD/3/conj"),
        ("spacy", "neither/CC/3/preconj bought=buy/VBD/0/ROOT nor/CC/3/cc sold=sell/VBD/3/conj"),
        ("conll2008", "neither/CC/3/DEP bought=buy/VBD/0/ROOT nor/CC/3/COORD sold=sell/VBD/4/CONJ"),
    ],
)
def test_neither_and_nor_deny_a_verb_each(scheme, tokens):
    found = roles(f"Ann/NNP/3/{'SBJ' if scheme == 'conll2008' else 'nsubj'} {tokens}", scheme)
    assert (found["buy.01"]["AM-NEG"], found["sell.01"]["AM-NEG"]) == ("neither", "nor")
