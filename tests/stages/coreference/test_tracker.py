import pytest

from impar.stages.coreference.entities import REACH, EntityMention, EntityTracker
from impar.syntax import Tree
from tests.sentences import document, sentence

ACME = "Acme/NNP/2/NAME Rail/NNP/4/SBJ Corp./NNP/2/POSTHON grew/VBD/0/ROOT"
ADA = "Ada/NNP/2/NAME Zorp/NNP/3/SBJ left/VBD/0/ROOT"
FERRY = "A/DT/3/NMOD red/JJ/3/NMOD ferry/NN/4/SBJ sank/VBD/0/ROOT"


def chains(*sentences):
    """The texts of each entity that has several mentions."""
    parsed = [sentence(member) if isinstance(member, str) else member for member in sentences]
    tracker, found = EntityTracker(), {}
    for member in document(*parsed).sentences:
        for mention in tracker.add(Tree(member)).values():
            found.setdefault(mention.entity, []).append(mention.phrase().text)
    return [texts for texts in found.values() if len(texts) > 1]


@pytest.mark.parametrize(
    ("first", "second", "chain"),
    [
        (ACME, "Acme/NNP/0/ROOT", ["Acme Rail Corp.", "Acme"]),
        (ACME, "AR/NNP/0/ROOT", ["Acme Rail Corp.", "AR"]),
        (ACME, "The/DT/2/NMOD company/NN/0/ROOT", ["Acme Rail Corp.", "The company"]),
        (ACME, "It/PRP/0/ROOT", ["Acme Rail Corp.", "It"]),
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
        (ACME, "They/PRP/0/ROOT"),
        (ACME, "He/PRP/0/ROOT"),
        ("Mr./NNP/2/TITLE Zorp/NNP/0/ROOT", "She/PRP/0/ROOT"),
        ("Mr./NNP/2/TITLE Zorp/NNP/0/ROOT", "Mrs./NNP/2/TITLE Zorp/NNP/0/ROOT"),
        (FERRY, "a/DT/2/NMOD ferry/NN/0/ROOT"),
        (FERRY, "the/DT/3/NMOD blue/JJ/3/NMOD ferry/NN/0/ROOT"),
    ],
)
def test_mentions_that_do_not(first, second):
    assert chains(first, second) == []


def test_an_apposition_joins_its_anchor_unless_it_is_a_place():
    assert chains("Zorp/NNP/0/ROOT ,/,/1/P a/DT/4/NMOD bank/NN/1/APPO") == [["Zorp", "a bank"]]
    assert chains("Zorp/NNP/0/ROOT ,/,/1/P Texas/NNP/1/APPO") == []


def test_an_object_pronoun_is_not_its_own_subject():
    second = "Zorp/NNP/2/SBJ bought/VBD/0/ROOT it/PRP/2/OBJ"
    assert chains(FERRY, second) == [["A red ferry", "it"]]


def test_a_quoted_i_is_the_speaker():
    quote = "I/PRP/2/SBJ agree/VBP/4/OBJ Zorp/NNP/4/SBJ said=say/VBD/0/ROOT"
    assert chains("Zorp/NNP/0/ROOT", quote) == [["Zorp", "I", "Zorp"]]
    assert chains("Zorp/NNP/2/SBJ said=say/VBD/0/ROOT I/PRP/4/SBJ won/VBD/2/OBJ") == [["Zorp", "I"]]


def test_the_inputs_own_coreference_replaces_the_passes():
    first, second, third = sentence(ACME), sentence(FERRY), sentence("Acme/NNP/0/ROOT")
    first.coreference, second.coreference = [EntityMention("e1", 0, 3)], [EntityMention("e1", 0, 3)]
    third.coreference = []
    assert chains(first, second, third) == [["Acme Rail Corp.", "A red ferry"]]


def test_what_is_long_past_is_forgotten():
    silence = ["././0/P"] * (2 * REACH + 1)
    assert chains(ACME, *silence, "Acme/NNP/0/ROOT") == []


@pytest.mark.parametrize(("first_word", "label_sentence"), [("CHAPTER", 1), ("Mary", 0)])
def test_a_name_that_ran_into_a_heading_gives_way_to_a_later_one(first_word, label_sentence):
    first = sentence(f"{first_word}/NNP/2/NAME Lennox/NNP/3/SBJ arrived/VBD/0/ROOT ././3/P")
    second = sentence("Lennox/NNP/2/SBJ stayed/VBD/0/ROOT ././2/P")
    tracker = EntityTracker()
    *_, mentions = (tracker.add(Tree(each)) for each in document(first, second).sentences)
    assert mentions[0].entity.label[0].sentence.index == label_sentence
