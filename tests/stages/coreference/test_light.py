import pytest

from impar.documents import InputChains, Span
from impar.stages.coreference.entities import REACH
from impar.stages.coreference.gender import gender_of_name
from tests.sentences import sentence
from tests.stages.coreference.linking import chains, linked

ACME = "Acme/NNP/2/NAME Rail/NNP/4/SBJ Corp./NNP/2/POSTHON grew/VBD/0/ROOT"
ADA = "Ada/NNP/2/NAME Zorp/NNP/3/SBJ left/VBD/0/ROOT"
BOTH = "Marta/NNP/4/SBJ and/CC/1/COORD Felix/NNP/2/CONJ came/VBD/0/ROOT ././4/P"
THEY_MET_HER = "They/PRP/2/SBJ met/VBD/0/ROOT her/PRP/2/OBJ"
FERRY = "A/DT/3/NMOD red/JJ/3/NMOD ferry/NN/4/SBJ sank/VBD/0/ROOT"


@pytest.mark.parametrize(
    ("first", "second", "chain"),
    [
        (ACME, "Acme/NNP/0/ROOT", ["Acme Rail Corp.", "Acme"]),
        (ACME, "AR/NNP/0/ROOT", ["Acme Rail Corp.", "AR"]),
        (ACME, "The/DT/2/NMOD company/NN/0/ROOT", ["Acme Rail Corp.", "The company"]),
        (ACME, "It/PRP/2/SBJ hired/VBD/0/ROOT", ["Acme Rail Corp.", "It"]),
        (ADA, "Ms./NNP/2/TITLE Zorp/NNP/0/ROOT", ["Ada Zorp", "Ms. Zorp"]),
        (FERRY, "the/DT/2/NMOD ferry/NN/0/ROOT", ["A red ferry", "the ferry"]),
    ],
)
def test_mentions_that_corefer(first, second, chain):
    assert chains(first, second) == [chain]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (ACME, "Mr./NNP/2/TITLE Acme/NNP/0/ROOT"),
        (FERRY, "They/PRP/0/ROOT"),
        (FERRY, "He/PRP/0/ROOT"),
        ("Nora/NNP/0/ROOT", "He/PRP/0/ROOT"),
        (ACME, "He/PRP/0/ROOT"),
        ("Mr./NNP/2/TITLE Zorp/NNP/0/ROOT", "She/PRP/0/ROOT"),
        ("Mr./NNP/2/TITLE Zorp/NNP/0/ROOT", "Mrs./NNP/2/TITLE Zorp/NNP/0/ROOT"),
        (FERRY, "a/DT/2/NMOD ferry/NN/0/ROOT"),
        ("The/DT/2/NMOD company/NN/3/SBJ grew/VBD/0/ROOT", "Join/VB/0/ROOT us/PRP/1/OBJ"),
        (
            "The/DT/2/NMOD sale/NN/3/SBJ closed/VBD/0/ROOT",
            "It/PRP/2/SBJ sells=sell/VBZ/0/ROOT bread/NN/2/OBJ",
        ),
        (FERRY, "the/DT/3/NMOD blue/JJ/3/NMOD ferry/NN/0/ROOT"),
    ],
)
def test_mentions_that_do_not(first, second):
    assert chains(first, second) == []


def test_an_apposition_joins_its_anchor_unless_it_is_a_place():
    grew = "Zorp/NNP/6/SBJ ,/,/1/P {} ,/,/1/P grew/VBD/0/ROOT ././6/P"
    assert chains(grew.format("a/DT/4/NMOD bank/NN/1/APPO")) == [["Zorp", "a bank"]]
    assert chains(grew.format("North/NNP/4/NAME Dakota/NNP/1/APPO")) == []


def test_an_object_pronoun_is_not_its_own_subject():
    second = "Zorp/NNP/2/SBJ bought/VBD/0/ROOT it/PRP/2/OBJ"
    assert chains(FERRY, second) == [["A red ferry", "it"]]


def test_i_is_the_subject_of_a_verb_of_speech_only_within_quotation_marks():
    quote = "``/``/3/P I/PRP/3/SBJ agree/VBP/6/OBJ ''/''/3/P Zorp/NNP/6/SBJ said=say/VBD/0/ROOT"
    assert chains(quote) == [["I", "Zorp"]]
    assert chains("Zorp/NNP/2/SBJ said=say/VBD/0/ROOT I/PRP/4/SBJ won/VBD/2/OBJ") == []


def test_the_inputs_own_coreference_replaces_ours():
    first, second = (sentence(s).add(InputChains([Span("e1", 0, 3)])) for s in (ACME, FERRY))
    third = sentence("Acme/NNP/0/ROOT").add(InputChains([]))
    assert chains(first, second, third) == [["Acme Rail Corp.", "A red ferry"]]


def test_the_input_may_give_a_coordination_and_its_first_conjunct():
    both = sentence(BOTH).add(InputChains([Span("both", 0, 3), Span("one", 0, 1)]))
    spans = [Span("both", 0, 1), Span("one", 2, 3)]
    first, second = linked(both, sentence(THEY_MET_HER).add(InputChains(spans)))
    assert (second[0].entity, second[2].entity) == (first[0, "and"].entity, first[0].entity)


def test_a_coordination_is_an_entity_beside_its_conjuncts():
    first, second = linked(BOTH, "They/PRP/2/SBJ left/VBD/0/ROOT ././2/P")
    assert second[0].entity is first[0, "and"].entity is not first[0].entity


def test_a_relative_clause_binds_its_noun():
    driver = (
        "The/DT/2/NMOD bank/NN/6/SBJ that/WDT/4/SBJ sold/VBD/2/NMOD it/PRP/4/OBJ grew/VBD/0/ROOT"
    )
    assert chains(driver) == []


def test_a_link_has_its_antecedent_and_a_confidence():
    _, second = linked(ADA, "She/PRP/2/SBJ returned/VBD/0/ROOT ././2/P")
    link = second[0].link
    assert link.antecedent == (0, 1, False)
    assert 0.5 < link.confidence < 1


@pytest.mark.parametrize(
    ("name", "gender"),
    [
        ("nora", "she"),
        ("victor hale", "he"),
        ("chief executive nora james", "she"),
        ("dr james", ""),
        ("dana whitlock", "either"),
        ("zorp", ""),
    ],
)
def test_the_gender_of_a_name_is_its_given_names(name, gender):
    assert gender_of_name(tuple(name.split())) == gender


def test_what_is_long_past_is_forgotten():
    silence = ["././0/P"] * (2 * REACH + 1)
    assert chains(ACME, *silence, "Acme/NNP/0/ROOT") == []


@pytest.mark.parametrize(("first_word", "label_sentence"), [("CHAPTER", 1), ("Mary", 0)])
def test_a_name_that_ran_into_a_heading_gives_way_to_a_later_one(first_word, label_sentence):
    first = sentence(f"{first_word}/NNP/2/NAME Lennox/NNP/3/SBJ arrived/VBD/0/ROOT ././3/P")
    second = sentence("Lennox/NNP/2/SBJ stayed/VBD/0/ROOT ././2/P")
    *_, mentions = linked(first, second)
    assert mentions[0].entity.label[0].sentence.index == label_sentence
