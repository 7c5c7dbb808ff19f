"""What labellers really write, from their users' reports, as far as the events."""

import json

import pytest

from tests.readers.files import tabs
from tests.running import resolve

WORDS = ["The", "council", "is", "selling", "the", "ferry", "."]
CYCLE = {
    "tok": [["The", "council", "sold", "the", "ferry", "."]],
    "pos": [["DET", "NOUN", "VERB", "DET", "NOUN", "PUNCT"]],
    "dep": [[[2, "det"], [3, "nsubj"], [0, "root"], [5, "det"], [4, "obj"], [3, "punct"]]],
    "srl": [[[["The council", "ARG0", 0, 2], ["sold", "PRED", 2, 3], ["the ferry", "ARG1", 3, 5]]]],
}
WEBANNO = """\
#begin document (t.txt); part 000
t.txt 0 0 The - - - - - - * (ARG0* -
t.txt 0 1 council - - - - - - * *) -
t.txt 0 2 sold - - - null - - * (V*) -
t.txt 0 3 the - - - - - - * (ARG1* -
t.txt 0 4 ferry - - - - - - * *) -

#end document
"""
SHORT_CONLLX = """
    1 The     the     DT  DT  _ 2 NMOD
    2 council council NN  NN  _ 3 SBJ
    3 sold    sell    VBD VBD _ 0 ROOT
    4 the     the     DT  DT  _ 5 NMOD
    5 ferry   ferry   NN  NN  _ 3 OBJ
"""


def open_ie(verb_tags):
    tags = f"B-ARG0 I-ARG0 {verb_tags} B-ARG1 I-ARG1 O".split()
    return json.dumps({"verbs": [{"verb": "is selling", "tags": tags}], "words": WORDS})


GROUP = [["The council", "ARG0", 0, 2], ["is selling", "PRED", 2, 4], ["the ferry", "ARG1", 4, 6]]
SALES = {
    "Open IE": open_ie("B-V I-V"),
    "Open IE without V": open_ie("O O"),
    "HanLP with a verb of two words": json.dumps({"tok": WORDS, "srl": [GROUP]}),
    "HanLP with a cycle": json.dumps(CYCLE),
    "WebAnno without senses": WEBANNO,
    "CoNLL-X of eight columns": tabs(SHORT_CONLLX),
}


def roles(path):
    events = map(json.loads, resolve(path, "-f", "events").stdout.splitlines())
    return {
        event["event"]: [(a["role"], a["event_role"], a["text"]) for a in event["arguments"]]
        for event in events
    }


@pytest.mark.usefixtures("model")
@pytest.mark.parametrize("text", SALES.values(), ids=SALES)
def test_each_gives_the_sale(save, text):
    found = roles(save("a.out", text))
    assert found["sell.01"][:2] == [("A0", "A0", "The council"), ("A1", "A1", "the ferry")]
    assert "be.01" not in found


def test_a_nouns_own_role_is_shown_by_its_number(save):
    unified = tabs("1 flight flight NOUN NN _ 0 root _ _ fly.01 V")
    nombank = tabs("1 flight flight NN NN flight flight NN 0 ROOT flight.01 A1")
    for text in (unified, nombank):
        assert roles(save("a.conll", text)) == {"fly.01": [("A1", "A1", "flight")]}
