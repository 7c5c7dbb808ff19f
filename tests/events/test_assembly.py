import pytest

from impar.documents import InputChains, Parse, Span, Turn
from impar.events import assemble
from impar.profiles import load_profile
from impar.resolvers.protocol import Request
from impar.stages.coreference import Coreference
from tests.running import sale, sold
from tests.sentences import document, sentence, with_parse


def analyse(sentences):
    return load_profile("paper").resolve(sentences, Request("doc"), [Coreference])


def resolved(*sentences, detail="participants"):
    analysed = analyse(document(*sentences).sentences)
    return list(assemble("doc", analysed, detail))


def explicit(*sentences, detail="participants"):
    """The explicit arguments of the last sentence's first event."""
    event = resolved(*sentences, detail=detail)[-1].events[0]
    return [argument for argument in event.arguments if not argument.implicit]


def cut(member, detail="participants"):
    return [(a.role, a.preposition, a.text) for a in explicit(member, detail=detail)]


def test_an_event_has_both_halves_and_the_name_of_its_verb():
    noun = sentence("Its/PRP$/3/NMOD June/NNP/3/NMOD sale/NN/0/ROOT", "3 sale.01 AM-TMP:2 A1:1")
    event = resolved(sold(), noun)[1].events[0]
    assert (event.name, event.roleset, event.predicate.text) == ("sell.01", "sale.01", "sale")
    found = [(a.role, a.meaning, a.text, a.implicit) for a in event.arguments]
    assert found[:2] == [("A0", "seller", "The company", True), ("A1", "thing sold", "Its", False)]
    assert found[-1] == ("AM-TMP", "time", "June", False)


def test_no_events_are_made_for_an_output_of_fillers(monkeypatch):
    monkeypatch.delattr("impar.events.assembly.Names")
    last = resolved(sold(), sale(), detail="fillers")[1]
    assert (last.fillers[0].phrase.text, last.events) == ("The company", [])
    assert resolved(sold(), sale(), detail="labels")[1].events


def to_birch():
    return sentence(
        "Acme/NNP/2/SBJ may/MD/0/ROOT not/RB/2/ADV sell/VB/2/VC to/TO/4/DTV Birch/NNP/5/PMOD"
        " ,/,/6/P a/DT/9/NMOD rival/NN/6/APPO ,/,/6/P just/RB/12/PMOD before/IN/4/TMP"
        " June/NNP/12/PMOD ././2/P",
        "4 sell.01 A0:1 AM-MOD:2 AM-NEG:3 A2:5 AM-TMP:12",
    )


def test_prepositions_and_asides_are_left_out_and_a_modal_is_itself():
    member = to_birch()
    labels = member[Parse].labels
    member = with_parse(member, labels=[*labels[:10], "DEP", *labels[11:]])
    assert cut(member) == [
        ("A0", None, "Acme"),
        ("A2", "to", "Birch"),
        ("AM-MOD", None, "may"),
        ("AM-NEG", None, "not"),
        ("AM-TMP", "just before", "June"),
    ]
    assert ("A2", None, "to Birch , a rival") in cut(member, "labels")


def test_a_preposition_may_be_two_words():
    member = sentence(
        "Sell/VB/0/root because/IN/4/case of/IN/2/fixed debts/NNS/1/obl",
        "1 sell.01 AM-CAU:4",
        scheme="ud",
    )
    assert cut(member) == [("AM-CAU", "because of", "debts")]


def test_a_modal_far_from_its_predicate_is_itself():
    member = sentence(
        "We/PRP/2/SBJ may/MD/0/ROOT buy/VB/2/VC and/CC/3/COORD sell/VB/4/CONJ", "5 sell.01 AM-MOD:2"
    )
    assert cut(member) == [("AM-MOD", None, "may")]


def test_the_users_own_span_is_kept():
    member = to_birch()
    member.input_roles.predicates[0].spans = {4: (4, 10)}
    assert ("A2", None, "to Birch , a rival ,") in cut(member)


@pytest.mark.parametrize("roles", ["A0:2 R-A0:3", "R-A0:3", "A0:3"])
def test_a_relative_pronoun_gives_way_to_its_antecedent(roles):
    member = sentence(
        "the/DT/2/NMOD firm/NN/0/ROOT that/WDT/4/SBJ sold=sell/VBD/2/NMOD", f"4 sell.01 {roles}"
    )
    assert cut(member) == [("A0", None, "the firm")]


def test_a_question_word_inside_a_relative_clause_stays():
    member = sentence(
        "people/NNS/0/ROOT who/WP/3/SBJ know/VBP/1/NMOD who/WP/5/SBJ sold=sell/VBD/3/OBJ",
        "5 sell.01 A0:4",
    )
    assert cut(member) == [("A0", None, "who")]


def test_a_possessor_loses_its_clitic_and_a_support_word_is_no_argument():
    member = sentence(
        "made=make/VBD/0/ROOT Acme/NNP/4/NMOD 's/POS/2/SUFFIX sale/NN/1/OBJ", "4 sale.01 SU:1 A0:2"
    )
    assert cut(member) == [("A0", None, "Acme")]


def test_a_noun_that_names_its_own_role_holds_it():
    member = sentence("the/DT/2/det buyer/NN/0/root", "2 buy.01", scheme="ud")
    assert cut(member) == [("A0", None, "buyer")]


def test_an_unknown_roleset_is_its_own_event():
    (event,) = resolved(sentence("We/PRP/2/SBJ zorp/VBP/0/ROOT", "2 zorp.01 A0:1"))[0].events
    assert (event.name, event.roles, event.arguments[0].meaning) == ("zorp.01", None, "")


def spoke(subject):
    """A sentence whose subject, given as tokens, ends in its head."""
    verb = len(subject.split()) + 1
    words = subject.replace("HEAD", str(verb - 1)).replace("VERB", str(verb))
    return sentence(f"{words} spoke=speak/VBD/0/ROOT", f"{verb} speak.01 A0:{verb - 1}")


DANA = "Mary/NNP/HEAD/NAME Reyes/NNP/VERB/SBJ"
PILOT = "An/DT/HEAD/NMOD old/JJ/HEAD/NMOD pilot/NN/VERB/SBJ"


@pytest.mark.parametrize(
    ("subjects", "entity"),
    [
        ([DANA, "She/PRP/VERB/SBJ"], "Mary Reyes"),
        ([DANA, "Reyes/NNP/VERB/SBJ"], "Mary Reyes"),
        ([PILOT, "She/PRP/VERB/SBJ"], "An old pilot"),
        ([PILOT, "The/DT/HEAD/NMOD pilot/NN/VERB/SBJ"], "An old pilot"),
        (["She/PRP/VERB/SBJ"], "She"),
    ],
)
def test_the_entity_is_the_name_or_fullest_description(subjects, entity):
    assert explicit(*map(spoke, subjects))[0].entity == entity


def test_the_inputs_own_coreference_names_a_pronoun():
    subjects = {DANA: [Span("a", 0, 2)], PILOT: [], "He/PRP/VERB/SBJ": [Span("a", 0, 1)]}
    argument = explicit(*(spoke(s).add(InputChains(spans)) for s, spans in subjects.items()))[0]
    assert (argument.entity, argument.entity_confidence) == ("Mary Reyes", None)


def test_a_speaker_that_the_input_names_is_behind_the_first_person():
    argument = explicit(spoke("I/PRP/VERB/SBJ").add(Turn("Mary")))[0]
    assert (argument.entity, argument.entity_confidence) == ("Mary", None)


def test_a_name_comes_with_its_number_confidence_and_chain():
    sentences = resolved(*map(spoke, [DANA, "Reyes/NNP/VERB/SBJ", "She/PRP/VERB/SBJ"]))
    first, _, last = (each.events[0].arguments[0] for each in sentences)
    assert first.entity_id == last.entity_id is not None
    assert (first.entity_confidence, first.chain) == (None, ())
    assert 0.5 < last.entity_confidence < 1
    assert [phrase.text for phrase in last.chain] == ["She", "Reyes", "Mary Reyes"]


def test_the_full_name_may_come_a_little_later():
    first, _ = resolved(spoke("Reyes/NNP/VERB/SBJ"), spoke(DANA))
    assert first.events[0].arguments[0].entity == "Mary Reyes"


@pytest.mark.parametrize(
    ("subject", "read"), [(DANA, 1), (PILOT, 1), ("It/PRP/VERB/SBJ", 1), ("Zorp/NNP/VERB/SBJ", 3)]
)
def test_only_a_new_short_name_makes_a_sentence_wait(subject, read):
    sentences = document(spoke(subject), *(sentence("Rain/NN/0/ROOT") for _ in range(9))).sentences
    next(assemble("doc", analyse(sentences), "participants"))
    assert next(sentences).index == read


def test_a_coordination_is_not_named_after_its_first_member():
    both = sentence(
        "Reyes/NNP/4/SBJ and/CC/1/COORD Okafor/NNP/2/CONJ spoke=speak/VBD/0/ROOT", "4 speak.01 A0:1"
    )
    assert explicit(spoke(DANA), both)[0].entity == "Reyes and Okafor"


@pytest.mark.parametrize(("word", "numbers"), [("May", (3, 20)), ("Flight", (101, 2))])
def test_a_date_or_a_number_is_never_replaced(word, numbers):
    sentences = (
        sentence(f"{word}/NNP/3/SBJ {number}/CD/1/NMOD came=come/VBD/0/ROOT", "3 come.01 A1:1")
        for number in numbers
    )
    (argument,) = explicit(*sentences)
    assert argument.entity == argument.text
