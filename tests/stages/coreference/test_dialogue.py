from impar.documents import InputChains, Span, Turn
from impar.stages import annotate
from impar.stages.coreference import Coreference
from tests.sentences import document, sentence
from tests.stages.coreference.linking import linked


def said(name, words="I/PRP/3/SBJ trust/VBP/7/OBJ you/PRP/3/OBJ"):
    return sentence(f"\"/``/7/P {words} \"/''/7/P {name}/NNP/7/SBJ said=say/VBD/0/ROOT")


def trust():
    return sentence("I/PRP/2/SBJ trust/VBP/0/ROOT you/PRP/2/OBJ")


def turn(member, speaker, addressee):
    return member.add(Turn(speaker, addressee))


def parties(*sentences):
    """The entities of "I" and "you" in each sentence that has them."""
    found = [
        {m.word: m.entity for m in mentions.values() if m.word in ("I", "you")}
        for mentions in linked(*sentences)
    ]
    return [each for each in found if each]


def names(*sentences):
    return [
        tuple(entity.party or entity.word for entity in each.values())
        for each in parties(*sentences)
    ]


def test_in_quotations_the_last_speaker_is_the_hearer():
    assert names(said("Ann"), said("Bob")) == [("ann", "you"), ("bob", "ann")]


def test_a_quotation_without_a_speaker_is_the_hearers_answer():
    answer = sentence("\"/``/3/P I/PRP/3/SBJ trust/VBP/0/ROOT you/PRP/3/OBJ \"/''/3/P")
    assert names(said("Ann"), said("Bob"), answer)[-1] == ("ann", "bob")


def test_after_a_pause_the_last_speaker_is_not_the_hearer():
    pause = [sentence("Rain/NN/0/ROOT") for _ in range(6)]
    assert names(said("Ann"), *pause, said("Bob"))[-1] == ("bob", "you")


def test_outside_quotations_they_are_writer_and_reader():
    assert names(said("Ann"), said("Bob"), trust())[-1] == ("I", "you")


def test_the_inputs_speaker_is_tied_to_a_mention_of_the_name():
    meeting = sentence("Ann/NNP/2/NAME Lee/NNP/3/SBJ met/VBD/0/ROOT Bob/NNP/3/OBJ")
    assert names(meeting, turn(trust(), "AnnLee", "Bob")) == [("lee", "bob")]


def test_speakers_who_are_never_named_are_kept_apart():
    first, second = parties(turn(trust(), "A", "B"), turn(trust(), "B", "A"))
    assert first["I"] is second["you"] is not second["I"] is first["you"]


def test_the_inputs_coreference_says_who_the_speaker_is():
    first, second = turn(trust(), "A", "B"), turn(sentence("Go/VB/0/ROOT"), "B", "A")
    first, second = first.add(InputChains([Span("e1", 0, 1)])), second.add(InputChains([]))
    spoken, answer = annotate(document(first, second).sentences, [Coreference])
    assert answer[Coreference].speech.hearer == spoken[Coreference].links[0].entity
