import re

import pytest

from impar.documents import InputSpans, InputTags, SemanticTags, Span, Turn
from impar.readers import document_names
from tests.readers.files import chains_of, is_unlabelled
from tests.readers.span_roles.story import CONLL2012, LITBANK, PROPBANK, TAGS, WORDS

MENTIONS = [Span("1", 0, 2), Span("2", 3, 6), Span("3", 7, 9)]


def test_all_that_ontonotes_gives_is_kept(files):
    first, _ = files.sentences(CONLL2012.replace("#1  *  *)  1)", "#1  (ORG)  *)  1)"))
    assert (first[InputTags].tags, chains_of(first), first[Turn].speaker) == (
        TAGS[0],
        MENTIONS,
        "Speaker#1",
    )
    assert (first[InputSpans].propositions[0].roleset, first[SemanticTags].tags[:3]) == (
        "sell.01",
        ["", "ORG", ""],
    )


@pytest.mark.parametrize("text", [LITBANK, LITBANK.replace("\t\n", "\n")], ids=["tabs", "trimmed"])
def test_litbank_has_words_and_coreference_alone(files, text):
    first, _ = files.sentences(text)
    assert (first.forms, chains_of(first), is_unlabelled(first)) == (WORDS[0], MENTIONS, True)
    assert (first.get(InputTags), first.get(Turn)) == (None, None)


@pytest.mark.parametrize("space", [" ", "\xa0"], ids=["typed", "copied from a web page"])
def test_each_part_is_a_document(files, space):
    text = CONLL2012 + CONLL2012.replace("part 000", "part 001")
    text = text.replace("#begin document", f"#begin{space}document")
    names = [name for name, _ in files.documents(text)]
    assert names == ["story", "story-part1"] == document_names(files.save(text))


def test_the_propbank_release_changes_document_with_its_first_column(files):
    text = PROPBANK + PROPBANK.replace("story", "other")
    names = [name for name, _ in files.documents(text)]
    assert names == ["story", "other"] == document_names(files.save(text))


def test_an_empty_column_of_coreference_is_none(files):
    unlinked = re.sub(r"  \(?\d\)?\n", "  -\n", CONLL2012)
    found = [chains_of(sentence) for sentence in files.sentences(CONLL2012 + unlinked)]
    assert found == [MENTIONS, [Span("4", 3, 4)], None, None]


def test_a_lemma_without_a_sense_is_no_predicate(files):
    first, _ = files.sentences(
        CONLL2012.replace("ferry  NN  *  -  -  -", "ferry  NN  *  ferry  -  1")
    )
    assert [proposition.token for proposition in first[InputSpans].propositions] == [2]


def test_the_spelling_of_dkpro(files):
    row = "a 0 {} {} NN {} - {} - - * {} -\n"
    text = row.format(0, "Ann", "(TOP*", "-", "(A0)") + row.format(
        1, "left", "*)", "leave.01", "(V*)"
    )
    assert files.sentences(text)[0][InputSpans].propositions[0][:3] == (
        1,
        [Span("A0", 0, 1)],
        "leave.01",
    )


def test_mentions_nest_and_share_a_cell(files):
    first, _ = files.sentences(
        CONLL2012.replace("  (2\n", "  (2|(2)\n").replace("  2)\n", "  (7)|2)\n")
    )
    assert chains_of(first)[1:4] == [("2", 3, 6), ("2", 3, 4), ("7", 5, 6)]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("  (2\n", "  -\n", 7, "no mention of 2 is open"),
        ("  2)\n", "  -\n", 5, "never closed"),
        ("  2)\n", "  *\n", 7, "not coreference"),
        ("0  4  old", "0  5  old", 6, "'5' where 4 is due"),
        ("sell  01", "sell  -", 2, "too many role columns"),
    ],
)
def test_a_bad_sentence_has_its_line_and_may_be_skipped(files, old, new, line, cause):
    text = CONLL2012.replace(old, new, 1)
    error = files.error(text)
    assert (cause in error.cause, error.line) == (True, line)
    kept = files.sentences(text, keep_going=True, on_skip=lambda error: None)
    assert kept == files.sentences(CONLL2012)[1:]


def test_a_skeleton_is_refused(files):
    skeleton = re.sub(r"(story  0  \d+)  \S+", r"\1  [WORD]", PROPBANK)
    assert "skeleton" in files.error(skeleton).cause
