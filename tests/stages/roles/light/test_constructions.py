"""Each construction in each label scheme, with parses written by hand."""

import re

import pytest

from impar.stages import annotate
from impar.stages.roles.frames import Frames
from tests.sentences import sentence, unlabelled


def predicates_of(parsed):
    (labelled,) = annotate([parsed], [Frames])
    return [instance.predicate for instance in labelled[Frames].instances]


def roles(tokens, scheme="ud", inventory="unified"):
    """`{roleset: {role: word}}` for an unlabelled parse."""
    parsed = unlabelled(sentence(tokens, scheme=scheme), inventory)
    return {
        predicate.roleset: {role: parsed.forms[head] for role, head in predicate.arguments}
        for predicate in predicates_of(parsed)
    }


PASSIVE = {
    "ud": "Ferries=ferry/NNS/3/nsubj:pass were=be/VBD/3/aux:pass sold=sell/VBN/0/root"
    " to/IN/5/case Ann/NNP/3/obl by/IN/7/case Bob/NNP/3/obl:agent",
    "spacy": "Ferries=ferry/NNS/3/nsubjpass were=be/VBD/3/auxpass sold=sell/VBN/0/ROOT"
    " to/IN/3/prep Ann/NNP/4/pobj by/IN/3/agent Bob/NNP/6/pobj",
    "conll2008": "Ferries=ferry/NNS/2/SBJ were=be/VBD/0/ROOT sold=sell/VBN/2/VC"
    " to/TO/3/ADV Ann/NNP/4/PMOD by/IN/3/LGS Bob/NNP/6/PMOD",
}


@pytest.mark.parametrize("inventory", ["unified", "conll2008"])
@pytest.mark.parametrize(
    ("scheme", "buyer", "seller"),
    [("ud", "Ann", "Bob"), ("spacy", "to", "by"), ("conll2008", "to", "by")],
)
def test_a_passive_has_its_roles_on_the_heads_of_its_own_scheme(scheme, buyer, seller, inventory):
    found = roles(PASSIVE[scheme], scheme, inventory)
    assert found == {"sell.01": {"A1": "Ferries", "A2": buyer, "A0": seller}}


@pytest.mark.parametrize(
    ("scheme", "tokens"),
    [
        ("ud", "Ann/NNP/2/nsubj {}/VBD/0/root Bob/NNP/2/obj to/TO/5/mark pay/VB/2/xcomp"),
        ("spacy", "Ann/NNP/2/nsubj {}/VBD/0/ROOT Bob/NNP/2/dobj to/TO/5/aux pay/VB/2/xcomp"),
        ("conll2008", "Ann/NNP/2/SBJ {}/VBD/0/ROOT Bob/NNP/2/OBJ to/TO/2/OPRD pay/VB/4/IM"),
    ],
)
def test_an_object_controls_an_infinitive(scheme, tokens):
    assert roles(tokens.format("persuaded=persuade"), scheme)["pay.01"] == {"A0": "Bob"}


def test_a_subject_controls_a_chain_of_infinitives():
    found = roles(
        "Ann/NNP/2/nsubj agreed=agree/VBD/0/root to/TO/4/mark try/VB/2/xcomp to/TO/6/mark"
        " sell/VB/4/xcomp it/PRP/6/obj"
    )
    assert found["sell.01"] == {"A0": "Ann", "A1": "it"}


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        (
            "that/WDT/4/obj Ann/NNP/4/nsubj bought=buy/VBD/1/acl:relcl",
            {"A1": "boats", "R-A1": "that", "A0": "Ann"},
        ),
        ("Ann/NNP/3/nsubj bought=buy/VBD/1/acl:relcl", {"A1": "boats", "A0": "Ann"}),
        ("bought=buy/VBN/1/acl by/IN/4/case Ann/NNP/2/obl:agent", {"A1": "boats", "A0": "Ann"}),
    ],
)
def test_a_relative_clause_takes_the_noun_that_it_modifies(clause, expected):
    assert roles(f"boats=boat/NNS/0/root {clause}")["buy.01"] == expected


def test_an_antecedent_keeps_its_role_below_a_preposition():
    found = roles(
        "with/IN/0/ROOT people/NNS/1/PMOD who/WP/4/SBJ pay/VBP/2/NMOD", scheme="conll2008"
    )
    assert found["pay.01"] == {"A0": "people", "R-A0": "who"}


@pytest.mark.parametrize(
    ("scheme", "tokens"),
    [
        ("ud", "{}/VBD/0/root and/CC/4/cc {}/VBD/2/conj boats=boat/NNS/2/obj"),
        ("spacy", "{}/VBD/0/ROOT and/CC/2/cc {}/VBD/2/conj boats=boat/NNS/4/dobj"),
    ],
)
def test_coordinated_verbs_share_subject_and_object(scheme, tokens):
    found = roles("Ann/NNP/2/nsubj " + tokens.format("bought=buy", "sold=sell"), scheme)
    assert found["buy.01"] == found["sell.01"] == {"A0": "Ann", "A1": "boats"}


def test_a_verb_without_an_object_may_have_its_patient_as_subject():
    assert roles("It/PRP/2/nsubj broke=break/VBD/0/root") == {"break.01": {"A1": "It"}}


@pytest.mark.parametrize(("inventory", "name"), [("unified", "take_over"), ("conll2008", "take")])
def test_a_particle_chooses_the_sense(inventory, name):
    tokens = "Ann/NNP/2/nsubj took=take/VBD/0/root over/RP/2/compound:prt Acme/NNP/2/obj"
    assert roles(tokens, inventory=inventory) == {f"{name}.12": {"A0": "Ann", "A1": "Acme"}}


@pytest.mark.parametrize(("inventory", "name"), [("unified", "sell.01"), ("conll2008", "sale.01")])
def test_a_noun_takes_possessives_compounds_and_prepositions(inventory, name):
    tokens = "its/PRP$/3/nmod:poss land/NN/3/compound sale/NN/0/root to/IN/5/case Ann/NNP/3/nmod"
    assert roles(tokens, inventory=inventory)[name] == {"A0": "its", "A1": "land", "A2": "Ann"}


def test_role_numbers_follow_the_inventory():
    tokens = "its/PRP$/2/nmod:poss failure/NN/0/root to/TO/4/mark pay/VB/2/acl"
    assert roles(tokens)["fail.01"] == {"A1": "its", "A2": "pay"}
    assert roles(tokens, inventory="conll2008")["failure.01"] == {"A0": "its", "A1": "pay"}


def test_a_parse_without_lemmas_gets_the_same_roles():
    assert roles(re.sub(r"=\w+", "", PASSIVE["ud"])) == roles(PASSIVE["ud"])


@pytest.mark.parametrize(("inventory", "name"), [("unified", "lose"), ("conll2008", "loss")])
def test_an_eventive_noun_needs_no_explicit_argument(inventory, name):
    tokens = "Those/DT/2/det losses=loss/NNS/4/nsubj may/MD/4/aux widen/VB/0/root"
    (noun, arguments), verb = roles(tokens, inventory=inventory).items()
    assert (noun.partition(".")[0], arguments) == (name, {})
    assert verb == ("widen.01", {"A1": "losses", "AM-MOD": "may"})


@pytest.mark.parametrize("inventory", ["unified", "conll2008"])
def test_nombank_serves_for_a_noun_that_is_its_own_argument(inventory):
    found = roles("The/DT/2/det investors=investor/NNS/0/root", inventory=inventory)
    assert found == {"investor.01": {"A0": "investors"}}


def test_only_unified_propbank_has_adjectives():
    tokens = "Ann/NNP/3/nsubj is=be/VBZ/3/cop afraid/JJ/0/root of/IN/5/case dogs=dog/NNS/3/obl"
    assert roles(tokens) == {
        "be.01": {"A1": "Ann", "A2": "afraid"},
        "fear.01": {"A0": "Ann", "A1": "dogs"},
    }
    assert "fear.01" not in roles(tokens, inventory="conll2008")


def test_auxiliaries_names_times_and_unknown_words_are_passed_over():
    found = roles(
        "Bill/NNP/3/nsubj has=have/VBZ/3/aux paid=pay/VBN/0/root yesterday/NN/3/obl:tmod"
        " and/CC/6/cc glorped=glorp/VBD/3/conj"
    )
    assert found == {"pay.01": {"A0": "Bill", "AM-TMP": "yesterday"}}


def test_roles_that_the_input_has_are_kept():
    labelled = sentence(PASSIVE["conll2008"], "3 sell.09 A4:1")
    assert [(each.roleset, each.arguments) for each in predicates_of(labelled)] == [
        ("sell.09", [("A4", 0)])
    ]


@pytest.mark.parametrize(("scheme", "thing"), [("ud", "obj"), ("spacy", "dobj")])
def test_an_adverb_beside_an_object_is_the_particle_of_a_phrasal_verb(scheme, thing):
    tokens = f"Ann/NNP/2/nsubj rolled=roll/VBD/0/root it/PRP/2/{thing} back/RB/2/advmod"
    assert roles(tokens, scheme) == {"roll_back.04": {"A0": "Ann", "A1": "it"}}


def test_an_adverb_without_an_object_is_a_path():
    assert "roll.01" in roles("It/PRP/2/nsubj rolled=roll/VBD/0/root back/RB/2/advmod")
