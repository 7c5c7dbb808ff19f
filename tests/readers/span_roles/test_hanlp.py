import json

import pytest

from impar.documents import Parse, SemanticTags
from impar.readers import document_names
from tests.readers.files import is_unlabelled
from tests.readers.span_roles.story import HANLP, LEMMAS, TAGS, TASKS, WORDS, assert_is_the_story


def document(*without, **changes):
    return json.dumps({key: TASKS[key] for key in TASKS if key not in without} | changes)


def test_its_own_parse_is_used(files):
    first, _ = files.sentences(HANLP)
    assert (first[Parse].scheme, first[Parse].heads[:3]) == ("ud", [1, 2, -1])
    assert (first[Parse].lemmas, first[Parse].tags) == (LEMMAS[0], TAGS[0])


@pytest.mark.parametrize("without", [("dep",), ("pos",), ("lem", "pos", "dep")])
def test_without_a_whole_parse_one_is_wanted(files, without):
    sentences = files.sentences(document(*without))
    assert_is_the_story(sentences)
    assert Parse not in sentences[0]


def test_without_roles_it_is_unlabelled(files):
    assert [is_unlabelled(sentence) for sentence in files.sentences(document("srl"))] == [
        True,
        True,
    ]


def test_keys_with_suffixes(files):
    universal = "DET NOUN VERB DET ADJ NOUN ADP DET NOUN PUNCT", "DET NOUN VERB NOUN PUNCT"
    tasks = {
        "tok/coarse": [["The council sold it"], ["So"]],
        "tok/fine": WORDS,
        "pos/upos": [tags.split() for tags in universal],
        "ner/ontonotes": [[["council", "ORG", 1, 2]], []],
    }
    sentences = files.sentences(document("tok", "pos", **tasks))
    assert_is_the_story(sentences)
    assert (sentences[1][Parse].tags[:3], sentences[0][SemanticTags].tags[:2]) == (
        ["DT", "NN", "VB"],
        ["", "ORG"],
    )


def test_one_list_of_tokens_is_cut_into_sentences(files):
    shift = len(WORDS[0])
    later = [[text, label, a + shift, b + shift] for text, label, a, b in TASKS["srl"][1][0]]
    arcs = [[head + shift if head else 3, label] for head, label in TASKS["dep"][1]]
    flat = {task: TASKS[task][0] + TASKS[task][1] for task in ("tok", "lem", "pos")}
    flat |= {"srl": [TASKS["srl"][0][0], later], "dep": TASKS["dep"][0] + arcs}
    assert files.sentences(json.dumps(flat)) == files.sentences(HANLP)


def test_a_frame_holds_a_sentence_together(files):
    frame = [['" Why ? "', "ARG1", 0, 4], ["Ann", "ARG0", 4, 5], ["asked", "PRED", 5, 6]]
    text = json.dumps(
        {
            "tok": ['"', "Why", "?", '"', "Ann", "asked", ".", '"', "No", ".", '"', "So"],
            "srl": [frame],
        }
    )
    assert [len(sentence.forms) for sentence in files.sentences(text)] == [7, 4, 1]


def test_the_order_of_elit(files):
    frames = [[[[*item[1:], item[0]] for item in frame] for frame in each] for each in TASKS["srl"]]
    assert_is_the_story(files.sentences(document("dep", srl=frames)))


def test_each_object_is_a_document(files):
    text = f"[{HANLP}, {HANLP}]"
    assert [name for name, _ in files.documents(text)] == ["doc", "doc-2"]
    assert document_names(files.save(text)) == ["doc", "doc-2"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"ARG2", 6, 9', '"ARG2", 6, 11', "within 10 tokens"),
        ('"ARG2", 6, 9', '"ARG2", 5, 8', "are 'ferry to a', not 'to a museum'"),
        ('"sold", "PRED"', '"sold", "ARG3"', "no PRED"),
        ('[0, "root"], ', "", "one head for each token"),
        ('[0, "root"]', '[-1, "root"]', "is not [head, label]"),
        ('"sell", ', "", "one string for each token"),
    ],
)
def test_a_bad_sentence_is_named_and_may_be_skipped(files, old, new, cause):
    text = document().replace(old, new, 1)
    error = files.error(text)
    assert error.cause.startswith("in sentence 0, ")
    assert cause in error.cause
    kept = files.sentences(text, keep_going=True, on_skip=lambda error: None)
    assert kept == files.sentences(HANLP)[1:]


def test_tasks_of_different_lengths(files):
    assert "one list for each sentence" in files.error(document(lem=LEMMAS[:1])).cause
