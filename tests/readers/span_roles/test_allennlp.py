import json
import pprint

import pytest

from impar.documents import InputSpans, Span
from impar.files.limits import MAX_LINE, MAX_PREDICATES, MAX_TOKENS
from tests.readers.files import is_unlabelled
from tests.readers.span_roles.story import ALLENNLP, PREDICTIONS, assert_is_the_story

FIRST, SECOND = ALLENNLP.splitlines(keepends=True)
LOG = "2021-03-02 10:15:01,113 - INFO - allennlp.common.plugins - Plugin available\n"
LAYOUTS = {
    "a list": json.dumps(PREDICTIONS),
    "an indented list": json.dumps(PREDICTIONS, indent=2),
    "words first": json.dumps([dict(reversed(each.items())) for each in PREDICTIONS], indent=0),
    "indented objects": "".join(json.dumps(each, indent=1) for each in PREDICTIONS),
    "printed": "".join(f"{each}\n" for each in PREDICTIONS),
    "pprint": pprint.pformat(PREDICTIONS, width=50),
    "stdout": f'input 0:  {{"sentence": "{{"}}\nprediction:  {FIRST}\ninput 1:  {{}}\nprediction:  {SECOND}',  # noqa: E501
    "instances and log": (
        f"{LOG}input:  Instance with fields:\n \t tokens: [The\n\nprediction:  {FIRST}"
        f"{LOG}prediction:  {SECOND}"
    ),
    "joined by cat": f"\ufeff{FIRST}\ufeff{SECOND}",
}
FAULTS = {
    "cut": (FIRST[:90] + "\n", "cut short"),
    "a tag lost": (FIRST.replace(', "O"]', "]"), "9 tags for 10 words"),
    "no BIO": (FIRST.replace("B-ARG1", "ARG1"), "'ARG1' is not a BIO tag"),
    "no words": (FIRST.replace('"words"', '"tokens"'), "under 'words'"),
    "no predicate": (FIRST.replace("B-V", "O").replace('"sold"', '"x"', 1), "no B-V"),
    "a comma lost": (FIRST.replace('"old",', '"old"x'), "not valid JSON"),
    "half a character": (FIRST.replace("old", "\\ud800"), "is not text"),
    "too long": (json.dumps({"verbs": [], "words": ["a"] * (MAX_TOKENS + 1)}) + "\n", "limit"),
    "too full": (json.dumps({"verbs": [{}] * (MAX_PREDICATES + 1), "words": []}) + "\n", "limit"),
    "too deep": ('{"verbs": ' + "[" * 100_000 + "}\n", "not valid JSON"),
    "no prediction": ('input 0:  {"sentence": "Go"}\ninput 1:  {}\nprediction:  ', "no prediction"),
}


def prediction(words, *frames):
    verbs = [{"verb": verb, "tags": tags.split()} for verb, tags in frames]
    return json.dumps({"verbs": verbs, "words": words.split()})


@pytest.mark.parametrize("text", LAYOUTS.values(), ids=LAYOUTS)
def test_layouts(files, text):
    assert_is_the_story(files.sentences(text, "out.txt"))


def test_stdout_with_other_output_first_is_not_prose(files):
    error = files.error(f"nltk.py:3: UserWarning: old\n{LAYOUTS['stdout']}", "out.txt")
    assert ("is not a JSON object" in error.cause, error.line) == (True, 1)


def test_a_list_on_one_line_may_be_long_under_any_name(files):
    count = MAX_LINE // len(FIRST) + 1
    assert len(files.sentences(json.dumps(PREDICTIONS[:1] * count), "out")) == count


@pytest.mark.parametrize(("bad", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_bad_sentence_has_its_line_and_costs_only_itself(files, bad, cause):
    error = files.error(FIRST + bad + SECOND)
    assert (cause in error.cause, error.line) == (True, 2)
    errors = []
    sentences = files.sentences(FIRST + bad + SECOND, keep_going=True, on_skip=errors.append)
    assert ([sentence.index for sentence in sentences], len(errors)) == ([0, 2], 1)


def test_a_list_that_is_cut_between_its_items(files):
    assert "cut short" in files.error(f"[{FIRST},").cause


def test_a_predicate_without_its_tag_is_placed_by_its_word_and_order(files):
    frames = [("can", "O O O O O O"), ("go", "B-ARG0 O B-V O O O"), ("can", "O O O O O O")]
    (sentence,) = files.sentences(prediction("I can go if you can", *frames))
    assert [proposition.token for proposition in sentence[InputSpans].propositions] == [1, 2, 5]


def test_rare_tags(files):
    tags = "I-ARGM-TMP B-ARG1 B-R-ARG1 B-V B-C-V B-ARG1 I-C-ARG1"
    (sentence,) = files.sentences(prediction("a b c d e f g", ("d", tags)))
    roles = ["AM-TMP", "A1", "R-A1", "A1", "C-A1"]
    spans = [Span(role, n, n + 1) for role, n in zip(roles, (0, 1, 2, 5, 6), strict=True)]
    assert sentence[InputSpans].propositions[0].arguments == spans


def test_a_sentence_without_verbs_was_labelled_all_the_same(files):
    (sentence,) = files.sentences(prediction("Good news"))
    assert (is_unlabelled(sentence), sentence[InputSpans].propositions) == (False, [])


def test_an_empty_prediction_keeps_its_number(files):
    assert [s.index for s in files.sentences(f"{FIRST}{prediction('')}\n{SECOND}")] == [0, 2]


def test_other_json_is_never_prose(files):
    assert "no field" in str(files.error('{\n "sentences": [{"index": 0}]\n}', "out.txt"))
